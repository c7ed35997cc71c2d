import { uniq } from "es-toolkit";
import type { Action, Timing } from "../effects.ts";
import { series, words } from "./english.ts";
import { atPhrase } from "./places.ts";
import type { Scope } from "./scope.ts";

/** A moment about a card says so with `%`. `thing` is that card unless the action narrows it. */
interface Moment {
  readonly text: string;
  readonly thing?: string;
  /** What `cancel` would cancel. */
  readonly answered?: string;
}

const MOMENTS: Record<Timing, string | Moment> = {
  "any-time": "at any time",
  "own-control": "in your control phase",
  "opponent-control": "in your opponent's control phase",
  "own-deploy": "in your deploy phase",
  "own-battle-phase": "in your battle phase",
  "own-move": "in your move phase",
  "own-draw": "in your draw phase",
  "own-turn-start": "at the start of your turn",
  "own-control-start": "at the start of your control phase",
  "own-turn-end": "at the end of your turn",
  "opponent-turn-end": "at the end of your opponent's turn",
  "own-drain": { text: "when you Force drain", answered: "the drain" },
  "opponent-drain": { text: "when your opponent Force drains", answered: "the drain" },
  "own-battle": { text: "when you start a battle", answered: "the battle" },
  "opponent-battle": { text: "when your opponent starts a battle", answered: "the battle" },
  attacking: "while you are attacking in the weapons step",
  defending: "while you are defending in the weapons step",
  "opponent-about-to-draw": "just before your opponent draws battle destiny",
  "battle-totals": "once both sides have drawn battle destiny",
  "battle-decided": "when a battle is decided",
  damage: "while you settle your battle losses",
  "opponent-battle-loss": "just after your opponent loses Force to battle damage",
  "battle-ended": "at the end of a battle",
  "after-battle": "just after a battle",
  "creature-attack": { text: "when an attack by or on a creature starts", answered: "the attack" },
  "attack-run": "during an Attack Run",
  "own-loss": "when you are about to lose Force",
  "own-destiny": { text: "when you draw %", thing: "destiny", answered: "the draw" },
  "opponent-destiny": { text: "when your opponent draws %", thing: "destiny", answered: "the draw" },
  "aimed-destiny": { text: "just after destiny is drawn against %", thing: "a card", answered: "the draw" },
  "own-deployment": { text: "just after you deploy %", thing: "a character, starship or vehicle" },
  "opponent-deployment": {
    text: "just after your opponent deploys %",
    thing: "a character, starship or vehicle",
  },
  "own-equipment": { text: "just after you deploy %", thing: "a weapon or device" },
  "opponent-equipment": { text: "just after your opponent deploys %", thing: "a weapon or device" },
  "opponent-effect": { text: "just after your opponent deploys %", thing: "an Effect" },
  "own-interrupt": { text: "when you play %", thing: "an Interrupt", answered: "that Interrupt" },
  "opponent-interrupt": {
    text: "when your opponent plays %",
    thing: "an Interrupt",
    answered: "that Interrupt",
  },
  "interrupt-resolved": { text: "just after you have played %", thing: "an Interrupt" },
  "own-react": { text: "when you have reacted with %", thing: "a card" },
  "opponent-react": { text: "when your opponent reacts with %", thing: "a card", answered: "the react" },
  "opponent-jump": { text: "when your opponent is about to move % through hyperspace", thing: "a starship" },
  "opponent-transport": { text: "just after your opponent moves characters with %", thing: "a card" },
  "weapon-fired": { text: "when % is fired", thing: "a weapon", answered: "the shot" },
  "shot-resolved": { text: "just after % has fired", thing: "a weapon" },
  threat: {
    text: "when % is used to steal, hit, capture or destroy a card",
    thing: "a card",
    answered: "that attempt",
  },
  "card-hit": { text: "just after % is hit", thing: "a card" },
  "card-disarmed": { text: "just after % is disarmed", thing: "a character" },
  "card-leaving": { text: "when % is about to be lost", thing: "a character, starship or vehicle" },
  "card-lost": { text: "just after % is lost from the table", thing: "a card" },
  "card-forfeited": { text: "just after % is forfeited", thing: "a card" },
  "card-moved": { text: "just after % moves", thing: "a card" },
  "cover-broken": { text: "just after the cover of % is broken", thing: "a spy" },
  always: "at any time",
  deployed: "when this card is deployed",
  lost: "when this card is lost from the table",
  drawn: "when this card is drawn for destiny",
  shot: "when it has drawn its destiny",
  surfaced: "when this card comes to the top",
};

const PAIRS: readonly (readonly [Timing, Timing, string | Moment])[] = [
  ["attacking", "defending", "in the weapons step of a battle"],
  ["own-battle", "opponent-battle", { text: "when a battle starts", answered: "the battle" }],
  ["own-control", "opponent-control", "in either player's control phase"],
  ["own-turn-end", "opponent-turn-end", "at the end of each turn"],
  ["own-drain", "opponent-drain", { text: "when either player Force drains", answered: "the drain" }],
  [
    "own-destiny",
    "opponent-destiny",
    { text: "when either player draws %", thing: "destiny", answered: "the draw" },
  ],
  [
    "own-interrupt",
    "opponent-interrupt",
    { text: "when either player plays %", thing: "an Interrupt", answered: "that Interrupt" },
  ],
  ["card-hit", "card-disarmed", { text: "just after % is hit or disarmed", thing: "a card" }],
];

/** The windows in which a target has to be the card that they are about. */
const ABOUT_THE_TARGET: readonly Timing[] = [
  "own-deployment",
  "opponent-deployment",
  "opponent-effect",
  "opponent-jump",
  "aimed-destiny",
  "card-hit",
  "card-disarmed",
  "card-leaving",
  "card-moved",
  "cover-broken",
];

function momentsOf(when: readonly Timing[]): Moment[] {
  const pairs = PAIRS.filter(([first, second]) => when.includes(first) && when.includes(second));
  const single = when.filter((timing) => !pairs.some((pair) => pair.includes(timing)));
  return [...pairs.map(([, , moment]) => moment), ...single.map((timing) => MOMENTS[timing])].map((moment) =>
    typeof moment === "string" ? { text: moment } : moment,
  );
}

export function isAboutItsTarget({ when, about, target }: Action): boolean {
  return (
    target !== undefined && about === undefined && when.every((timing) => ABOUT_THE_TARGET.includes(timing))
  );
}

export function answeredBy({ when, do: [first] }: Action): string | undefined {
  const things = uniq(momentsOf(when).flatMap(({ answered }) => answered ?? []));
  // Straight after the moment, "it" is clear.
  const isClear = things.join() === "that Interrupt" && first?.op === "cancel";
  return isClear || things.length === 0 ? undefined : series(things, "or");
}

/** `subject` is the card that the moment must be about. */
export function momentsPhrase(
  scope: Scope,
  { when, where, target }: Action,
  subject: string | undefined,
): string {
  const isOpen = when.includes("any-time") && when.length > 1;
  const texts = momentsOf(when.filter((timing) => when.length === 1 || timing !== "any-time")).map(
    ({ text, thing = "" }) => text.replace("%", () => subject ?? (isOpen && target ? "the card" : thing)),
  );
  const moments = texts.join(", or ");
  return words(
    isOpen ? `at any time (even ${moments})` : moments,
    where && (texts.length > 1 ? `(in each case ${atPhrase(scope, where)})` : atPhrase(scope, where)),
  );
}
