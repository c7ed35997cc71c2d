import * as crypto from "node:crypto";
import type { Outcome } from "../../../domain/engine/outcome.ts";
import { decide, type Decided, type Request } from "../../../domain/match/decide.ts";
import type { Refusal } from "../../../domain/match/refusal.ts";
import { SNAPSHOT_INTERVAL, writeSnapshot } from "../../../domain/match/snapshot.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import { type Loaded, remember } from "./load.ts";

export function decideOn(loaded: Loaded, request: Request): Outcome<Decided, Refusal> {
  const { game, lacksSnapshot, ...state } = loaded;
  return inTime(game, () => decide(game, state, { crypto, ...request }));
}

/** The one write of a move. Undefined if another commit took the version first. */
export async function append(
  ports: Ports,
  before: Loaded,
  { body, state }: Decided,
): Promise<Loaded | undefined> {
  const { game } = before;
  const { id, version, hash, seed } = state.match;
  const isSnapshotDue = version % SNAPSHOT_INTERVAL === 0 || before.lacksSnapshot === true;
  const isWritten = await ports.log.append({
    match: id,
    version,
    body,
    hash,
    seed: version === 1 ? seed : undefined,
    snapshot: isSnapshotDue && game && !state.broken ? writeSnapshot(game, state) : undefined,
  });
  return isWritten ? remember(ports, { game, ...state }) : undefined;
}
