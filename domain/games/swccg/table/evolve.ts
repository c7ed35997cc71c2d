import { compact, mapValues, omit, pick, union, without } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import type { SwccgEvent } from "./events.ts";
import { change, deal, put, recirculated, shift, take, withoutInsert, withPlayer } from "./piles.ts";
import {
  type Battle,
  type Boost,
  type Debt,
  opponentOf,
  type Passing,
  type PieceState,
  type Pile,
  type Player,
  playerOf,
  type Position,
  type Ref,
  SEATS,
  type State,
  tallyOf,
  tidy,
} from "./state.ts";
import { type Names, namesOf } from "./steps.ts";

/** Folds one event. It needs neither chance nor card definitions. */
export function evolve(state: State, event: SwccgEvent): State {
  switch (event.type) {
    case "TurnBegan":
      return {
        ...omit(state, ["tallies"]),
        turn: event.turn,
        active: event.seat,
        players: stopPassing(state, ["phase", "battle", "turn"]),
        played: [],
        searchedInVain: [],
        actions: 0,
        reacted: [],
        lasting: state.lasting.filter(({ lastTurn }) => lastTurn >= event.turn),
        locations: state.locations.map(refreshed),
        pieces: state.pieces.map(refreshed),
      };
    case "PhaseBegan":
      return { ...state, phase: event.phase, players: stopPassing(state, ["phase"]) };
    case "PassingBegan":
      return withPlayer(state, event.seat, { passing: event.until });
    case "UsedPilesRecirculated":
      return { ...state, players: state.players.map(recirculated) };
    case "ForceActivated":
      return deal(state, event.seat, "reserve", "force", event.count);
    case "ForceUsed":
      return deal(state, event.seat, "force", "used", event.count);
    case "CardsDrawn":
      return deal(state, event.seat, event.pile, "hand", event.cards.length);
    case "DestinyDrawn":
      return deal(state, event.seat, "reserve", "used", 1);
    case "ForceLost": {
      const lost = shift(state, event.seat, event.card, event.from, "lost");
      return event.inBattle ? repay(lost, event.seat, { damage: 1, attrition: 0 }) : lost;
    }
    case "LossReduced":
      return event.inBattle ? repay(state, event.seat, { damage: event.by, attrition: 0 }) : state;
    case "PileShuffled":
      return withPlayer(state, event.seat, { [event.pile]: event.cards });
    case "CardsRecycled":
      return event.cards.reduce((next, card) => shift(next, event.seat, card, "hand", event.pile), state);
    case "CardRetrieved":
      return shift(state, event.seat, event.card, "lost", "used");
    case "SearchFailed":
      return { ...state, searchedInVain: [...state.searchedInVain, event.card] };
    case "InterruptPlayed":
      return put(played(state, event.seat, event.card, "hand"), event.seat, event.card, "playing");
    case "InterruptSpent":
      return shift(state, event.seat, event.card, "playing", event.to);
    case "ActionTaken":
      return {
        ...state,
        actions: state.actions + 1,
        spent: event.spends === undefined ? state.spent : [...state.spent, event.spends],
      };
    case "EffectBegan":
      return { ...state, lasting: [...state.lasting, event.lasting] };
    case "CardsShifted": {
      const { seat, pile, to, on, count } = event;
      const shifted = event.cards.reduce((next, card) => shift(next, seat, card, pile, to, on), state);
      return event.inBattle ? repay(shifted, seat, { damage: count, attrition: 0 }) : shifted;
    }
    case "CardsPlaced": {
      const { seat, from, to, on, into = seat } = event;
      return event.shown.reduce(
        (next, card) => put(take(next, seat, card, from, on), into, card, to, on),
        state,
      );
    }
    case "LossRaised":
      return event.inBattle ? repay(state, event.seat, { damage: -event.by, attrition: 0 }) : state;
    case "ForfeitCounted":
      return repay(state, event.seat, { damage: event.by, attrition: event.by });
    case "LostPileTurned":
      return withPlayer(state, event.seat, {
        lost: playerOf(state, event.seat).lost.toReversed(),
        isLostFaceDown: event.isFaceDown,
      });
    case "InsertPlaced": {
      const { seat, ref, below } = event;
      return withPlayer(state, seat, {
        inserts: [...withoutInsert(playerOf(state, seat), ref), { ref, below }],
      });
    }
    case "InsertSurfaced":
      return withPlayer(state, event.seat, {
        inserts: withoutInsert(playerOf(state, event.seat), event.ref),
      });
    case "Tallied": {
      const { seat, tally, by } = event;
      return {
        ...state,
        tallies: { ...state.tallies, [`${tally}:${seat}`]: tallyOf(state, seat, tally) + by },
      };
    }
    case "Remembered":
      if ("ref" in event)
        return change(state, [event.ref], ({ memory }) => ({ memory: { ...memory, ...event.names } }));
      return {
        ...state,
        memories: { ...state.memories, [event.card]: { ...state.memories?.[event.card], ...event.names } },
      };
    case "CardAfflicted": {
      const { ref, what, by } = event;
      return change(state, [ref], ({ afflictions = [] }) => ({
        afflictions: [...afflictions, by === undefined ? { what } : { what, by }],
      }));
    }
    case "CardCured":
      return change(state, [event.ref], ({ afflictions = [] }) => ({
        afflictions: afflictions.filter(({ what }) => what !== event.what),
      }));
    case "BattleClosed":
      return inBattle(state, ({ closedTo = [] }) => ({ closedTo: [...closedTo, event.to] }));
    case "LocationLost":
      return locationLost(state, event.ref);
    case "BlownAway":
      return {
        ...state,
        locations: state.locations.map((old) =>
          old.ref === event.ref ? { ...omit(old, ["orbits"]), isBlownAway: true } : old,
        ),
      };
    case "SitesRearranged": {
      const moved = event.refs.flatMap((ref) => state.locations.filter((site) => site.ref === ref));
      return {
        ...state,
        locations: state.locations.map((old) =>
          event.refs.includes(old.ref) ? required(moved.shift(), "site") : old,
        ),
      };
    }
    case "ForfeitedFromHand":
      return repay(shift(state, event.seat, event.card, "hand", "lost"), event.seat, {
        damage: event.value,
        attrition: event.value,
      });
    case "LossAbsorbed": {
      const worn = change(state, [event.ref], ({ wear = 0 }) => ({ wear: wear + event.by }));
      return repay(worn, event.seat, { damage: event.by, attrition: event.by });
    }
    case "CardHit":
    case "CardExcluded":
      return change(state, [event.ref], ({ marks = [] }) => ({
        marks: [...marks, event.type === "CardHit" ? "hit" : "excluded"],
      }));
    case "CardRestored":
      return change(state, [event.ref], ({ marks = [] }) => ({
        marks: without(marks, "hit", "hit-instead", "forfeit-reset"),
      }));
    case "WentUndercover":
    case "CoverBroken":
      return change(state, [event.ref], () => ({ undercover: event.type === "WentUndercover" }));
    case "CardStolen":
      return change({ ...state, pieces: moved(state.pieces, event.ref, event.to) }, [event.ref], () => ({
        owner: event.seat,
      }));
    case "SystemMoved": {
      const position = pick(event, ["parsec", "orbits"]);
      const locations = state.locations.map((old) =>
        old.ref === event.ref ? { ...omit(old, ["orbits"]), ...position } : old,
      );
      return { ...state, locations };
    }
    case "BattleDestinySet":
      return inBattle(state, ({ destiny }) => ({ destiny: destiny.with(event.seat, event.value) }));
    case "Cancelled":
      if (event.what === "battle") return inBattle(state, () => ({ cancelled: true }));
      return event.card === undefined
        ? state
        : { ...state, reacted: [...state.reacted, ...compact([event.card, event.pilot])] };
    case "LocationDeployed": {
      const { ref, card, planet, seat, vehicle } = event;
      const index = state.locations.findIndex((location) => location.ref === event.before);
      const added = { ref, card, owner: seat, at: ref, planet, ...(vehicle !== undefined && { vehicle }) };
      const locations = state.locations.toSpliced(index < 0 ? state.locations.length : index, 0, added);
      return { ...played(state, seat, card, event.from), locations };
    }
    case "LocationCovered": {
      const { ref, card, seat, renamed = ref } = event;
      const locations = state.locations.map((old) =>
        old.ref === ref
          ? {
              ...old,
              ref: renamed,
              at: renamed,
              card,
              owner: seat,
              covered: [old.card, ...(old.covered ?? [])],
            }
          : old,
      );
      const pieces = state.pieces.map((piece) => (piece.at === ref ? { ...piece, at: renamed } : piece));
      return { ...played(state, seat, card, event.from), locations, pieces };
    }
    case "CardDeployed": {
      const piece = { ref: event.ref, card: event.card, owner: event.seat, ...event.to };
      const next = played(state, event.seat, event.card, event.from, event.on);
      return { ...next, pieces: [...next.pieces, piece] };
    }
    case "CardMoved":
      return { ...state, pieces: moved(state.pieces, event.ref, event.to) };
    case "CardLeft": {
      const leaver = state.pieces.find((piece) => piece.ref === event.ref);
      const pieces = state.pieces.filter((piece) => piece !== leaver);
      const left = put(
        forgetting({ ...state, pieces }, event.ref),
        event.seat,
        required(leaver, "card").card,
        event.to,
        event.on,
      );
      if (leaver && leaver.owner !== event.seat) {
        const { stolen = [] } = playerOf(state, event.seat);
        return withPlayer(left, event.seat, { stolen: union(stolen, [leaver.card]) });
      }
      const value = event.forfeitedFor;
      return value === undefined ? left : repay(left, event.seat, { damage: value, attrition: value });
    }
    case "CardsMarked":
      return change(state, event.refs, ({ marks = [] }) => ({ marks: [...marks, event.mark] }));
    case "CardBarred":
      return change(state, [event.ref], ({ marks = [] }) => ({
        marks: [...new Set([...marks, "barred" as const])],
      }));
    case "CardBoosted":
      return change(state, [event.ref], ({ boosts = [] }) => ({ boosts: withBoost(boosts, event.boost) }));
    case "BattleStarted":
      return {
        ...state,
        players: stopPassing(state, ["battle"]),
        battle: {
          at: event.location,
          attacker: event.seat,
          boosts: [],
          destiny: [null, null],
          draws: [0, 0],
          ...(event.among && { among: event.among }),
        },
      };
    case "BattleBoosted":
      return inBattle(state, ({ boosts }) => ({
        boosts: withBoost(boosts, { ...event.boost, seat: event.seat }),
      }));
    case "BattleDestinyTotalled":
      return inBattle(state, ({ destiny, draws }) => ({
        destiny: destiny.with(event.seat, event.total),
        draws: draws.with(event.seat, event.draws ?? 0),
      }));
    case "BattleDecided": {
      const winner = SEATS.find((seat) =>
        event.power.every((power, other) => other === seat || power < (event.power[seat] ?? 0)),
      );
      return inBattle(state, () => ({
        debts: event.debts,
        immune: event.immune,
        ...(winner !== undefined && { winner }),
      }));
    }
    case "BattleEnded":
      return { ...state, battle: null, lasting: state.lasting.filter(({ until }) => until !== "battle") };
    case "StepsChanged":
      return { ...state, steps: [...state.steps.slice(0, event.kept), ...event.added] };
    case "GameEnded":
      return { ...state, ending: { winner: event.winner, why: event.why } };
    // These tell the story; what follows from them comes in events of its own.
    case "LocationChosen":
    case "LocationsClashed":
    case "CoverRefused":
    case "ForceOwed":
    case "ShipsDocked":
    case "DrainStarted":
    case "DrainRaised":
    case "Reacted":
    case "DestinyChanged":
    case "CardShown":
    case "OptionChosen":
    case "CardsPicked":
    case "JumpAnnounced":
    case "DestinyFailed":
    case "AsteroidsFaced":
    case "WeaponFired":
    case "ShotResolved":
    case "CardsSeen":
    case "ShotRetargeted":
    case "CardDisarmed":
    case "AttackStarted":
    case "ContestDecided":
      return state;
  }
}

function stopPassing({ players }: State, ended: readonly Passing[]): Player[] {
  return players.map((player) =>
    player.passing && ended.includes(player.passing) ? omit(player, ["passing"]) : player,
  );
}

function played(state: State, seat: Seat, card: CardId, from: Pile, on?: Ref): State {
  return { ...take(state, seat, card, from, on), played: [...state.played, card] };
}

/** The versions that it covers go with it, each to its own side. */
function locationLost(state: State, ref: Ref): State {
  const {
    card,
    owner,
    covered = [],
  } = required(
    state.locations.find((location) => location.ref === ref),
    "location",
  );
  const rest = forgetting(
    { ...state, locations: state.locations.filter((location) => location.ref !== ref) },
    ref,
  );
  return [card, ...covered].reduce(
    (next, id, depth) => put(next, depth % 2 === 0 ? owner : opponentOf(owner), id, "lost"),
    rest,
  );
}

function refreshed<Card extends PieceState>(piece: Card): Card {
  const { marks, boosts, ...rest } = piece;
  return marks === undefined && boosts === undefined ? piece : (rest as Card);
}

/** A later copy may be given the same ref, so nothing may go on naming a card that has left. */
function forgetting(state: State, gone: Ref): State {
  const isNamed = (names: Names = {}): boolean =>
    Object.values(names).some((refs) => Array.isArray(refs) && refs.includes(gone));
  const scrubbed = (names: Names = {}): Names =>
    mapValues(names, (refs) => (typeof refs === "object" && refs ? without(refs, gone) : refs));
  const pieces = state.pieces.map((piece) => {
    const { memory, afflictions } = piece;
    const kept = isNamed(memory) ? { ...piece, memory: scrubbed(memory) } : piece;
    return afflictions ? { ...kept, afflictions: afflictions.filter(({ by }) => by !== gone) } : kept;
  });
  const lasting = state.lasting.map((effect) => {
    const names = namesOf(effect.use);
    return isNamed(names) ? { ...effect, use: { ...effect.use, names: scrubbed(names) } } : effect;
  });
  const players = state.players.map((player) =>
    player.inserts ? { ...player, inserts: withoutInsert(player, gone) } : player,
  );
  return { ...state, pieces, lasting, players };
}

/** Whatever a card carries goes with it. */
function moved(pieces: readonly PieceState[], ref: Ref, to: Position): PieceState[] {
  const load = new Set([ref]);
  for (const carrier of load) for (const piece of pieces) if (piece.holder === carrier) load.add(piece.ref);
  return pieces.map((piece) => {
    if (piece.ref !== ref) return load.has(piece.ref) ? { ...piece, at: to.at } : piece;
    const { holder, role, mode, idle, captive, ...rest } = piece;
    return { ...rest, ...to };
  });
}

/** Section 8: copies of a card do not stack the same modifier. */
function withBoost<Kind extends Boost<string>>(boosts: readonly Kind[], added: Kind): Kind[] {
  return [...boosts.filter(({ card, stat }) => card !== added.card || stat !== added.stat), added];
}

function inBattle(state: State, update: (battle: Battle) => Partial<Battle>): State {
  const battle = required(state.battle, "battle");
  return { ...state, battle: { ...battle, ...update(battle) } };
}

function repay(state: State, seat: Seat, paid: Debt): State {
  const less = (debt: Debt): Debt => ({
    damage: tidy(Math.max(0, debt.damage - paid.damage)),
    attrition: tidy(Math.max(0, debt.attrition - paid.attrition)),
  });
  return inBattle(state, ({ debts = [] }) => ({
    debts: debts.map((debt, debtor) => (debtor === seat ? less(debt) : debt)),
  }));
}
