import type { FunctionName } from "./bundles.ts";

/** The calls that a function makes on the store and on the notice queue. It is granted no others. */
export interface Access {
  readonly log: readonly ("Query" | "PartiQLInsert")[];
  readonly records: readonly ("GetItem" | "BatchGetItem" | "Query" | "PutItem" | "DeleteItem")[];
  readonly queriesIndex?: boolean;
  readonly sendsNotices?: boolean;
  /** Until the safeguard's `ScanUntil`, a day after the deployment that may have brought an older table. */
  readonly scansAtFirst?: boolean;
}

const PLAYS: Access = {
  log: ["Query", "PartiQLInsert"],
  records: ["GetItem", "BatchGetItem", "Query", "PutItem", "DeleteItem"],
  sendsNotices: true,
};

export const ACCESS: Record<FunctionName, Access> = {
  api: { ...PLAYS, queriesIndex: true },
  stream: PLAYS,
  redrive: PLAYS,
  // It scans the records once, to put the matches of earlier releases into the archive.
  deadlines: { ...PLAYS, queriesIndex: true, scansAtFirst: true },
  deliver: { ...PLAYS, log: ["Query"], queriesIndex: true },
  "inbound-mail": { ...PLAYS, records: ["GetItem", "BatchGetItem", "Query", "PutItem"] },
  "mail-feedback": { log: [], records: ["PutItem"] },
};

/** Denied outright on the log, so that no grant that someone adds later can change a commit. */
export const ALTERING_ACTIONS = [
  "PutItem",
  "UpdateItem",
  "DeleteItem",
  "BatchWriteItem",
  "PartiQLUpdate",
  "PartiQLDelete",
] as const;
