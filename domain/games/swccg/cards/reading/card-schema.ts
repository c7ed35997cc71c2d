import * as z from "zod";
import type { ZodType } from "zod";
import { type Card, CARD_RULES } from "../format.ts";
import { effectSchemas } from "./effect-schema.ts";
import { halves, LIMITS, list, plainText, tag, whole, yes } from "./fields.ts";
import { selectorSchemas } from "./selection-schema.ts";

function buildCardSchema(): ZodType<Card> {
  const parts = selectorSchemas();
  const { traits, place, selector } = parts;
  const [standing, effect, conditions] = effectSchemas(parts);
  const value = whole(0);
  const bySide = (most: number): ZodType<{ light: number; dark: number }> =>
    z.strictObject({ light: whole(0, most), dark: whole(0, most) });
  const icons = [
    "pilot",
    "warrior",
    "nav computer",
    "scomp link",
    "interior",
    "exterior",
    "planet",
    "space",
    "mobile",
    "vehicle site",
    "grabber",
  ];
  const card = z.strictObject({
    id: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,23}$/, "Must be 1 to 24 of a-z 0-9 _ -"),
    title: plainText(LIMITS.title),
    side: z.enum(["light", "dark"]),
    uniqueness: z
      .enum(["unique", "limit 2", "limit 3", "limit 3 per system", "limit 1 per system"])
      .optional(),
    icons: z.array(z.enum(icons)).max(LIMITS.tags).optional(),
    keywords: z.array(tag()).max(LIMITS.tags).optional(),
    rules: list(z.enum(CARD_RULES), 4).optional(),
    immuneTo: list(tag(), LIMITS.tags).optional(),
    effects: z.array(effect).max(LIMITS.effects).optional(),
    deployIf: conditions.optional(),
    stack: z.strictObject({ faceUp: yes(), goesTo: z.literal("used").optional() }).optional(),
  });
  const deployed = card.extend({
    destiny: z.number().min(0).max(7),
    otherDestiny: whole(0, 7).optional(),
    deploy: value,
    persona: tag().optional(),
  });
  const unit = deployed.extend({
    power: value,
    forfeit: halves(LIMITS.number),
    armor: value.optional(),
    deploysTo: place.optional(),
    staysAt: place.optional(),
  });
  const attachment = z.strictObject({
    to: selector,
    later: yes(),
    strips: z.enum(["nav computer", "permanent pilot"]).optional(),
    grants: tag().optional(),
    turns: z.boolean().optional(),
    addsIcons: bySide(3).optional(),
    expands: z.boolean().optional(),
    silences: z.boolean().optional(),
    effects: z.array(standing).max(LIMITS.operations).optional(),
  });
  const equipment = deployed.extend({
    subtype: z.enum(["character", "droid", "starship", "vehicle", "weapon", "site", "automated"]),
    attach: list(attachment, 3),
    defense: value.optional(),
    capacity: z.strictObject({ passenger: value }).optional(),
    carries: traits.optional(),
  });
  const bonus = z.strictObject({ by: whole(-LIMITS.number), against: traits.optional() });
  const seats = {
    pilot: value,
    passenger: value,
    pilotOrPassenger: value,
    astromech: value,
    driver: value,
    vehicle: value,
  };
  const capacity = z
    .strictObject({ ...seats, cargo: z.strictObject({ count: value, of: tag() }) })
    .partial()
    .optional();
  return z.discriminatedUnion("type", [
    card.extend({
      type: z.literal("location"),
      subtype: z.enum(["system", "sector", "site"]),
      planet: plainText(LIMITS.title).optional(),
      parsec: value.optional(),
      cloud: z.enum(["sky", "city"]).optional(),
      hyperspeed: whole(1, 3).optional(),
      forceIcons: bySide(3),
      transit: bySide(LIMITS.number).optional(),
      inside: traits.optional(),
    }),
    unit.extend({
      type: z.literal("character"),
      subtype: z.enum(["rebel", "imperial", "alien", "droid", "alien/rebel", "alien/imperial"]),
      ability: halves(7),
      capacity: z.strictObject({ weapons: value }).optional(),
      landspeed: whole(1, 7).optional(),
      neverAboard: traits.optional(),
      definesOwn: z.enum(["power", "forfeit"]).optional(),
    }),
    unit.extend({
      type: z.literal("starship"),
      subtype: z.enum(["starfighter", "capital"]),
      maneuver: value.optional(),
      hyperspeed: value.optional(),
      pilotPersona: tag().optional(),
      permanentPilot: whole(0, 7).optional(),
      capacity,
    }),
    unit.extend({
      type: z.literal("vehicle"),
      subtype: z.enum(["transport", "shuttle", "creature"]),
      maneuver: value.optional(),
      landspeed: whole(1, 7),
      ability: halves(7).optional(),
      permanentPilot: whole(0, 7).optional(),
      ferries: whole(1, 7).optional(),
      capacity,
    }),
    unit.extend({ type: z.literal("creature"), subtype: tag().optional(), defense: value }),
    equipment.extend({
      type: z.literal("weapon"),
      fire: z
        .strictObject({
          cost: value,
          draws: whole(1, 3),
          only: traits.optional(),
          add: list(bonus, 3).optional(),
          at: list(z.enum(["character", "creature", "vehicle", "starship"]), 4).optional(),
          seekers: value.optional(),
          early: yes(),
          harmless: yes(),
          repeats: whole(1).optional(),
        })
        .optional(),
    }),
    equipment.extend({ type: z.literal("device") }),
    deployed.extend({
      type: z.literal("effect"),
      subtype: z.enum(["utinni", "immediate"]).optional(),
      attach: list(attachment, 3).optional(),
    }),
    card.extend({
      type: z.literal("epic event"),
      destiny: whole(0, 7),
      deploy: value.optional(),
      attach: list(attachment, 3).optional(),
    }),
    card.extend({
      type: z.literal("interrupt"),
      subtype: z.enum(["used", "lost", "used or lost"]),
      attach: list(attachment, 1).optional(),
      destiny: whole(0, 7),
    }),
  ]);
}

let built: ZodType<Card> | undefined;

/** Built on first use: most cold starts never see a card set. */
export function cardSchema(): ZodType<Card> {
  return (built ??= buildCardSchema());
}
