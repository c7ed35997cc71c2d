import { randomUUID } from "node:crypto";
import type { Applied, Change, Entrance, Properties } from "./resources.ts";
import type { StackReader } from "./stack.ts";

interface Past {
  /** Says where the stack's players first came in. The rest is a secret: it names CloudFront's stage of the API. */
  readonly id: string;
  readonly inUse: readonly string[];
}

/** The sweep finds an earlier release's matches in its first minutes with a table, and never scans again. */
const SCAN_MS = 86_400_000;

const newId = (entrance: Entrance): string => `${entrance}-${randomUUID()}`;

/** A stack that has run without a safeguard has no list of its settings, but its resources show most of them. */
async function pastOf(
  stack: StackReader,
  { StackId, LogicalResourceId }: Change<"Safeguard">,
): Promise<Past> {
  const construct = LogicalResourceId.slice(0, LogicalResourceId.lastIndexOf("Safeguard"));
  const ids = await stack.logicalIds(StackId);
  const has = (path: string): boolean => ids.some((id) => id.startsWith(construct + path));
  if (!has("ApiFunction")) return { id: newId("cloudfront"), inUse: [] };

  const signs = {
    domain: has("FrontDoorDomain"),
    mailDomain: has("MailSending"),
    activateRuleSet: has("MailReceivingActivation"),
    receiptRuleSet: has("MailReceiving") && !has("MailReceivingActivation"),
    logStreamArn: !has("TablesLog"),
    recordsTable: !has("TablesRecords"),
  };
  return {
    id: newId("direct"),
    inUse: Object.entries(signs).flatMap(([name, isSet]) => (isSet ? name : [])),
  };
}

function refuseLosses(before: readonly string[], { InUse, Dropped }: Properties["Safeguard"]): void {
  const settingOf = (entry: string): string => entry.replace(/:.*/s, "");
  const lost = before.filter((entry) => !InUse.includes(entry) && !Dropped.includes(settingOf(entry)));
  if (lost.length === 0) return;
  throw new Error(
    `This deployment leaves out what the last one had: ${lost.join(", ")}. Put it under "context" in cdk.json. ` +
      `To turn it off, deploy once with -c drop=${[...new Set(lost.map(settingOf))].join(",")}.`,
  );
}

/** Runs before the tables, the API or a function can change, and stops a deployment that has forgotten a setting. */
export async function safeguard(stack: StackReader, change: Change<"Safeguard">): Promise<Applied> {
  if (change.RequestType === "Delete") return { id: change.PhysicalResourceId };
  const wanted = change.ResourceProperties;
  const { id, inUse } =
    change.RequestType === "Create"
      ? await pastOf(stack, change)
      : { id: change.PhysicalResourceId, inUse: change.OldResourceProperties.InUse };
  // Undoing a failed deployment takes away the settings that it added.
  if (!(await stack.isRollingBack(change.StackId))) refuseLosses(inUse, wanted);

  const entrance: Entrance = id.startsWith("direct") && wanted.HasMoved === "false" ? "direct" : "cloudfront";
  if (entrance === "cloudfront" && wanted.CanMove === "false") {
    throw new Error(
      "CloudFront takes a certificate only from us-east-1. Request one for the domain there, and set cloudFrontCertificateArn.",
    );
  }
  return { id, attributes: { Entrance: entrance, ScanUntil: new Date(Date.now() + SCAN_MS).toISOString() } };
}

export function choice({ ResourceProperties: given }: Change<"Choice">): Applied {
  return { id: "choice", attributes: given[given.Entrance as Entrance] };
}
