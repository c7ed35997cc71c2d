import type { Receipt } from "../../contract/receipt.ts";
import { hasEnded, type Match } from "../api/client.ts";
import { ownKey } from "./session.ts";
import { recall, remember } from "./storage.ts";

/** What this browser saw and sent while a match ran. With it, a history rewritten afterwards shows. */
interface Evidence {
  readonly receipt?: Receipt;
  readonly entropy?: string;
  /** From before the entropy was sent. */
  readonly seedReceipt?: Receipt;
}

export function evidenceOf(id: string): Evidence {
  return {
    receipt: recall(ownKey(`receipt:${id}`)),
    entropy: recall(ownKey(`entropy:${id}`)),
    seedReceipt: recall(ownKey(`seed-receipt:${id}`)),
  } as Evidence;
}

/** A receipt from after the end would prove nothing that the export does not. */
export function keepReceipt(match: Match): void {
  if (match.seat !== null && !hasEnded(match)) remember(ownKey(`receipt:${match.id}`), match.receipt);
}
