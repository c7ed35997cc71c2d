import type { RatedResult } from "../../../domain/audit/standing.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

export interface ResultRuling {
  readonly voidedAt?: number;
}

/** The operator's latest word on a result. A log is closed once its match has ended, so this is kept beside it. */
export const rulings = new RecordKind<ResultRuling>("result-ruling");

/** A result as it is filed. `rulings` counts those on it, so that the latest stands, whichever is filed last. */
export interface FiledResult extends RatedResult {
  readonly rulings?: number;
}

export async function withRuling(ports: Ports, match: string, result: RatedResult): Promise<FiledResult> {
  const stored = await rulings.find(ports, match);
  if (!stored) return result;
  return { ...result, rulings: stored.revision, isVoid: stored.value.voidedAt !== undefined || undefined };
}

export async function withVoidsMarked<Row extends { id: string }>(
  ports: Ports,
  rows: readonly Row[],
): Promise<(Row & { voided?: true })[]> {
  const found = await rulings.getMany(
    ports,
    rows.map(({ id }) => id),
  );
  return rows.map((row, index) => (found[index]?.voidedAt === undefined ? row : { ...row, voided: true }));
}
