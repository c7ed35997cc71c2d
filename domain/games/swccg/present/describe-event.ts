import { required } from "../../../engine/outcome.ts";
import { nameOf, type Seat, type Viewer } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import { signed } from "../cards/text/english.ts";
import { describeTraits } from "../cards/text/labels.ts";
import type { Pool } from "../cards/pool.ts";
import type { MoveKind } from "../table/events.ts";
import { type Ending, NOWHERE, type Pile, PILE_NAMES, type Position, type Ref } from "../table/state.ts";
import type { SeenEvent } from "./reveal.ts";

const MOVES: Record<MoveKind, string> = {
  walk: "walked",
  jump: "jumped",
  fly: "flew",
  shuttle: "shuttled",
  land: "came down",
  "take-off": "took off",
  transit: "went by docking bay transit",
  board: "went",
  leave: "came out",
  "change-seat": "changed seats",
  cross: "crossed",
  transfer: "was handed",
  relocate: "moved",
  transport: "was transported",
  recall: "went back",
  capture: "was taken captive",
  release: "was set free",
  enter: "went in",
  exit: "came out",
  attach: "was put",
};
const FATES = {
  lost: "was lost",
  used: "went to the Used Pile",
  hand: "went back to its owner's hand",
  out: "went out of play",
  stack: "was stacked",
};
const CANCELLED = {
  drain: "the Force drain",
  destiny: "the destiny draw",
  interrupt: "the interrupt",
  react: "the react",
  battle: "the battle",
  attempt: "the attempt",
  fired: "the shot",
  attack: "the attack",
};
const AFFLICTED = { asleep: "fell asleep", ionized: "was ionized", off: "was switched off" };
const CURED = { asleep: "woke up", ionized: "was repaired", off: "was switched on" };

function positionText(pool: Pool, { at, holder, role }: Position): string {
  if (at === NOWHERE) return "on the table";
  if (holder === at) return `on ${pool.name(at)}`;
  if (holder === undefined) return `to ${pool.name(at)}`;
  return `${role ? `aboard ${pool.name(holder)} as ${role}` : `on ${pool.name(holder)}`} at ${pool.name(at)}`;
}

function counted(count: number): string {
  return count === 1 ? "a card" : `${count} cards`;
}

/** `whose` is "your" or the like, and `on` the card that a stack lies on. */
function pileText(pool: Pool, pile: Pile, whose: string, on?: Ref): string {
  if (pile === "stack") return `the stack on ${pool.name(required(on, "stack"))}`;
  return pile === "playing" ? "the table" : `${whose} ${PILE_NAMES[pile]}`;
}

function placedText(
  pool: Pool,
  event: Extract<SeenEvent, { type: "CardsPlaced" }>,
  whose: (seat: Seat) => string,
): string {
  const { seat, from, to, on, into = seat, shown } = event;
  const titles = shown.map((card) => pool.card(card).title).join(", ");
  const were = shown.length > 1 ? "were" : "was";
  const source = from === "playing" ? "" : ` from ${pileText(pool, from, whose(seat), on)}`;
  if (to === "playing") return `${titles} ${were} turned up${source}.`;
  if (to === "stack") return `${titles}${source} ${were} stacked on ${pool.name(required(on, "stack"))}.`;
  const owner =
    into === seat && to !== "hand" && from !== "playing" && from !== "stack" ? "the" : whose(into);
  return `${titles} went${source} ${to === "out" ? "out of play" : `to ${pileText(pool, to, owner)}`}.`;
}

export function endingText({ winner, why }: Ending, who: (seat: Seat) => string): string {
  if (winner === null) return "The last turn ended with Life Force level: a draw.";
  const how = {
    "life-force": "by emptying the other Life Force",
    "turn-limit": "on Life Force at the turn limit",
    resignation: "because the other side is out of the game",
  };
  return `${who(winner)} won ${how[why]}.`;
}

function sentenceOf(pool: Pool, event: SeenEvent, viewer: Viewer): string | undefined {
  const who = (seat: Seat): string => (seat === viewer ? "You" : nameOf(seat));
  const whose = (seat: Seat): string => (seat === viewer ? "your" : `${nameOf(seat)}'s`);
  const title = (card: CardId): string => pool.card(card).title;
  const name = (ref: Ref): string => pool.name(ref);
  const listed = (cards?: readonly CardId[]): string => (cards ? `: ${cards.map(title).join(", ")}` : "");
  const on = (target?: Ref): string => (target === undefined ? "" : ` on ${name(target)}`);
  const actor = "seat" in event ? who(event.seat) : "";
  switch (event.type) {
    case "LocationChosen":
      return `${actor} picked a starting location.`;
    case "LocationsClashed":
      return `Both players picked ${title(event.card)}.`;
    case "CoverRefused":
      return `${actor} refused to be covered.`;
    case "TurnBegan":
      return `${actor} began turn ${event.turn}.`;
    case "ForceActivated":
      return `${actor} activated ${event.count} Force.`;
    case "ForceOwed":
      return `${actor} had to lose ${event.count} Force.`;
    case "ForceLost":
      return `${actor} lost ${title(event.card)} from ${PILE_NAMES[event.from]}.`;
    case "LossReduced":
      return `${actor} reduced the loss by ${event.by}.`;
    case "LocationDeployed":
      if (event.vehicle !== undefined)
        return `${actor} deployed ${name(event.ref)} inside ${name(event.vehicle)}.`;
      return `${actor} deployed ${name(event.ref)}${pool.card(event.card).subtype === "sector" ? ` at ${event.planet}` : ""}.`;
    case "LocationCovered":
      return `${actor} covered ${name(event.ref)}.`;
    case "CardDeployed":
      return `${actor} deployed ${name(event.ref)} ${positionText(pool, event.to)}.`;
    case "CardMoved":
      if (event.how === "capture")
        return `${name(event.ref)} ${MOVES.capture}, held by ${name(required(event.to.holder, "holder"))}.`;
      if (event.how === "release")
        return event.to.captive ? undefined : `${name(event.ref)} rallied at ${name(event.to.at)}.`;
      if (event.how === "transfer")
        return `${actor} transferred ${name(event.ref)} to ${name(event.to.holder ?? event.to.at)}.`;
      if (event.how === "enter" || event.how === "exit")
        return `${name(event.ref)} ${MOVES[event.how]}, ${positionText(pool, event.to)}.`;
      if (event.how === "change-seat")
        return `${name(event.ref)} became a ${event.to.role} of ${name(required(event.to.holder, "holder"))}.`;
      return `${name(event.ref)} ${MOVES[event.how]} ${positionText(pool, event.to)}.`;
    case "ShipsDocked":
      return `${event.ships.map(name).join(" and ")} docked.`;
    case "CardLeft":
      if (event.forfeitedFor === undefined) return `${name(event.ref)} ${FATES[event.to]}${on(event.on)}.`;
      return `${actor} forfeited ${name(event.ref)} for ${event.forfeitedFor}${event.to === "used" ? ", to the Used Pile" : ""}.`;
    case "DrainStarted":
      return `${actor} started a Force drain at ${name(event.location)}.`;
    case "BattleStarted":
      return `${actor} started a battle at ${name(event.location)}.`;
    case "Reacted":
      return `${actor} reacted.`;
    case "DrainRaised":
      return `${actor} added ${event.by} to the drain.`;
    case "Cancelled":
      return `${actor} cancelled ${CANCELLED[event.what]}.`;
    case "DestinyDrawn":
      return `${actor} drew destiny ${event.value} (${title(event.card)}).`;
    case "DestinyFailed":
      return `${actor} had no Reserve Deck to draw destiny from.`;
    case "AsteroidsFaced":
      return `${name(event.ref)} had to dodge asteroids.`;
    case "CardBarred":
      return `${name(event.ref)} cannot move or battle this turn.`;
    case "WeaponFired":
      return `${actor} fired ${name(event.ref)} at ${name(event.target)}.`;
    case "ShotResolved":
      return `The shot ${event.hit ? "hit" : "missed"} ${name(event.target)}: ${event.total ?? "no total"} against defense ${event.defense}.`;
    case "BattleDecided": {
      const totals = event.debts.map(
        ({ damage, attrition }, seat) =>
          `${whose(seat)} power was ${event.power[seat]}, owing ${damage} damage and ${attrition} attrition`,
      );
      return `In the battle, ${totals.join("; ")}.`;
    }
    case "BattleEnded":
      return "The battle ended.";
    case "InterruptPlayed":
      return `${actor} played ${title(event.card)}${on(event.target)}.`;
    case "ActionTaken":
      return `The effect of ${name(event.ref)} was used${on(event.target)}.`;
    case "CardBoosted":
      return `${name(event.ref)} has ${event.boost.stat.replace("-", " ")} ${signed(event.boost.by)} this turn.`;
    case "BattleBoosted":
      return {
        "add-draws": `${actor} added ${event.boost.by} battle destiny.`,
        "add-power": `${actor} added ${event.boost.by} to power.`,
        "multiply-damage": `Battle damage is multiplied by ${event.boost.by}.`,
        "multiply-their-damage": `Battle damage against ${whose(event.seat)} opponent is multiplied by ${event.boost.by}.`,
      }[event.boost.stat];
    case "LossRaised":
      return `${actor} had to lose ${event.by} more Force.`;
    case "LocationLost":
      return `${name(event.ref)} was lost.`;
    case "BlownAway":
      return `${actor} blew away ${name(event.ref)}.`;
    case "SitesRearranged":
      return `${actor} put these sites in a new order: ${event.refs.map(name).join(", ")}.`;
    case "BattleClosed":
      return `Every ${describeTraits(pool.cards, event.to)} is out of the battle.`;
    case "AttackStarted":
      return event.prey === undefined
        ? `${actor} attacked ${name(event.creature)}.`
        : `${name(event.creature)} attacked ${name(event.prey)}.`;
    case "ContestDecided": {
      const { card, total, against } = event;
      const what = pool.card(card).type === "creature" ? `the fight with ${title(card)}` : title(card);
      if (total === null) return `${actor} had no total in ${what}, and failed.`;
      return `${actor} ${total > against ? "succeeded" : "failed"} in ${what}: ${total} ${total > against ? "beats" : "does not beat"} ${against}.`;
    }
    case "ShotRetargeted":
      return `${actor} turned the shot of ${name(event.ref)} on ${name(event.target)}.`;
    case "CardDisarmed":
      return `${name(event.ref)} was disarmed.`;
    case "InsertSurfaced":
      return `${name(event.ref)} came to the top of ${whose(event.seat)} Reserve Deck.`;
    case "CardAfflicted":
      return `${name(event.ref)} ${AFFLICTED[event.what]}${event.by === undefined ? "" : `, because of ${name(event.by)}`}.`;
    case "CardCured":
      return `${name(event.ref)} ${CURED[event.what]}.`;
    case "LostPileTurned":
      return `${event.seat === viewer ? "Your" : whose(event.seat)} Lost Pile was turned face ${event.isFaceDown ? "down" : "up"}.`;
    case "ForfeitCounted":
      return `The forfeit of ${name(event.ref)} still counted for ${event.by}.`;
    case "CardRetrieved":
      return `${actor} retrieved ${title(event.card)}.`;
    case "SearchFailed":
      return `${actor} searched with ${title(event.card)} and found nothing.`;
    case "PileShuffled":
      return `${event.seat === viewer ? "Your" : whose(event.seat)} ${PILE_NAMES[event.pile]} was shuffled.`;
    case "CardsDrawn":
      return `${actor} drew ${event.count}${listed(event.cards)}.`;
    case "CardsRecycled":
      return `${actor} put a card from hand on the Used Pile${listed(event.cards)}.`;
    case "CardsSeen":
      return `${actor} looked at ${counted(event.count)} in ${event.owner === event.seat && event.seat !== viewer ? "their" : whose(event.owner)} ${PILE_NAMES[event.pile]}${listed(event.cards)}.`;
    case "CardsShifted": {
      const [to, own] = [required(event.to, "pile"), event.seat === viewer ? "your" : "their"];
      const [cards, source] = [counted(event.count), pileText(pool, event.pile, own, event.on)];
      if (to === "lost") return `${actor} lost ${cards} from ${source}, face down${listed(event.cards)}.`;
      if (to === "stack")
        return `${actor} stacked ${cards} from ${source} face down${on(event.on)}${listed(event.cards)}.`;
      return `${actor} moved ${cards} from ${source} to ${pileText(pool, to, own)}${listed(event.cards)}.`;
    }
    case "CardsPlaced":
      return placedText(pool, event, whose);
    case "CardShown":
      return `${actor} showed ${title(event.card)}.`;
    case "OptionChosen":
      return `${actor} chose for ${title(event.card)}: ${event.label}${event.label.endsWith("?") ? "" : "."}`;
    case "CardsPicked":
      return `${actor} picked ${event.refs.map(name).join(" and ")}.`;
    case "DestinyChanged":
      return `The draw now counts as ${event.value}.`;
    case "BattleDestinySet":
      return `The total of ${whose(event.seat)} battle destiny is now ${event.value}.`;
    case "CardHit":
      return `${name(event.ref)} was hit.`;
    case "CardRestored":
      return `${name(event.ref)} is no longer hit.`;
    case "CardExcluded":
      return `${name(event.ref)} is out of the battle.`;
    case "WentUndercover":
      return `${name(event.ref)} went undercover.`;
    case "CoverBroken":
      return `The cover of ${name(event.ref)} was broken.`;
    case "CardStolen":
      return `${actor} stole ${name(event.ref)}.`;
    case "LossAbsorbed":
      return `${name(event.ref)} gave up ${event.by} of its forfeit value and stayed.`;
    case "ForfeitedFromHand":
      return `${actor} forfeited ${title(event.card)} from hand for ${event.value}.`;
    case "SystemMoved":
      return `${name(event.ref)} moved to parsec ${event.parsec}${event.orbits === undefined ? "" : `, and orbits ${name(event.orbits)}`}.`;
    case "GameEnded":
      // The match itself tells who resigned or ran out of time, and who won.
      return event.why === "resignation" ? undefined : endingText(event, who);
    case "JumpAnnounced":
    case "PhaseBegan":
    case "UsedPilesRecirculated":
    case "ForceUsed":
    case "InterruptSpent":
    case "BattleDestinyTotalled":
      return undefined;
  }
}

export function describeEvent(pool: Pool, event: SeenEvent, viewer: Viewer): string | undefined {
  // Some titles end in a full stop of their own.
  return sentenceOf(pool, event, viewer)?.replace(/\.\.$/, ".");
}
