import * as z from "zod";
import type { PublishedKey } from "../../../contract/audit/keys.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { blankRemark, remarks } from "../matches/talk.ts";
import { changeTournament, tournaments } from "../matches/tournaments.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import { type ResultRuling, rulings } from "../ratings/rulings.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { publishedKeys, rotateKey } from "../signing/signing-keys.ts";
import { kindAndIdOf } from "./backup.ts";
import { voidMatch } from "./matches.ts";

// What the operator has done to anything but an account, in a form that can be repeated after a restore.

export const operatorActSchema = z.union([
  // After a restore, another remark may get the same number. The nonce tells them apart.
  z.object({ event: z.literal("remark-removed"), match: z.string(), number: z.string(), nonce: z.string() }),
  z.object({ event: z.literal("title-removed"), tournament: z.string() }),
  z.object({ event: z.enum(["voided", "unvoided"]), match: z.string() }),
  z.object({ event: z.literal("key-leaked"), key: z.string() }),
]);
export type OperatorAct = z.infer<typeof operatorActSchema>;
type Removal = Extract<OperatorAct, { event: "remark-removed" | "title-removed" }>;

/** A removal leaves no other mark that tells it from an erasure. */
const removals = new RecordKind<Removal>("removal");

export function actsShownBy(record: StoredRecord): OperatorAct[] {
  const [kind, id] = kindAndIdOf(record);
  if (kind === removals.name) return [record.value as Removal];
  if (kind === rulings.name)
    return [
      { event: (record.value as ResultRuling).voidedAt === undefined ? "unvoided" : "voided", match: id },
    ];
  const keys = kind === "signing-keys" ? (record.value as { keys: PublishedKey[] }).keys : [];
  return keys.filter(({ leaked }) => leaked).map(({ key }) => ({ event: "key-leaked", key }));
}

/** False if it has been done here, or if what it was done to is not here. */
export async function carryOut(ports: Ports, act: OperatorAct): Promise<boolean> {
  switch (act.event) {
    case "remark-removed": {
      const row = await remarks.find(ports, [act.match, act.number]);
      if (row?.value.nonce !== act.nonce || row.value.text === undefined) return false;
      await removals.create(ports, `${act.match}.${act.nonce}`, act);
      await blankRemark(ports, act.match, row);
      return true;
    }
    case "title-removed": {
      const title = `Tournament ${act.tournament.slice(-6)}`;
      const tournament = await tournaments.get(ports, act.tournament);
      if (!tournament || tournament.title === title) return false;
      await removals.create(ports, act.tournament, act);
      await changeTournament(ports, act.tournament, (current) => accepted({ ...current, title }));
      return true;
    }
    case "voided":
    case "unvoided": {
      const undo = act.event === "unvoided";
      const isCounted = (await rulings.get(ports, act.match))?.voidedAt === undefined;
      return isCounted !== undo && (await voidMatch(ports, act.match, { undo })).ok;
    }
    case "key-leaked": {
      const [signing] = await publishedKeys(ports);
      if (signing?.key !== act.key) return false;
      await rotateKey(ports, { leaked: true });
      return true;
    }
  }
}
