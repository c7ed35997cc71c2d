import { CARD_STATS, FLAGS, SIDE_STATS, TIMINGS } from "../../../../domain/games/swccg/cards/effects.ts";

const TAGS = [
  "character",
  "starship",
  "starfighter",
  "capital",
  "site",
  "system",
  "sector",
  "pilot",
  "warrior",
  "droid",
  "tatooine",
  "odd",
  "weapon",
  "location",
];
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
];

/** A card that uses the format in any way at all. Most are valid; the caller drops those that are not. */
export function randomCard(random, number) {
  const pick = (...items) => random.pick(items);
  const small = () => pick(0, 0, 1, 1, 2, 3, 7);
  const change = () => pick(-20, -2, -1, 1, 2, 20);
  const several = (most, make) => Array.from({ length: 1 + random.below(most) }, make);
  const maybe = (fields, oneIn = 3) =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(() => random.below(oneIn) === 0)
        .map(([key, make]) => [key, make()]),
    );
  const party = () => pick("own", "opponent");
  const tags = () => several(2, () => random.pick(TAGS));
  const traits = () => maybe({ side: party, any: tags, none: tags, maxAbility: small }, 5);
  const place = () => ({
    ...traits(),
    ...maybe(
      {
        is: () => pick("here", "adjacent", "here-or-adjacent", "same-planet"),
        controlledBy: party,
        unoccupiedBy: party,
        holds: traits,
        planetHas: traits,
      },
      6,
    ),
  });
  const selector = () => ({
    ...traits(),
    ...maybe(
      {
        is: () => pick("self", "self", "other", "host", "ship", "carrier"),
        at: place,
        state: () => [pick("present", "alone", "in-battle", "piloted")],
      },
      4,
    ),
    ...maybe({ pilotedBy: traits }, 12),
  });
  const count = () => (random.below(2) ? { cards: selector() } : { locations: place() });
  const condition = () =>
    pick(
      { some: count() },
      { no: count() },
      { either: several(2, count) },
      { fewer: count(), than: count() },
    );
  const conditional = () => maybe({ while: () => several(2, condition) }, 5);
  const standing = () => ({
    ...pick(
      {
        kind: "modify",
        of: selector(),
        by: { [random.pick(CARD_STATS)]: change() },
        ...maybe({ per: count }),
      },
      { kind: "adjust", stat: random.pick(SIDE_STATS), by: change(), ...maybe({ per: count, at: place }) },
      { kind: "immunity", of: selector() },
      { kind: "flag", of: selector(), flag: random.pick(FLAGS) },
      { kind: "deploy-react", cards: pick("self", "any"), to: place(), discount: small() },
    ),
    ...conditional(),
  });
  const answers = {
    destiny: ["cancel", "redraw"],
    drain: ["cancel", "add-to-drain"],
    loss: ["reduce-loss"],
    interrupt: ["cancel"],
    battle: ["add-draws", "multiply-damage"],
  };
  const operation = (when) => {
    const op = random.pick(answers[when.split("-")[1]] ?? [undefined]);
    if (op && random.below(2)) return /add|multiply/.test(op) ? { op, by: 5 } : { op };
    return pick(
      { op: "boost", stat: random.pick(CARD_STATS.slice(0, -1)), by: change() },
      { op: pick("bar", "drive-off", "return-to-hand", "lose-card", "test-ability") },
      { op: pick("return-to-hand", "lose-card", "test-ability", "shuffle-a-pile", "recycle-hand") },
      { op: "relocate", to: place() },
      { op: "lose-force", who: party(), amount: 1, ...maybe({ per: count }) },
      { op: "retrieve", amount: pick(2, 20, "destiny"), ...maybe({ cards: traits }, 2) },
      { op: "deploy-from-reserve", cards: traits(), here: pick(true, false) },
      { op: "peek", whose: party(), amount: 5 },
    );
  };
  const action = () => {
    const when = random.pick(TIMINGS);
    return {
      kind: "action",
      when: [when],
      target: selector(),
      do: several(3, () => operation(when)),
      ...maybe({ cost: small, where: place }, 5),
      ...conditional(),
    };
  };
  const effects = several(4, () => pick(standing, action)());
  const attach = () =>
    several(2, () => ({
      to: selector(),
      ...maybe({ grants: () => pick("pilot", "warrior"), silences: () => true, effects: () => [standing()] }),
    }));
  const deployed = {
    destiny: small(),
    deploy: small(),
    effects,
    ...maybe({ persona: () => pick("han", "odd") }, 8),
  };
  const unit = {
    ...deployed,
    power: small(),
    forfeit: small(),
    ...maybe({ armor: small }),
    ...maybe({ deploysTo: place }, 8),
  };
  const location = { type: "location", effects, forceIcons: { light: pick(0, 1, 3), dark: pick(0, 1, 3) } };
  const subtype = pick("character", "droid", "starship");
  const capacity = maybe(
    {
      pilot: small,
      passenger: small,
      pilotOrPassenger: small,
      astromech: small,
      cargo: () => ({ count: 2, of: "starfighter" }),
    },
    2,
  );
  return {
    id: `odd_${number}`,
    title: `${pick("Odd", "奇妙", "A very long title that goes on well past a slug")} ${number}`.replace(
      /^A/,
      number,
    ),
    side: number % 2 ? "light" : "dark",
    keywords: several(2, () => random.pick(KEYWORDS)),
    ...maybe({ uniqueness: () => pick("unique", "limit 3") }),
    ...pick(
      { ...location, subtype: "system", uniqueness: "unique", parsec: small() },
      { ...location, subtype: "sector", ...maybe({ planet: () => "Tatooine" }) },
      {
        ...location,
        subtype: "site",
        planet: pick("Tatooine", "Bespin", "Nowhere"),
        icons: pick(["interior"], ["exterior"], ["interior", "exterior"]),
        ...maybe({ transit: () => ({ light: 0, dark: 1 }) }),
      },
      { ...unit, type: "character", subtype: "alien", ability: small(), icons: ["pilot", "warrior"] },
      {
        ...unit,
        type: "character",
        subtype: pick("rebel", "droid"),
        ability: pick(0, 4),
        ...maybe({ neverAboard: traits }),
      },
      {
        ...unit,
        type: "starship",
        subtype: pick("starfighter", "capital"),
        capacity,
        icons: ["nav computer"],
        ...maybe({ permanentPilot: small, maneuver: small, hyperspeed: small }, 2),
      },
      { ...deployed, type: "weapon", subtype, attach: attach(), fire: { cost: small(), draws: pick(1, 3) } },
      { ...deployed, type: "device", subtype, attach: attach() },
      { ...deployed, type: "effect", ...maybe({ attach }, 2) },
      { type: "interrupt", subtype: pick("used", "lost"), destiny: small(), effects: several(3, action) },
      { type: "interrupt", subtype: "used", destiny: small(), effects: several(3, action) },
    ),
  };
}
