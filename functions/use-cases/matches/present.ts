import * as crypto from "node:crypto";
import type { DecisionReply, MatchReply } from "../../../contract/match.ts";
import { checkedPicture, type Picture } from "../../../domain/engine/checked-picture.ts";
import type { Game } from "../../../domain/engine/game.ts";
import { jsonSchemaOf } from "../../../domain/engine/input-schema.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { type Seat, type Viewer, withNames } from "../../../domain/engine/seats.ts";
import { bankLeft, runningDeadlines, vacationLeft } from "../../../domain/match/clock.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { awaitedBy, claimableFrom } from "../../../domain/match/claims.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { inviteOf, seedHashOf } from "../../../domain/match/fairness.ts";
import {
  answerableOf,
  decisionId,
  hasEnded,
  isBotPlayed,
  type Match,
  seatOf,
  shownSeats,
} from "../../../domain/match/match.ts";
import { orderInWords } from "../../../domain/match/narration.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { moveInWords } from "../../../domain/match/typed-moves.ts";
import { seatNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import { receiptFor } from "../signing/receipts.ts";
import { ownViewer } from "./access.ts";
import { orNothing, tryGame } from "./breakdowns.ts";
import type { Loaded } from "./load.ts";
import { keptSteps, standingOf } from "./steps-left.ts";

/** A match as one player may see it. Built field by field: `Match` itself holds the seed and the decks. */
export async function presentMatch(
  ports: Ports,
  loaded: Loaded,
  player: string,
  viewer: Viewer = ownViewer(loaded.match, player),
): Promise<MatchReply> {
  const { match, broken } = loaded;
  const seat = seatOf(match, player);
  const [names, receipt, kept] = await Promise.all([
    seatNames(ports, match),
    receiptFor(ports, match),
    seat === viewer ? keptSteps(ports, match, seat) : [],
  ]);
  const reply = (shown: Loaded): MatchReply =>
    Object.assign(describeMatch(shown, player, viewer, names), {
      picture: presentPicture(ports, shown, viewer, names),
      ahead: seat === undefined ? undefined : standingOf(shown, seat, kept, names),
      receipt,
    });
  const whole = broken ? undefined : await tryGame(ports, loaded, () => reply(loaded));
  return whole?.ok ? whole.value : asStopped(reply({ match, game: undefined }));
}

/** While a match's game does not work, no clock runs. */
export function asStopped(reply: MatchReply): MatchReply {
  return { ...reply, broken: true, deadlines: [], canTakeBack: false };
}

function describeMatch(
  loaded: Loaded,
  player: string,
  viewer: Viewer,
  names: readonly string[],
): Omit<MatchReply, "receipt"> {
  const { match, game } = loaded;
  const seat = seatOf(match, player);
  const viewed = typeof viewer === "number" ? match.seats[viewer] : undefined;
  const view = game && loaded.table !== undefined ? game.view(loaded.table, viewer) : undefined;
  const seats = shownSeats(match);
  // Not a spread, after which V8 adds each further field the slow way: that was a twentieth of a server's time.
  return Object.assign(publicFacts(match), sidesOf(game, match), {
    rulesVersion: match.rules,
    options: match.options as MatchReply["options"],
    seedHash: seedHashOf(match.seed, crypto),
    cardSet: match.cardSet,
    tournament: match.tournament && { id: match.tournament.id },
    invite: match.status === "open" && seat === CREATOR ? inviteOf(match) : undefined,
    players: match.seats.map((occupant, index) => ({
      seat: required(seats[index], "seat"),
      id: occupant.player,
      name: required(names[index], "name"),
      bot: isBotPlayed(occupant) || undefined,
      resigned: occupant.resigned,
      wishesDraw: hasEnded(match) ? undefined : occupant.wishesDraw,
      deck: occupant.deck === undefined ? undefined : game?.decks?.describe(occupant.deck),
    })),
    seat: seat === undefined ? null : required(seats[seat], "seat"),
    answered:
      match.sealed && !hasEnded(match)
        ? match.sealed.map(({ seat }) => seat).sort((one, other) => one - other)
        : undefined,
    round: game && loaded.table !== undefined ? game.round(loaded.table) : undefined,
    timekeeping: timekeepingOf(match),
    decision: typeof viewer === "number" ? presentDecision(loaded, viewer, names) : null,
    view: (view ?? null) as MatchReply["view"],
    viewText: game && view !== undefined ? withNames(game.describeView(view, viewer), names) : null,
    orders: (viewed?.orders ?? []).map(({ order, lastRound, used }) => ({
      order,
      text: orderInWords(order, game),
      lastRound,
      used,
    })),
    stops: [...(viewed?.stops ?? [])],
    claimableFrom: seat === undefined ? undefined : earliestClaim(match, seat),
    canTakeBack: match.undo?.seat === viewer,
    allowsDraws: game?.allowsDraws,
    takesLines: game?.hasNoSecrets,
    abandonment: match.abandonment,
  });
}

export type Sides = Pick<MatchReply, "seatNames" | "teams">;

/** Known before the start too, so that a joiner can choose. It calls the game. */
export function sidesOf(game: Game | undefined, { size, options, teams }: Match): Sides {
  const setup = { seats: size, options };
  return {
    seatNames: game?.seatNames?.(setup).slice(),
    teams: (teams ?? game?.teams?.(setup))?.map((team) => [...team]),
  };
}

function earliestClaim(match: Match, seat: Seat): string | undefined {
  const times = awaitedBy(match, seat).map(claimableFrom);
  return times.length > 0 ? isoTime(Math.min(...times)) : undefined;
}

export type PublicFacts = Pick<
  MatchReply,
  | "id"
  | "game"
  | "version"
  | "status"
  | "seats"
  | "visibility"
  | "rated"
  | "clock"
  | "waitingFor"
  | "deadlines"
  | "result"
>;

/** What a match's reply and its line in a list have in common. */
export function publicFacts(match: Match): PublicFacts {
  const { id, game, version, status, size, visibility, clock, open, ranking } = match;
  return {
    id,
    game,
    version,
    status,
    seats: size,
    visibility,
    rated: match.isUnrated && false,
    clock,
    waitingFor: open.map(({ seat }) => seat),
    deadlines: runningDeadlines(match).map(({ seat, deadline }) => ({ seat, at: isoTime(deadline) })),
    result: ranking ? { ranking: [...ranking], agreed: match.isDrawAgreed } : null,
  };
}

export function presentDecision(loaded: Loaded, seat: Seat, names: readonly string[]): DecisionReply | null {
  const { game } = loaded;
  const open = answerableOf(loaded.match, seat);
  const decision = game && decisionFor(game, loaded, seat);
  if (!open || !decision) return null;
  const { input, sealed, planning } = decision;
  return {
    id: decisionId(open),
    kind: decision.kind,
    prompt: withNames(decision.prompt, names),
    default: decision.default,
    options: decision.options.map(({ id, label, data }) => ({ id, label: withNames(label, names), data })),
    input: input && { hint: withNames(input.hint, names), schema: jsonSchemaOf(input.schema) },
    sealed,
    planning,
    answer:
      "option" in open
        ? {
            option: open.option,
            input: open.input,
            text: withNames(moveInWords(game, decision, open), names),
          }
        : undefined,
  };
}

function presentPicture(
  ports: Ports,
  loaded: Loaded,
  viewer: Viewer,
  names: readonly string[],
): Picture | undefined {
  const { game, match, table } = loaded;
  if (!game?.picture || table === undefined) return undefined;
  const isAsked = typeof viewer === "number" && answerableOf(match, viewer);
  const decision = isAsked ? decisionFor(game, loaded, viewer) : undefined;
  const view = game.view(table, viewer);
  return orNothing(ports, game, "its picture", () => checkedPicture(game, { view, viewer, decision, names }));
}

function timekeepingOf(match: Match): MatchReply["timekeeping"] {
  const { clock, pausedAt, seats, at } = match;
  if (!clock) return null;
  return {
    pausedAt: pausedAt === undefined ? null : isoTime(pausedAt),
    seats: seats.map((occupant, index) => ({
      seat: required(shownSeats(match)[index], "seat"),
      bankSeconds: bankLeft(clock, occupant) / 1000,
      vacationSeconds: vacationLeft(clock, occupant) / 1000,
      awayUntil:
        occupant.awayUntil !== undefined && occupant.awayUntil > at ? isoTime(occupant.awayUntil) : null,
      wishesPause: occupant.wishesPause === true,
    })),
  };
}
