import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** Test mails that the doctor has sent to a reply address, by token. */
const probes = new RecordKind<"sent" | "arrived">("mail-probe", { keptMs: 3_600_000 });

/** As long as a real token, since some servers stumble over a long address. */
export async function newProbe(ports: Ports): Promise<string> {
  const token = `probe${ports.randomHex(17)}`;
  await probes.create(ports, token, "sent");
  return token;
}

export async function probeState(ports: Ports, token: string): Promise<"sent" | "arrived" | undefined> {
  return token.startsWith("probe") ? probes.get(ports, token) : undefined;
}

export async function markArrived(ports: Ports, token: string): Promise<void> {
  await probes.put(ports, token, "arrived", 2);
}
