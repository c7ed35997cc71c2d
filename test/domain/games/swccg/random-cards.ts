import { readCardSet } from "../../../../domain/games/swccg/cards/reading/card-set.ts";
import { diceOf, grammarOf } from "./random-effects.ts";

const CARDS_IN_A_SET = 40;
const KEYWORDS = [
  "odd",
  "asteroid",
  "shipyard",
  "spy",
  "tie",
  "astromech",
  "ship-docking",
  "any weapon",
  "all devices",
  "nelson inc. site",
  "jabba's palace site",
  "exterior",
  "pilot",
  "tractor beam",
  "trench",
];

/** A card without its name or effects. */
function randomBody(random, { traits, place, selector, conditions, standing }) {
  const { pick, small, yes, several, maybe } = diceOf(random);
  const rules = (...names) => maybe({ rules: () => [pick(...names)] }, 4);
  const attach = () =>
    several(2, () => ({
      to: pick(selector(), { all: [pick("site", "location", "character", "starship", "weapon")] }),
      ...maybe({ grants: () => pick("pilot", "warrior", "nighttime"), effects: () => [standing()] }, 4),
      ...maybe({ silences: yes, turns: yes, expands: yes, later: yes }, 10),
      ...maybe({ strips: () => pick("nav computer", "permanent pilot") }, 10),
      ...maybe({ addsIcons: () => ({ light: 1, dark: 3 }) }, 10),
    }));
  const deployed = () => ({
    destiny: small(),
    deploy: pick(0, 0, 1, 2),
    ...maybe({ persona: () => pick("han", "odd"), otherDestiny: small, deployIf: conditions }, 12),
    ...maybe({ stack: () => maybe({ faceUp: yes, goesTo: () => "used" }, 2) }),
  });
  const unit = () => ({
    ...deployed(),
    power: small(),
    forfeit: pick(small(), 1.5),
    ...maybe({ armor: small }),
    ...maybe({ deploysTo: place, staysAt: place }, 10),
  });
  const location = { type: "location", forceIcons: { light: pick(0, 1, 3), dark: pick(0, 1, 3) } };
  const seats = () =>
    maybe(
      {
        pilot: small,
        passenger: small,
        pilotOrPassenger: small,
        astromech: small,
        driver: small,
        vehicle: small,
      },
      2,
    );
  const equipment = () => ({
    ...deployed(),
    subtype: pick("character", "character", "droid", "starship", "vehicle", "weapon", "site", "automated"),
    attach: attach(),
    ...maybe({ defense: small }, 6),
    ...(random.below(8) === 0 && { capacity: { passenger: 1 }, carries: traits() }),
  });
  const character = () => ({
    ...unit(),
    type: "character",
    ...pick(
      { subtype: pick("alien", "rebel"), ability: pick(0.5, 1, 4, 7) },
      { subtype: "alien", ability: 2 },
      { subtype: "droid", ability: 0 },
    ),
    icons: ["pilot", "warrior"],
    ...rules("drives", "pair", "deploys anywhere"),
    ...maybe({ neverAboard: traits, landspeed: () => 3, capacity: () => ({ weapons: 2 }) }, 6),
  });
  return pick(
    () => ({
      ...location,
      subtype: "system",
      uniqueness: "unique",
      parsec: small(),
      ...maybe({ hyperspeed: () => 2 }),
    }),
    () => ({
      ...location,
      subtype: "sector",
      ...maybe({ planet: () => "Tatooine", cloud: () => pick("sky", "city") }),
    }),
    () => ({
      ...location,
      subtype: "site",
      planet: pick("Tatooine", "Bespin", "Death Star", "Nowhere"),
      icons: pick(["interior"], ["exterior"], ["interior", "exterior"]),
      ...rules("open to both", "light goes first", "holosite", "prison", "trench", "bluff rules"),
      ...maybe({ transit: () => ({ light: 0, dark: 1 }), inside: traits }, 4),
    }),
    character,
    character,
    character,
    () => ({
      ...unit(),
      type: "starship",
      ...pick(
        { subtype: "starfighter", capacity: seats() },
        { subtype: "capital", capacity: { ...seats(), cargo: { count: 2, of: "starfighter" } } },
      ),
      icons: ["nav computer"],
      ...rules("squadron"),
      ...maybe({ permanentPilot: small, maneuver: small, hyperspeed: small }, 2),
    }),
    () => ({
      ...unit(),
      type: "vehicle",
      subtype: pick("transport", "shuttle", "creature"),
      landspeed: pick(1, 7),
      capacity: seats(),
      ...rules("enclosed"),
      ...maybe({ maneuver: small, ability: small, permanentPilot: small, ferries: () => 2 }),
    }),
    () => ({ ...unit(), type: "creature", defense: small() }),
    () => ({
      ...equipment(),
      type: "weapon",
      ...rules("seeker", "roams", "fires from orbit"),
      fire: {
        cost: pick(0, 1),
        draws: pick(1, 3),
        ...maybe({ at: () => [pick("character", "creature", "vehicle", "starship")], only: traits }, 4),
        ...maybe({ seekers: small, early: yes, harmless: yes, repeats: () => 1 }, 6),
      },
    }),
    () => ({ ...equipment(), type: "device", ...rules("gate", "roams") }),
    () => ({
      ...deployed(),
      type: "effect",
      ...rules("dejarik", "roams"),
      ...maybe({ attach, subtype: () => pick("utinni", "immediate") }, 2),
    }),
    () => ({ type: "epic event", destiny: small(), ...pick({}, { deploy: 0, attach: attach() }) }),
    () => ({ type: "interrupt", subtype: pick("used", "lost"), destiny: small(), ...rules("dejarik") }),
    () => ({ type: "interrupt", subtype: "used", destiny: small(), attach: [{ to: {}, later: true }] }),
    () => ({ type: "interrupt", subtype: "used or lost", destiny: small() }),
  )();
}

const isValid = (card) => readCardSet({ name: "Odd", cards: [card] }, []).ok;

/** A card that uses the format in any way at all. Most are valid; the caller drops those that are not. */
export function randomCard(random, number) {
  const { pick, several, maybe } = diceOf(random);
  const grammar = grammarOf(random);
  const card = {
    id: `odd_${number}`,
    title: `${pick("Odd", "奇妙", `${number} very long title that goes on well past a slug`)} ${number}`,
    side: number % 2 ? "light" : "dark",
    keywords: several(2, () => random.pick(KEYWORDS)),
    ...maybe({ uniqueness: () => pick("unique", "limit 2") }),
    ...maybe({ immuneTo: () => ["odd"] }, 12),
    ...randomBody(random, grammar),
    effects: [],
  };
  const isFromHand = card.type === "interrupt" || (card.type === "epic event" && !card.attach);
  for (let tries = 0; tries < 10 && card.effects.length < 4; tries++) {
    const effect = isFromHand || random.below(3) > 0 ? grammar.action(isFromHand) : grammar.standing();
    if (card.subtype === "used or lost") effect.pile = pick("used", "lost");
    if (isValid({ ...card, effects: [...card.effects, effect] })) card.effects.push(effect);
  }
  return card;
}

export function randomSet(random) {
  const cards = [];
  for (let number = 0; cards.length < CARDS_IN_A_SET; number++) {
    const card = randomCard(random, number);
    if (isValid(card)) cards.push(card);
  }
  return { name: "Odd", cards };
}
