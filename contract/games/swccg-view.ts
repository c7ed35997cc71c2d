import * as z from "zod";
import { CARD_TYPES } from "../../domain/games/swccg/cards/format.ts";
import type { View } from "../../domain/games/swccg/present/view.ts";
import { fitting } from "./fitting.ts";

export const count = z.int().min(0);
export const seat = z.int().min(0).max(1);
export const cardId = z.string().meta({ id: "CardId", description: "An `id` in the match's list of cards." });
export const ref = z.string().meta({ id: "Ref", description: "Names one card while it is on the table." });
export const role = z.enum(["pilot", "driver", "passenger", "cargo"]);
export const phase = z.enum(["activate", "control", "deploy", "battle", "move", "draw"]);
export const passing = z.enum(["phase", "battle", "turn"]);
export const debts = z.array(z.object({ damage: z.number(), attrition: z.number() }));
export const ending = { winner: seat.nullable(), why: z.enum(["life-force", "turn-limit", "resignation"]) };

const number = z.number();
const cardIds = z.array(cardId);
const card = z.object({ card: cardId, title: z.string() }).meta({ id: "Card" });

const keepings = {
  stack: z
    .object({
      faceUp: z.boolean(),
      cards: z
        .array(z.object({ seat, card: cardId.optional() }))
        .describe("Top card first. `card` is there only for a caller who may know it."),
    })
    .meta({ id: "Stack" })
    .optional(),
  memories: z.array(z.string()).optional().describe("What it has picked, chosen or noted, in sentences."),
};

const pieceAlone = z.object({
  ...keepings,
  ref,
  card: cardId,
  name: z.string(),
  seat,
  role: role.optional(),
  type: z.enum(CARD_TYPES),
  values: z
    .object({
      power: number,
      ability: number,
      forfeit: number,
      defense: number,
      armor: number.optional(),
      maneuver: number.optional(),
      hyperspeed: number.optional(),
      landspeed: number.optional(),
    })
    .optional()
    .describe("Current values, for a character, starship or vehicle."),
  ferocity: number.optional().describe("A creature's, before its destiny is added."),
  defense: number.optional().describe("For a creature, or a weapon or device that can be fired at."),
  seeks: z.array(ref).optional().describe("What it has picked, such as an Utinni Effect's target."),
  status: z.array(
    z.enum([
      "unpiloted",
      "aside",
      "hit",
      "barred",
      "moved",
      "excluded",
      "undercover",
      "captive",
      "idle",
      "leading",
      "asleep",
      "ionized",
      "off",
      "inserted",
    ]),
  ),
});
// A type that refers to itself has to be spelled out.
const piece: z.ZodType<Piece> = pieceAlone
  .extend({ holds: z.array(z.lazy(() => piece)) })
  .meta({ id: "Piece" });
type Piece = z.output<typeof pieceAlone> & { holds: Piece[] };

const location = z
  .object({
    ...keepings,
    ref,
    card: cardId,
    name: z.string(),
    kind: z.string(),
    planet: z.string(),
    seat,
    covered: cardIds,
    icons: z.array(number).describe("By seat."),
    presence: z.array(z.boolean()).describe("By seat."),
    power: z.array(number).describe("By seat."),
    controller: seat.nullable(),
    cards: z.array(piece),
    attached: z.array(piece).describe("What is deployed on the location itself, and its prisoners."),
    turned: z.boolean().describe("Each side has the icons and effects that are printed for the other."),
    parsec: number.optional(),
    orbits: ref.optional(),
    inside: ref.optional().describe("The vehicle that a site is within."),
    blownAway: z.literal(true).optional(),
    night: z.literal(true).optional(),
    walks: z.array(ref).describe("The sites that are one step's walk away."),
    notes: z.array(z.string()).describe("What an expansion's rules make of the location."),
  })
  .meta({ id: "Location" });

const player = z
  .object({
    side: z.enum(["light", "dark"]),
    reserve: count,
    force: count,
    used: count,
    lost: count,
    hand: count,
    lifeForce: count,
    generation: number,
    topOfLost: card.nullable(),
    lostFaceDown: z.literal(true).optional(),
    playing: z.array(card),
    effects: z.array(piece),
    outOfPlay: z.array(card),
    piles: z
      .object({ reserve: cardIds, force: cardIds, used: cardIds, lost: cardIds, hand: cardIds })
      .optional()
      .describe("Only in the open view: every pile, top card first."),
  })
  .meta({ id: "Player" });

export const swccgView = fitting<View>()(
  z.object({
    turn: count,
    maxTurns: count,
    active: seat,
    phase: z.enum(["setup", ...phase.options]),
    players: z.array(player),
    hand: z.array(card).describe("The caller's own."),
    lost: z.array(card).describe("What the caller's own Lost Pile holds, by title."),
    passing: passing.nullable().describe("What the caller is passing until."),
    locations: z.array(location),
    battle: z
      .object({ at: ref, attacker: seat, destiny: z.array(number.nullable()), owed: debts.nullable() })
      .nullable(),
    attack: z
      .object({
        at: ref,
        creature: ref,
        seat: seat.describe("Who hunts the creature, or owns its `prey`."),
        prey: ref.optional(),
        draws: z.array(number).describe("The creature's destiny, then the other side's."),
      })
      .optional(),
    lasting: z
      .array(
        z.object({
          card: cardId,
          title: z.string(),
          seat,
          on: z.array(ref),
          lastTurn: count.optional().describe("Without it, the effect ends with the battle."),
        }),
      )
      .describe("What cards have done that outlasts their actions."),
    ending: z.object(ending).nullable(),
  }),
);
