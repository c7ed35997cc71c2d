// Plays a plan as a real match, so that its export can be verified.
import { text } from "node:stream/consumers";
import { verifyExport } from "../../contract/audit/verify.ts";
import { digest } from "../../domain/engine/digest.ts";
import { answerTo, chooseAtRandom, type Plan, type Playout } from "../../domain/engine/kit/playout.ts";
import { required } from "../../domain/engine/outcome.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import { swccg } from "../../domain/games/swccg/game.ts";
import type { SwccgEvent } from "../../domain/games/swccg/table/events.ts";
import type { State } from "../../domain/games/swccg/table/state.ts";
import { type Command, RANDOMNESS_SCHEME } from "../../domain/match/commands.ts";
import { decide } from "../../domain/match/decide.ts";
import { decisionFor } from "../../domain/match/decisions.ts";
import { isMatchEvent } from "../../domain/match/events.ts";
import { unborn } from "../../domain/match/fold.ts";
import { decisionId, hasEnded, type MatchState } from "../../domain/match/match.ts";
import { SNAPSHOT_INTERVAL, writeSnapshot } from "../../domain/match/snapshot.ts";
import type { StoredCommit } from "../../domain/match/commit.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { exportParts } from "../../functions/use-cases/audit/export.ts";
import { machineOf } from "../../local/machine.ts";
import { orThrow } from "../../local/operator.ts";
import { USUAL_PARTS } from "../support/club.ts";

const { ports } = machineOf({ ...USUAL_PARTS, database: openDatabase(":memory:") });

export interface PlayedMatch extends Playout<State, SwccgEvent> {
  /** Of a commit with its snapshot. */
  readonly largestItem: number;
}

/** Both seats set every stop, so that each commit is one answer even after a longer pass. Throws unless the export verifies. */
export async function playAndVerify(plan: Plan<State, SwccgEvent>): Promise<PlayedMatch> {
  const { seed, decks = [], choose = chooseAtRandom, onStep } = plan;
  const whim = seededRandom(`${seed} players`);
  const options = swccg.options.parse(plan.options ?? {});
  const [commits, events]: [StoredCommit[], SwccgEvent[]] = [[], []];
  let state: MatchState = unborn(`m${digest(String(seed)).slice(0, 19)}`, digest(`${seed} chance`));
  let largestItem = 0;

  function give(seat: number, command: Command): SwccgEvent[] {
    const by = { kind: "player", player: `p${String(seat).repeat(16)}` } as const;
    const { body, commit, state: next } = orThrow(decide(swccg, state, { command, by, now: 0 }));
    const { id, version, hash } = (state = next).match;
    commits.push({ match: id, version, body, hash });
    const snapshot = version % SNAPSHOT_INTERVAL === 0 ? writeSnapshot(swccg, state) : "";
    largestItem = Math.max(largestItem, body.length + snapshot.length);
    const played = commit.events.filter((event) => !isMatchEvent(event)) as SwccgEvent[];
    events.push(...played);
    return played;
  }

  const settings = {
    game: swccg.id,
    rules: swccg.rulesVersion,
    seats: 2,
    clock: null,
    visibility: "private",
  } as const;
  give(0, {
    type: "create",
    ...settings,
    options: { ...options },
    randomness: RANDOMNESS_SCHEME,
    deck: decks[0],
  });
  give(1, { type: "join", deck: decks[1] });
  for (const seat of [0, 1]) give(seat, { type: "set-orders", orders: [], stops: Object.keys(swccg.stops) });
  while (!hasEnded(state.match)) {
    const open = whim.pick(state.match.open);
    const before = state.table as State;
    const decision = required(decisionFor(swccg, state, open.seat), "decision");
    const answer = answerTo(decision, choose(decision, before, whim));
    const played = give(open.seat, { type: "answer", decision: decisionId(open), option: answer.option.id });
    onStep?.({ command: { type: "answer", answer }, before, events: played, after: state.table as State });
  }

  const read = async (_: string, { from, to }: { from: number; to: number }): Promise<StoredCommit[]> =>
    commits.slice(from - 1, to);
  const exported = await text(exportParts({ ...ports, log: { ...ports.log, read } }, state.match));
  const { verdict, summary } = verifyExport(exported, { games: [swccg] });
  if (verdict !== "sound") throw new Error(summary);
  return {
    initial: swccg.initial({ seats: 2, options, decks }),
    state: state.table as State,
    events,
    largestItem,
    moves: commits.length - 4,
    result: { ranking: required(state.match.ranking, "ranking") },
  };
}
