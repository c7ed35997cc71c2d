import * as z from "zod";
import type { GameSchemas } from "../../domain/engine/game.ts";
import { CARD_STATS } from "../../domain/games/swccg/cards/effects.ts";
import { AFFLICTIONS } from "../../domain/games/swccg/cards/operations.ts";
import type { SeenEvent } from "../../domain/games/swccg/present/reveal.ts";
import { CANCELLABLES, MOVE_KINDS } from "../../domain/games/swccg/table/events.ts";
import { BATTLE_BOOSTS } from "../../domain/games/swccg/table/state.ts";
import { fitting } from "./fitting.ts";
import {
  cardId as card,
  count,
  debts,
  ending,
  passing,
  phase,
  ref,
  role,
  seat,
  swccgView,
} from "./swccg-view.ts";

const number = z.number();
const refs = z.array(ref);
const pile = z.enum(["reserve", "force", "used", "lost", "hand", "playing", "out", "stack"]);
const inBattle = z.literal(true).optional();
const position = z.object({
  at: ref,
  holder: ref.optional(),
  role: role.optional(),
  mode: count.optional(),
  idle: z.boolean().optional(),
  captive: z.boolean().optional(),
});
const how = z.enum(MOVE_KINDS);
const on = ref.optional().describe("The card whose stack is meant.");
const tags = z.array(z.string());
const traits = z
  .object({
    side: z.enum(["own", "opponent"]),
    all: tags,
    any: tags,
    none: tags,
    minAbility: number,
    maxAbility: number,
    titled: z.string(),
  })
  .partial();

const event = z.union([
  z.object({ type: z.enum(["UsedPilesRecirculated", "BattleEnded"]) }),
  z.object({ type: z.enum(["LocationChosen", "CoverRefused", "DestinyFailed"]), seat }),
  z.object({ type: z.literal("LocationsClashed"), card }),
  z.object({ type: z.literal("TurnBegan"), seat, turn: count }),
  z.object({ type: z.literal("PhaseBegan"), phase }),
  z.object({
    type: z.literal("ForceActivated"),
    seat,
    count: number,
    isRisky: z.literal(true).optional().describe("An insert could have come up."),
  }),
  z.object({ type: z.enum(["ForceUsed", "ForceOwed"]), seat, count: number }),
  z.object({
    type: z.literal("ForceLost"),
    seat,
    from: pile.exclude(["lost", "playing", "out", "stack"]),
    card,
    inBattle,
  }),
  z.object({ type: z.enum(["LossReduced", "LossRaised"]), seat, by: number, inBattle }),
  z.object({
    type: z.literal("LocationDeployed"),
    seat,
    card,
    from: pile,
    ref,
    planet: z.string(),
    before: ref.optional(),
    vehicle: ref.optional(),
  }),
  z.object({ type: z.enum(["SitesRearranged", "CardsPicked"]), seat, refs }),
  z.object({ type: z.literal("BattleStarted"), seat, location: ref, among: refs.optional() }),
  z.object({ type: z.literal("BattleClosed"), seat, to: traits }),
  z.object({ type: z.literal("AttackStarted"), seat, creature: ref, prey: ref.optional() }),
  z.object({ type: z.literal("ContestDecided"), seat, card, total: number.nullable(), against: number }),
  z.object({
    type: z.enum(["CardAfflicted", "CardCured"]),
    seat,
    ref,
    what: z.enum(AFFLICTIONS),
    by: ref.optional(),
  }),
  z.object({ type: z.literal("LostPileTurned"), seat, isFaceDown: z.boolean() }),
  z.object({ type: z.literal("LocationCovered"), seat, card, from: pile, ref, renamed: ref.optional() }),
  z.object({ type: z.literal("CardDeployed"), seat, card, from: pile, on, ref, to: position }),
  z.object({ type: z.literal("CardMoved"), seat, ref, how, to: position }),
  z.object({ type: z.literal("ShipsDocked"), seat, ships: refs }),
  z.object({
    type: z.literal("CardLeft"),
    seat,
    ref,
    to: z.enum(["lost", "used", "hand", "out", "stack"]),
    on,
    forfeitedFor: number.optional(),
  }),
  z.object({ type: z.enum(["DrainStarted", "Reacted"]), seat, location: ref }),
  z.object({ type: z.literal("DrainRaised"), seat, by: number }),
  z.object({
    type: z.literal("Cancelled"),
    seat,
    what: z.enum(CANCELLABLES),
    card: card.optional(),
  }),
  z.object({ type: z.literal("DestinyDrawn"), seat, card, value: number }),
  z.object({
    type: z.enum([
      "AsteroidsFaced",
      "CardBarred",
      "CardHit",
      "CardRestored",
      "CardExcluded",
      "WentUndercover",
      "CoverBroken",
      "CardDisarmed",
      "InsertSurfaced",
      "LocationLost",
      "BlownAway",
    ]),
    seat,
    ref,
  }),
  z.object({ type: z.enum(["WeaponFired", "ShotRetargeted"]), seat, ref, target: ref }),
  z.object({
    type: z.literal("ShotResolved"),
    seat,
    target: ref,
    total: number.nullable(),
    defense: number,
    hit: z.boolean(),
  }),
  z.object({ type: z.literal("BattleDestinyTotalled"), seat, total: number, draws: count.optional() }),
  z.object({ type: z.enum(["BattleDestinySet", "DestinyChanged"]), seat, value: number }),
  z.object({ type: z.literal("CardStolen"), seat, ref, to: position }),
  z.object({ type: z.enum(["LossAbsorbed", "ForfeitCounted"]), seat, ref, by: number }),
  z.object({ type: z.literal("ForfeitedFromHand"), seat, card, value: number }),
  z.object({
    type: z.literal("CardsPlaced"),
    seat,
    from: pile,
    to: pile,
    on,
    into: seat.optional(),
    shown: z.array(card),
  }),
  z.object({ type: z.literal("OptionChosen"), seat, card, label: z.string() }),
  z.object({ type: z.literal("JumpAnnounced"), seat, ref, to: ref }),
  z.object({ type: z.literal("SystemMoved"), seat, ref, parsec: count, orbits: ref.optional() }),
  z.object({ type: z.literal("BattleDecided"), power: z.array(number), debts, immune: refs }),
  z.object({ type: z.literal("InterruptPlayed"), seat, card, target: ref.optional() }),
  z.object({ type: z.literal("InterruptSpent"), seat, card, to: z.enum(["used", "lost"]) }),
  z.object({
    type: z.literal("ActionTaken"),
    seat,
    ref,
    target: ref.optional(),
    spends: z.string().optional(),
  }),
  z.object({
    type: z.literal("CardBoosted"),
    ref,
    boost: z.object({ card, stat: z.enum(CARD_STATS), by: number }),
  }),
  z.object({
    type: z.literal("BattleBoosted"),
    seat,
    boost: z.object({ card, stat: z.enum(BATTLE_BOOSTS), by: number }),
  }),
  z.object({ type: z.enum(["CardRetrieved", "SearchFailed", "CardShown"]), seat, card }),
  z.object({ type: z.literal("GameEnded"), ...ending }),
  z.object({
    type: z.enum(["PileShuffled", "CardsDrawn", "CardsRecycled", "CardsSeen", "CardsShifted"]),
    to: pile.optional().describe("Where cards went, if they were shifted."),
    on,
    seat,
    owner: seat,
    pile,
    count,
    cards: z.array(card).optional().describe("Only for a viewer who may know them."),
  }),
]);

// The game has no type for these, so only its playouts can hold this to the truth.
const optionData = z
  .object({
    action: z.string().describe("Such as deploy, battle, drain, forfeit or draw."),
    card,
    ref,
    target: ref,
    with: ref,
    ...position.shape,
    how,
    seat,
    pile,
    from: pile,
    pilot: card,
    cost: number,
    count: number,
    amount: number,
    value: number,
    defense: number,
    hit: z.boolean(),
    planet: z.string(),
    after: ref,
    before: ref,
    vehicle: ref,
    reaches: refs.describe("Where the card can go by itself."),
    does: z.array(z.string()).describe("The operations of a card's action."),
    until: passing,
    victims: refs.describe("The cards that an action could fall on."),
    on: z.string().describe("What a pass would let go by."),
  })
  .partial()
  .describe("An option has the fields that apply to it.");

export const swccgSchemas: GameSchemas = { view: swccgView, event: fitting<SeenEvent>()(event), optionData };
