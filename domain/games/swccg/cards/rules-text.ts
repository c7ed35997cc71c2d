import {
  type Action,
  deploysItsCard,
  type Effect,
  isMandatory,
  isRepeatable,
  type Timing,
} from "./effects.ts";
import { type Attachment, type Card, isPlayedOnce, type Shot } from "./format.ts";
import { describeOperations } from "./operation-text.ts";
import {
  amountPhrase,
  atPhrase,
  capitalised,
  conditionsPhrase,
  one,
  placePhrase,
  respelt,
  selectorPhrase,
  signed,
  traitsPhrase,
  valuePhrase,
  words,
} from "./phrases.ts";
import { standingText } from "./standing-text.ts";

const TIMING_TEXTS: Record<Timing, string> = {
  "any-time": "at any time",
  "own-control": "in your control phase",
  "opponent-control": "in your opponent's control phase",
  "own-deploy": "in your deploy phase",
  "own-move": "in your move phase",
  "own-draw": "in your draw phase",
  attacking: "when attacking",
  defending: "when defending",
  "own-battle": "when you start a battle",
  "opponent-battle": "when your opponent starts a battle",
  "own-drain": "when you Force drain",
  "opponent-drain": "when your opponent Force drains",
  "opponent-deployment": "just after your opponent deploys it",
  "opponent-interrupt": "when your opponent plays an interrupt",
  "own-loss": "when you are about to lose Force",
  "own-destiny": "when you draw destiny",
  "opponent-destiny": "when your opponent draws destiny",
  "aimed-destiny": "just after destiny is drawn against it",
  deployed: "when this card is deployed",
  "own-deployment": "just after you deploy a card",
  "opponent-effect": "just after your opponent deploys an Effect",
  "opponent-react": "when your opponent reacts",
  "opponent-jump": "when your opponent is about to move it through hyperspace",
  "opponent-transport": "just after your opponent transports characters with a card",
  "weapon-fired": "when a weapon is fired",
  "card-hit": "just after a card is hit",
  "card-lost": "just after a card is lost from the table",
  "card-moved": "just after a card moves",
  "cover-broken": "just after a spy's cover is broken",
  "battle-totals": "once both sides have drawn battle destiny",
  "battle-decided": "when a battle is decided",
  damage: "while you settle your battle losses",
  "own-turn-start": "at the start of your turn",
  "own-turn-end": "at the end of your turn",
  "opponent-turn-end": "at the end of your opponent's turn",
  "own-control-start": "at the start of your control phase",
  always: "at any time",
  "own-battle-phase": "in your battle phase",
  "own-equipment": "just after you deploy a card from your hand",
  "own-interrupt": "when you play an interrupt",
  "interrupt-resolved": "just after you have used an interrupt",
  "opponent-battle-loss": "just after your opponent loses Force to battle damage",
  "own-react": "when you react with a card",
  "shot-resolved": "just after a weapon has fired",
  threat: "when a card is used to steal, hit, lose or capture",
  "card-disarmed": "just after a card is disarmed",
  "card-leaving": "when a card is about to be lost",
  "card-forfeited": "just after a card is forfeited",
  "opponent-about-to-draw": "just before your opponent draws battle destiny",
  "battle-ended": "at the end of a battle",
  "creature-attack": "when an attack by or on a creature starts",
  "attack-run": "during an Attack Run",
  lost: "when this card is lost from the table",
  drawn: "when this card is drawn for destiny",
  shot: "when this weapon has drawn its destiny",
  surfaced: "when this card comes to the top",
};
/** The words of a timing that an action's `about` narrows. */
const SUBJECT = /an? (?:card|interrupt|Effect|weapon|spy)|(?<=draws? )destiny/g;

/** What the core rules make of a keyword. */
export const CORE_KEYWORDS: Readonly<Record<string, string>> = {
  asteroid:
    "In each player's control phase, the opponent draws destiny against each of their starships here, +1 for each other asteroid sector of this system. A total above its armor and maneuver, or an asteroid sector, loses the ship.",
  spy: "Deploys without a Force icon or presence.",
  tie: "Lands only at docking bays.",
  "ship-docking": "Can dock with another starship.",
  "deploys anywhere": "Deploys without a Force icon or presence.",
  "open to both": "Either side deploys here without a Force icon or presence.",
  "light goes first": "If this is a starting location, Light takes the first turn.",
  "fires from orbit": "Also fires in a battle at a system that its host orbits.",
  dejarik: "Can instead deploy to a holosite, as a dejarik.",
  holosite:
    "Only dejariks deploy here, without a Force icon or presence. Each costs its destiny, has that as its power, ability and forfeit, and cannot move.",
  prison: "Holds captives.",
  enclosed: "Those aboard are inside it, as on a starship.",
  drives: "Can drive a vehicle.",
  pair: "Is never alone, and can use two weapons a turn.",
  roams: "Walks and takes docking bay transits like a character.",
  seeker: "Moves like an undercover spy.",
  squadron: "Counts as three starfighters for weapons, cargo and the trench.",
  trench: "Starfighters come here only in an Attack Run, and only cards that name the trench deploy here.",
  gate: "Between its two sites it stops characters whose power and ability total 4 or less, and all vehicles but a Lift Tube. It can be shot from either site.",
  "bluff rules":
    "Once in each of their turns, its owner may put a card from hand face down here, and drains 1 more here for each. The other player may call them after the owner's deploy phase: a character or vehicle then deploys here free, or else its owner loses it and 2 Force.",
};

function immunityText({ immuneTo }: Action | Card): string | undefined {
  return immuneTo && `Immune to ${immuneTo.map(capitalised).join(" and ")}.`;
}

function limitText(action: Action): string | false {
  if (isMandatory(action) || isRepeatable(action) || action.limit === "each-time") return false;
  return action.times === undefined
    ? `once a ${action.limit ?? "turn"}`
    : `${valuePhrase(action.times)} times a turn`;
}

function actionText(action: Action, isOnTable: boolean): string {
  const { when, where, cost, target, about, pile } = action;
  const moments = when
    .map((timing) => TIMING_TEXTS[timing])
    .filter(Boolean)
    .join(", or ");
  const subject = about && one(selectorPhrase(about));
  const lead = [
    pile && `as a ${capitalised(pile)} Interrupt`,
    isOnTable && limitText(action),
    words(subject ? moments.replace(SUBJECT, subject) : moments, where && atPhrase(where)),
    action.while && `if ${conditionsPhrase(action.while)}`,
  ];
  const aim = target ? one(selectorPhrase(target)) : "it";
  // A target that comes up only once, at the start, needs no name.
  const isShort =
    describeOperations(action.do, "\0").split("\0").length <= 2 &&
    !/"target"|"as"/.test(JSON.stringify(action.do));
  const deed =
    !target || isShort
      ? describeOperations(action.do, aim)
      : `target ${aim}; then ${describeOperations(action.do, "the target")}`;
  const price =
    cost !== undefined &&
    cost !== 0 &&
    `use ${amountPhrase(cost, "Force")}${/^(if|for|either|you)\b/.test(deed) ? "; then" : " to"}`;
  return `${lead.filter(Boolean).join(", ")}: ${words(isOnTable && !isMandatory(action) && "you may", price, deed)}`;
}

function sentence(text: string): string {
  return `${capitalised(respelt(text))}.`;
}

export function effectText(effect: Effect, card: Card): string {
  const text =
    effect.kind === "action"
      ? actionText(effect, !isPlayedOnce(card) && !deploysItsCard(effect))
      : standingText(effect);
  const side =
    card.type === "location" && { light: "Light:", dark: "Dark:", both: "Each side:" }[effect.for ?? "both"];
  return words(
    side,
    sentence(words(effect.undercover && "while undercover,", text)),
    effect.kind === "action" && immunityText(effect),
  );
}

function attachmentText(
  { to, later, strips, grants, silences, turns, addsIcons, expands, effects = [] }: Attachment,
  index: number,
  card: Card,
): string {
  return words(
    later
      ? `Once it is on ${respelt(one(selectorPhrase(to)))}:`
      : `${index === 0 ? "Deploys" : "Or else deploys"} on ${respelt(one(selectorPhrase(to)))}.`,
    strips && `Its host loses its ${strips}, and gains a seat in its place.`,
    grants &&
      (grants === "nighttime"
        ? "It is night at the sites of its planet."
        : `Its host becomes ${one(grants)}.`),
    turns && "It turns the location, so that each side has the other's Force icons and effects.",
    addsIcons && `It adds ${addsIcons.light} Light and ${addsIcons.dark} Dark Force icon.`,
    expands && "Your effects of that site also work at the adjacent sites.",
    silences && "Its host's own effects are off.",
    ...effects.map((effect) => effectText(effect, card)),
  );
}

function shotText(
  { cost, draws, only, add = [], at, harmless, early, repeats, seekers }: Shot,
  card: Card,
): string {
  const bonuses = add.map(({ by, against }) =>
    words(signed(by), against && `against ${one(traitsPhrase(against))}`),
  );
  const total = words(`${draws} destiny`, bonuses.length > 0 && `(${bonuses.join(", ")})`);
  const prey = words(
    only && traitsPhrase(only),
    (at ?? [card.subtype === "starship" ? "starship" : "character"]).join(" or "),
  );
  return words(
    `${early ? "As a battle starts, fires" : "Fires"} at ${respelt(one(prey))} ${cost > 0 ? `for ${cost} Force` : "free"}:`,
    harmless ? `the total is ${total}.` : `hits if ${total} exceeds its defense value.`,
    seekers !== undefined && `Can fire at a seeker, whose defense value is then ${seekers}.`,
    repeats !== undefined && `Can fire again and again, for ${repeats} Force each time.`,
  );
}

/** Names that cannot be had by putting capitals on a persona, or whose cards the pool lacks. */
const OTHER_NAMES = [
  ["obiwan", "Obi-Wan"],
  ["c3po", "C-3PO"],
  ["r2d2", "R2-D2"],
  ...[
    "Red 2",

    "Beru Lars",
    "Owen Lars",
    "URoRRuR'R'R",
    "Red 1",
    "Gold 1",
    "Reegesk",
    "Corellian Slip",
    "Sunsdown",
    "Death Star: Docking Bay 327",
    "Death Star: Docking Control Room 327",
  ].map((name) => [name.toLowerCase(), name] as const),
] as const;

/** Tags are in lower case; for reading, those that name one card or person get their capitals back. */
export function withProperNames<Data>(data: Data, cards: readonly Card[]): Data {
  const titled = (name: string): string => name.replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase());
  const names = cards.flatMap(({ title, persona, uniqueness, type, planet }) => [
    ...(persona === undefined ? [] : [titled(persona)]),
    ...(uniqueness === "unique" || type === "interrupt" || type === "effect" ? [title] : []),
    ...(planet === undefined || planet === "Dejarik" ? [] : [planet]),
  ]);
  const byTag = new Map([...names.map((name) => [name.toLowerCase(), name] as const), ...OTHER_NAMES]);
  const restore = (key: string, value: unknown): unknown =>
    ["all", "any", "none"].includes(key) ? (value as string[]).map((tag) => byTag.get(tag) ?? tag) : value;
  return JSON.parse(JSON.stringify(data), restore) as Data;
}

/** A card's rules, one sentence or so for each effect, made from its data alone. */
export function rulesText(card: Card, keywords: ReadonlyMap<string, string>): string[] {
  const lines = [
    card.deploysTo && `Deploys only to ${one(placePhrase(card.deploysTo))}.`,
    card.deployIf && sentence(`deploys only if ${conditionsPhrase(card.deployIf)}`),
    card.staysAt && sentence(`can be only ${atPhrase(card.staysAt)}`),
    card.inside && sentence(`deploys inside ${one(traitsPhrase(card.inside))}`),
    card.carries && sentence(`can carry ${one(traitsPhrase(card.carries))}, who rides in the open`),
    card.ferries !== undefined &&
      `In place of its move, it shuttles up to ${card.ferries} free to or from its site.`,
    card.capacity?.weapons !== undefined && `Can carry ${card.capacity.weapons} character weapons.`,
    card.subtype === "sector" && card.planet !== undefined && `Deploys only to ${card.planet}.`,
    card.cloud &&
      "A cloud sector, for starfighters only. It lies between the system and its sites, and adds 1 to the cost of a shuttle.",
    card.neverAboard && `Never goes aboard ${one(traitsPhrase(card.neverAboard, "starship"))}.`,
    card.otherDestiny !== undefined &&
      `Its destiny is ${card.destiny} or ${card.otherDestiny}, as its player chooses.`,
    card.subtype === "system" &&
      card.hyperspeed !== undefined &&
      `Starts at parsec ${card.parsec}. In your move phase, use 1 Force to move it by up to its hyperspeed of ${card.hyperspeed}, to deep space or into orbit.`,
    card.type === "effect" && !card.attach && "Deploys on your side of the table.",
    card.type === "starship" && card.permanentPilot === undefined && "Needs a pilot.",
    card.transit &&
      `Docking bay transit from here costs Light ${card.transit.light} and Dark ${card.transit.dark}.`,
    ...(card.attach ?? []).map((attachment, index) => attachmentText(attachment, index, card)),
    card.fire && shotText(card.fire, card),
    ...(card.effects ?? []).map((effect) => effectText(effect, card)),
    ...(card.keywords ?? []).map((keyword) => keywords.get(keyword)),
    immunityText(card),
  ];
  return lines.filter((line) => typeof line === "string");
}
