// What must hold in every game of the Star Wars CCG.
import { sameData, throughJson } from "../../domain/engine/kit/plain-data.ts";
import { answerTo, carryOut, fold } from "../../domain/engine/kit/playout.ts";
import type { Playout, Step } from "../../domain/engine/kit/playout.ts";
import { required } from "../../domain/engine/outcome.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import type { Random } from "../../domain/engine/random.ts";
import type { Viewer } from "../../domain/engine/seats.ts";
import type { Swccg } from "../../domain/games/swccg/assemble.ts";
import { type Card, isPlayedOnce } from "../../domain/games/swccg/cards/format.ts";
import type { SeenEvent } from "../../domain/games/swccg/present/reveal.ts";
import type { SwccgEvent } from "../../domain/games/swccg/table/events.ts";
import { NOWHERE, type PieceState, type Player, type State } from "../../domain/games/swccg/table/state.ts";

export type Move = Step<State, SwccgEvent>;

function insist(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

function everyCard({ players, pieces, locations }: State): string[] {
  return ([] as string[]).concat(
    ...players.flatMap(({ reserve, force, used, lost, hand, playing, out }) => [
      out,
      reserve,
      force,
      used,
      lost,
      hand,
      playing,
    ]),
    pieces.map(({ card }) => card),
    ...[...pieces, ...locations].map(({ stack = [] }) => stack.map(({ card }) => card)),
    ...locations.map(({ card, covered = [] }) => [card, ...covered]),
  );
}

export function checkTable({ before, after: state }: Move): void {
  let count = state.pieces.length;
  for (const { covered } of state.locations) count += 1 + (covered?.length ?? 0);
  for (const { reserve, force, used, lost, hand, playing, out } of state.players) {
    count +=
      reserve.length + force.length + used.length + lost.length + hand.length + playing.length + out.length;
  }
  for (const { stack } of [...state.pieces, ...state.locations]) count += stack?.length ?? 0;
  insist(count === 120, "There are not 120 cards.");
  if (state.pieces === before.pieces && state.locations === before.locations) return;
  const places = new Map([...state.locations, ...state.pieces].map(({ ref, at }) => [ref, at]));
  insist(places.size === state.locations.length + state.pieces.length, "Two cards share a ref.");
  const isInPlace = state.pieces.every(({ at, holder }) => at === NOWHERE || places.get(holder ?? at) === at);
  insist(isInPlace, "A card is apart from its holder or location.");
}

export function checkReplay(game: Swccg, { initial, events, state }: Playout<State, SwccgEvent>): void {
  insist(
    sameData(fold(game, throughJson(initial), throughJson(events)), state),
    "The replay is not the live game.",
  );
  insist(
    sameData(everyCard(state).sort(), everyCard(initial).sort()),
    "The cards are not those of the decks.",
  );
}

function cardOf(cards: readonly Card[], id: string): Card {
  return required(
    cards.find((card) => card.id === id),
    "card",
  );
}

/** The same game with all that the viewer may not know changed, the other deck's list included. */
function twinOf(state: State, viewer: Viewer, cards: readonly Card[], random: Random): State {
  const top = state.steps.at(-1);
  // A player who is halfway through playing a card has to keep it.
  const isMidPlay = state.steps.some(
    (step) =>
      step.do === "place" ||
      step.do === "crew" ||
      (step.do === "target" && step.use.ref === undefined) ||
      ("use" in step && step.use.ref === undefined && !isPlayedOnce(cardOf(cards, step.use.card))),
  );
  // Everyone has just seen these go to a Lost Pile.
  const justLost = new Set(
    state.steps.map((step) =>
      "use" in step ? step.use.trigger?.card : "trigger" in step ? step.trigger.card : undefined,
    ),
  );
  const anyOf = (seat: number): string =>
    random.pick(cards.filter((card) => card.side === state.players[seat]?.side)).id;
  const restacked = <Holder extends PieceState>(piece: Holder): Holder =>
    piece.stack && !cardOf(cards, piece.card).stack?.faceUp
      ? {
          ...piece,
          stack: piece.stack.map(({ seat, card }) => ({
            seat,
            card: seat === viewer && piece.at === piece.ref ? card : anyOf(seat),
          })),
        }
      : piece;
  const players = state.players.map((player, seat): Player => {
    const side = cards.filter((card) => card.side === player.side);
    const swapped = (pile: readonly string[]): string[] => pile.map(() => random.pick(side).id);
    if (state.phase === "setup") {
      const isPicked = (card: string): boolean =>
        top !== undefined && "picks" in top && top.picks[seat] === card;
      return seat === viewer
        ? player
        : {
            ...player,
            reserve: player.reserve.map((card) => (isPicked(card) ? card : random.pick(side).id)),
          };
    }
    return {
      ...player,
      reserve: isMidPlay ? random.shuffle(player.reserve) : swapped(player.reserve),
      force: swapped(player.force),
      used: swapped(player.used),
      lost: player.lost.map((card, depth) => {
        const isKnown = justLost.has(card) || (!player.isLostFaceDown && (depth === 0 || seat === viewer));
        return isKnown ? card : anyOf(seat);
      }),
      ...(player.inserts && {
        inserts: player.inserts.map(({ ref }) => ({
          ref,
          below: random.below(Math.max(1, player.reserve.length)),
        })),
      }),
      hand: seat === viewer || isMidPlay ? random.shuffle(player.hand) : swapped(player.hand),
    };
  });
  return {
    ...state,
    players,
    pieces: state.pieces.map(restacked),
    locations: state.locations.map(restacked),
  };
}

/** Everyone can tell who is asked, and whether the match answers for them. A search rightly shows a pile. */
function outlook(game: Swccg, state: State, viewer: Viewer): unknown {
  const open = game
    .decisions(state)
    .map((one) => (one.seat === viewer && one.kind !== "search" ? one : [one.seat, one.skipUnlessStop]));
  return [game.view(state, viewer), open, game.round(state)];
}

/** The rules turn these cards face up, so from then on the twins may differ. */
function showsHiddenCard(event: SeenEvent): boolean {
  return (
    "cards" in event ||
    [
      "DestinyDrawn",
      "ForceLost",
      "CardRetrieved",
      "CardsPlaced",
      "CardShown",
      "CardsShifted",
      "LostPileTurned",
    ].includes(event.type)
  );
}

/** Non-interference with default settings: twins look alike, and go on doing so after the same answer. */
export function checkSecrecy(
  game: Swccg,
  { before, command }: Move,
  cards: readonly Card[],
  random: Random,
): void {
  if (command.type !== "answer") return;
  const viewer = random.pick<Viewer>([0, 1, 0, 1, "spectator"]);
  const twin = twinOf(before, viewer, cards, random);
  insist(
    sameData(outlook(game, before, viewer), outlook(game, twin, viewer)),
    `Hidden cards show to ${viewer}.`,
  );

  const { seat, option } = command.answer;
  // The true answer to a question about a hand tells of that hand, by the rules.
  if (option.id === "answer") return;
  const decision = game.decisions(twin).find((open) => open.seat === seat);
  if (!decision?.options.some(({ id }) => id === option.id)) return;
  const runs = [
    carryOut(game, before, command, seededRandom("real")),
    // Where chance picks a card on the table in plain sight, the twins need the same luck.
    carryOut(
      game,
      twin,
      { type: "answer", answer: answerTo(decision, option.id) },
      seededRandom(
        before.pieces.some(({ card }) => cardOf(cards, card).type === "creature") ? "real" : "twin",
      ),
    ),
  ];
  // A card that looks at a hand and takes what fits shows, by its rules, whether anything did.
  const sifts = runs.some(({ events }) =>
    events.some(
      (event, index) =>
        event.type === "CardsSeen" && /^Cards(Placed|Shifted)$/.test(`${events[index + 1]?.type}`),
    ),
  );
  // So does an insert that comes to the top, by the rules.
  if (runs.some(({ events }) => events.some(({ type }) => type === "InsertSurfaced"))) return;
  const [real, other] = runs.map(({ events, after }) => {
    const seen = events.flatMap((event) => game.reveal(event, viewer) ?? []);
    const shown = seen.findIndex((event) => showsHiddenCard(event) || (sifts && event.type === "CardsSeen"));
    const isShuffled = events.some((event) => event.type === "PileShuffled" && event.pile === "lost");
    return shown >= 0 || isShuffled
      ? seen.slice(0, Math.max(0, shown))
      : [seen, outlook(game, after, viewer)];
  });
  insist(sameData(real, other), `Hidden cards show to ${viewer} after "${option.id}".`);
}
