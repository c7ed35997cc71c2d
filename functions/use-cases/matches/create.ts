import { describeIssues } from "../../../contract/issues.ts";
import { RATES } from "../../../contract/limits.ts";
import type { Catalog } from "../../../domain/engine/catalog.ts";
import type { Game } from "../../../domain/engine/game.ts";
import type { Json } from "../../../domain/engine/json.ts";
import { accepted, refused, required } from "../../../domain/engine/outcome.ts";
import { type Clock, type CommandOf, RANDOMNESS_SCHEME } from "../../../domain/match/commands.ts";
import { unborn } from "../../../domain/match/fold.ts";
import type { Match } from "../../../domain/match/match.ts";
import { listed, quoted } from "../../../domain/match/phrases.ts";
import { noSuchSeat, seatsRefusal } from "../../../domain/match/seating.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { newMatchId } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { append, decideOn } from "./append.ts";
import { orNothing } from "./breakdowns.ts";
import { type Loaded, loadMatch } from "./load.ts";
import { trustedNow } from "./outages.ts";
import { asPlayer } from "./play.ts";
import { checkCardSet, type CheckedCardSet, storeCardSet } from "./rules.ts";
import { readDeck } from "./seating.ts";

export interface NewMatch {
  readonly game: string;
  readonly seats: number;
  readonly options?: unknown;
  readonly clock?: Clock | null;
  readonly deck?: string;
  readonly seat?: number;
  readonly visibility?: Match["visibility"];
  readonly rated?: boolean;
  readonly cardSet?: unknown;
}

export interface CheckedMatch {
  readonly game: Game;
  readonly command: CommandOf<"create">;
  readonly cardSet?: CheckedCardSet;
}

export function findGame({ latest }: Catalog, id: string): Served<Game> {
  const game = latest.find((candidate) => candidate.id === id);
  const ids = listed(latest.map((known) => quoted(known.id)));
  return game
    ? accepted(game)
    : problem("invalid-setup", `There is no game ${quoted(id)}. This server has ${ids}.`);
}

/** Writes nothing. */
export function checkNewMatch(ports: Ports, games: Catalog, request: NewMatch): Served<CheckedMatch> {
  const game = findGame(games, request.game);
  if (!game.ok) return game;
  const { title } = game.value;
  return (
    orNothing(ports, game.value, "a new match", () =>
      inTime(game.value, () => checkSetup(game.value, request)),
    ) ?? problem("match-broken", `No match was made, because the code of ${title} failed. Tell the operator.`)
  );
}

function checkSetup(base: Game, request: NewMatch): Served<CheckedMatch> {
  const cardSet = request.cardSet === undefined ? accepted(undefined) : checkCardSet(base, request.cardSet);
  if (!cardSet.ok) return cardSet;
  const game = cardSet.value?.game ?? base;

  const options = game.options.safeParse(request.options ?? {});
  if (!options.success)
    return problem("invalid-setup", describeIssues(options.error, "The options", ["options"]));
  const deck = readDeck(game, { options: options.data as Json, seats: [] }, request.deck);
  if (!deck.ok) return deck;

  const command: CommandOf<"create"> = {
    type: "create",
    game: game.id,
    rules: game.rulesVersion,
    seats: request.seats,
    options: options.data as Json,
    clock: request.clock ?? null,
    visibility: request.visibility ?? "private",
    rated: request.rated === false ? false : undefined,
    randomness: RANDOMNESS_SCHEME,
    cardSet: cardSet.value?.hash,
    deck: deck.value,
    seat: request.seat,
  };
  const refusal = seatsRefusal(game, request.seats) ?? noSuchSeat(request.seats, request.seat);
  return refusal ? refused(refusal) : accepted({ game, command, cardSet: cardSet.value });
}

export async function createMatch(
  ports: Ports,
  player: string,
  request: NewMatch,
  attempt?: Attempt,
): Promise<Served<Loaded>> {
  const checked = checkNewMatch(ports, await ports.games.catalog(), request);
  if (!checked.ok) return checked;
  const id = await planOnce(ports, attempt, () => allotMatchId(ports, player));
  return id.ok ? openMatch(ports, id.value, player, checked.value) : id;
}

export async function allotMatchId(ports: Ports, player: string): Promise<Served<string>> {
  const allowed = await spend(ports, [RATES.newMatches, player]);
  return allowed.ok ? accepted(newMatchId(ports)) : allowed;
}

/** If the match exists already, it is returned as it is now. */
export async function openMatch(
  ports: Ports,
  id: string,
  player: string,
  checked: CheckedMatch,
): Promise<Served<Loaded>> {
  const { game, command, cardSet } = checked;
  const before = { ...unborn(id, ports.randomHex(32)), game };
  const decided = decideOn(before, { command, by: asPlayer({ id: player }), now: await trustedNow(ports) });
  if (!decided.ok) return decided;

  if (cardSet) await storeCardSet(ports, cardSet);
  return accepted(
    (await append(ports, before, decided.value)) ?? required(await loadMatch(ports, id), "match"),
  );
}
