import { range } from "es-toolkit";
import {
  CARD_STATS,
  FLAGS,
  OWN_TIMINGS,
  SIDE_RULES,
  SIDE_STATS,
  TIMINGS,
} from "../../../../domain/games/swccg/cards/effects.ts";
import { AFFLICTIONS, DURATIONS, PICKINGS } from "../../../../domain/games/swccg/cards/operations.ts";
import {
  CARD_PILES,
  COMPARISONS,
  FIGURES,
  KINSHIPS,
  MEASURES,
  MOMENTS,
  RELATIONS,
  STATES,
  SWAYS,
} from "../../../../domain/games/swccg/cards/selection.ts";

const TAGS = (
  "character character starship starfighter capital site system sector pilot warrior droid tatooine odd " +
  "weapon location vehicle creature device effect spy"
).split(" ");
const COMMON_TIMINGS = [
  "any-time",
  "any-time",
  "own-control",
  "attacking",
  "own-battle",
  "always",
  "deployed",
];

/** The operations that answer each moment, so that they come up where they are valid. */
const ANSWERS = [
  [/destiny$/, "cancel redraw add-to-destiny"],
  [/drain$/, "cancel add-to-drain"],
  [/-interrupt$|threat/, "cancel sway overlook grab"],
  [/-battle$|-react$|ing$/, "add-draws multiply-damage close-battle cancel-battle"],
  [/-react$|creature-attack|weapon-fired/, "cancel"],
  [/attacking|defending/, "fire-together"],
  [/weapon-fired|threat/, "add-to-shot retarget"],
  [/opponent-(battle|drain)$/, "react"],
  [/own-loss/, "reduce-loss"],
  [/opponent-(battle-loss|interrupt)/, "raise-loss"],
  [/battle-totals/, "set-battle-destiny"],
  [/damage/, "cancel-damage forfeit"],
  [/card-leaving/, "instead"],
  [/lost$|forfeited/, "revive save"],
  [/resolved$|transport/, "spend-interrupt peek-again"],
  [/own-(control|deploy|move)$/, "fire"],
  [/own-battle-phase/, "start-battle"],
  [/deployed/, "grab insert"],
];

export function diceOf(random) {
  const pick = (...items) => random.pick(items);
  return {
    pick,
    small: () => pick(0, 0, 1, 1, 2, 3, 7),
    yes: () => true,
    several: (most, make) => range(1 + random.below(most)).map(() => make()),
    maybe: (fields, oneIn = 3) =>
      Object.fromEntries(
        Object.entries(fields)
          .filter(() => random.below(oneIn) === 0)
          .map(([key, make]) => [key, make()]),
      ),
  };
}

/** Makers of each part of the language for one card. They use only the names that they have given so far. */
export function grammarOf(random) {
  const { pick, small, yes, several, maybe } = diceOf(random);
  const oneOf = (items) => () => random.pick(items);
  const remembered = { cards: [], number: [] };
  let names = remembered;
  let isStanding = true;

  const change = oneOf([-20, -2, -1, 1, 2, 20]);
  const party = oneOf(["own", "opponent"]);
  const tags = () => several(2, oneOf(TAGS));
  const cardsName = () => random.pick(names.cards);
  const naming = (...fields) =>
    names.cards.length > 0 ? maybe(Object.fromEntries(fields.map((field) => [field, cardsName])), 6) : {};
  const traits = () => ({
    ...maybe({ side: party, any: tags, none: tags }, 6),
    ...maybe({ minAbility: small, maxAbility: small, titled: () => "odd", all: () => [pick(...TAGS)] }, 16),
  });
  const place = () => ({
    ...traits(),
    ...naming("named"),
    ...maybe({ is: oneOf(RELATIONS) }),
    ...maybe({ controlledBy: party, occupiedBy: party, unoccupiedBy: party, parsec: small }, 20),
    ...maybe({ holds: traits, planetHas: traits, planetHolds: traits, night: () => true }, 20),
  });
  const selector = () => ({
    ...traits(),
    ...naming("named", "from"),
    ...maybe({ is: oneOf(["self", ...KINSHIPS]), at: place, inactive: yes }, 5),
    ...maybe(
      {
        state: () => [
          random.pick(STATES.filter((state) => !isStanding || !["mobile", "arriving"].includes(state))),
        ],
      },
      6,
    ),
    ...maybe({ pilotedBy: traits, carrying: traits, lacking: traits, on: traits, presentWith: traits }, 40),
    ...maybe({ soughtBy: traits, noted: () => "used" }, 40),
  });
  const count = () => (random.below(3) ? { cards: selector() } : { locations: place() });
  const value = (depth = 0) =>
    pick(
      small,
      small,
      count,
      () => pick(20, ...names.number),
      () => pick({ printed: small() }, { swayed: random.pick(SWAYS) }, { stacked: selector() }),
      () => pick({ icons: pick("light", "dark"), at: place() }, { parsec: place() }),
      () => ({ stat: isStanding ? "ability" : random.pick(MEASURES), of: selector() }),
      () =>
        isStanding
          ? 1
          : pick(
              { size: random.pick(CARD_PILES), whose: party() },
              { figure: random.pick(FIGURES), whose: party() },
              { stat: "power", of: selector(), highest: true },
            ),
      () => (depth < 2 ? { [pick("sum", "product", "least", "gap")]: [value(depth + 1), value(2)] } : -1),
    )();
  const condition = () =>
    pick(
      () => ({ some: count(), ...maybe({ atLeast: () => 2 }) }),
      () => ({ no: count() }),
      () => ({ either: several(2, count) }),
      () => ({ fewer: count(), than: count() }),
      () => ({ compare: [value(), random.pick(COMPARISONS), value()] }),
      () => ({ during: isStanding ? pick("battle", "no-battle", "before-battles") : random.pick(MOMENTS) }),
      () =>
        names.number.length > 0
          ? { fact: random.pick(names.number), not: pick(true, false) }
          : { no: count() },
    )();
  const conditions = () => several(2, condition);
  const conditional = () => maybe({ while: conditions }, 6);

  function standing() {
    const wasStanding = isStanding;
    isStanding = true;
    const effect = pick(
      () => ({
        kind: "modify",
        of: selector(),
        by: { [pick(...CARD_STATS)]: change() },
        ...maybe({ per: value }),
      }),
      () => ({
        kind: "modify",
        of: selector(),
        by: { "deploy-cost": -1 },
        per: { stat: "power", of: selector() },
      }),
      () => ({ kind: "reset", of: selector(), stats: [pick(...CARD_STATS.slice(0, -1))], to: value() }),
      () => ({
        kind: "adjust",
        stat: random.pick(SIDE_STATS),
        by: change(),
        ...maybe({ per: value, at: place, whose: party, cumulative: yes }),
      }),
      () => ({ kind: "immunity", of: selector(), ...maybe({ [pick("below", "exactly")]: () => 3 }) }),
      () => ({ kind: "protect", of: selector(), from: tags() }),
      () => ({ kind: "flag", of: selector(), flag: random.pick(FLAGS), ...maybe({ at: place }, 6) }),
      () => ({ kind: "flag", of: { is: "self" }, flag: random.pick(FLAGS) }),
      () => ({ kind: "rule", rule: random.pick(SIDE_RULES), ...maybe({ whose: party, at: place }) }),
      () => ({
        kind: "deploy-react",
        cards: pick("self", "any"),
        to: place(),
        ...maybe({ discount: small, free: yes, only: traits }),
      }),
    )();
    const whole = { ...effect, ...conditional() };
    isStanding = wasStanding;
    return whole;
  }

  /** Spread last, so that the operation does not read its own name. */
  function give(kind, ...more) {
    const as = kind === "cards" ? pick("prize", "party") : pick("x", "fare");
    for (const known of [names, ...more]) known[kind].push(more.length > 0 ? `old ${as}` : as);
    return { as: names[kind].at(-1) };
  }
  const of = () => maybe({ of: selector }, 2);
  const pile = oneOf([...CARD_PILES, "stack"]);
  const answers = {
    "add-to-destiny": () => ({ by: pick(-5, 5) }),
    "add-to-shot": () => ({ by: pick(-5, 5) }),
    "add-to-drain": () => ({ by: 5 }),
    "add-draws": () => ({ by: 5 }),
    "multiply-damage": () => ({ by: value(), ...maybe({ onlyOpponents: yes }) }),
    "close-battle": () => ({ to: traits() }),
    "start-battle": () => ({ among: several(2, selector), ...maybe({ draws: () => 2 }) }),
    "set-battle-destiny": () => ({ whose: party(), to: value() }),
    "raise-loss": () => ({ by: value() }),
    sway: () => ({ how: random.pick(SWAYS), by: value() }),
    overlook: () => ({ of: selector() }),
    "fire-together": () => ({ of: selector() }),
    fire: () => maybe({ adding: () => 2, seekers: small }),
    "spend-interrupt": () => ({ to: pick("used", "lost") }),
    "peek-again": () => pick({ op: "peek", amount: 2 }, { op: "shuffle" }),
    save: () => ({ op: "move-cards", whose: party(), from: "lost", to: pile(), which: "subject" }),
  };
  const onCards = () => ({
    ...pick(
      { op: pick("bar", "return-to-hand", "exclude", "bench", "hit", "restore", "forfeit") },
      { op: pick("go-undercover", "break-cover", "disarm", "drive-off", "move-away") },
      { op: "boost", stat: pick(...CARD_STATS.slice(0, -1)), by: change() },
      { op: pick("afflict", "cure"), what: random.pick(AFFLICTIONS) },
      { op: "lose-card", ...maybe({ to: oneOf(["used", "out", "stack"]) }, 2) },
      { op: "steal", ...maybe({ by: party, toHand: yes }), ...naming("thief") },
      { op: "capture", ...maybe({ by: party }) },
      { op: "release", ...naming("to") },
      { op: "transport", to: cardsName(), ...maybe({ regular: yes }) },
      { op: "attach", to: selector() },
    ),
    ...of(),
  });
  const moveCards = () => {
    const which = pick("top", ...PICKINGS.filter((picking) => picking !== "subject"));
    return {
      op: "move-cards",
      whose: party(),
      from: pile(),
      to: pick(pile(), pile(), "out"),
      which,
      ...maybe({ cards: traits, into: party, destiny: value }, 6),
      ...maybe(which === "chosen" ? { optional: yes } : /top|random/.test(which) ? { amount: value } : {}),
      ...(random.below(4) === 0 && give("number")),
    };
  };
  const others = () =>
    pick(
      () => ({ op: pick("shuffle-a-pile", "recycle-hand", "guess-card", "ask-about-hand") }),
      () => ({ op: pick("test-ability", "await-responses") }),
      () => pick({ op: "note", text: "used" }, { op: "attach", of: { is: "self" }, to: selector(), way: 0 }),
      () => ({ op: "relocate", to: place(), ...maybe({ walks: yes }) }),
      () => ({ op: "lose-force", who: party(), amount: 1, ...maybe({ per: count }) }),
      () => ({ op: pick("borrow", "deploy-revealed"), amount: value() }),
      () => ({ op: "retrieve", amount: pick(value(), "destiny"), ...maybe({ cards: traits, who: party }) }),
      () => ({ op: "deploy-from-reserve", cards: traits(), ...maybe({ here: yes }) }),
      () => ({ op: "deploy-from", pile: pick("hand", "stack"), cards: traits(), ...maybe({ free: yes }) }),
      () => ({ op: "peek", whose: party(), amount: value() }),
      () => ({ op: pick("look", "shuffle"), whose: party(), pile: random.pick(CARD_PILES) }),
    )();
  const namers = () =>
    pick(
      () => ({ op: "reveal", cards: traits(), ...give("number") }),
      () => ({ op: "let", value: value(), ...give("number") }),
      () => ({ op: "number", least: small(), most: value(), ...give("number") }),
      () => ({
        op: "draw-destiny",
        ...maybe({ who: party, count: value, matching: value, ifFailed: small }, 4),
        ...give("number"),
      }),
      () => ({
        op: "pick",
        from: count(),
        ...maybe({ who: party, [pick("upTo", "count")]: value }),
        ...conditional(),
        ...give("cards"),
      }),
      () => ({ op: "remember", of: count(), ...give("cards", remembered) }),
      () => ({ op: "remember", ...maybe({ value, forGame: yes }), ...give("number", remembered) }),
    )();

  function operation(when, depth) {
    const fitting = ANSWERS.filter(([moment]) => moment.test(when)).flatMap(([, ops]) => ops.split(" "));
    const answer = () => {
      const op = random.pick(fitting);
      return { op, ...answers[op]?.() };
    };
    const inner = () => several(2, () => operation(when, depth + 1));
    const branching = () =>
      pick(
        () => ({ op: "if", while: conditions(), then: inner(), ...maybe({ else: inner }) }),
        () => ({
          op: "choose",
          who: party(),
          options: several(3, () => ({
            ...maybe({ label: () => "Do so" }, 2),
            do: inner(),
            ...conditional(),
          })),
        }),
        () => ({ op: "each", of: selector(), ...give("cards"), do: inner() }),
      )();
    return pick(
      ...(fitting.length > 0 ? [answer, answer, answer] : []),
      ...(depth < 2 ? [branching] : []),
      () => ({ op: "lasting", until: random.pick(DURATIONS), effect: standing() }),
      onCards,
      onCards,
      moveCards,
      others,
      namers,
    )();
  }

  function action(isFromHand) {
    const when = random.pick(random.below(3) === 0 ? COMMON_TIMINGS : TIMINGS);
    isStanding = false;
    names = {
      cards: ["target", "target", "subject", "victim", ...remembered.cards],
      number: [...remembered.number],
    };
    const terms = {
      ...maybe({ target: selector }, 2),
      ...maybe({ cost: value, where: place, about: selector }, 8),
    };
    const limits = {
      ...maybe({ mandatory: yes, limit: oneOf(["game", "battle", "each-time", "each-time"]) }, 4),
      ...maybe({ times: value, who: oneOf(["opponent", "either"]), undercover: yes, dormant: yes }, 16),
    };
    const deploys = !isFromHand && random.below(12) === 0;
    const made = {
      kind: "action",
      when: [when],
      ...((when === "deployed" || !OWN_TIMINGS.includes(when)) && {
        ...terms,
        ...(!isFromHand && !deploys && limits),
      }),
      ...conditional(),
      do: [
        ...(deploys ? [{ op: "deploy-this", ...maybe({ here: yes }) }] : []),
        ...several(3, () => operation(when, 0)),
      ],
    };
    [isStanding, names] = [true, remembered];
    return made;
  }

  return { traits, place, selector, conditions, standing, action };
}
