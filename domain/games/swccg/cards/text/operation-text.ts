import { isEqual, omit } from "es-toolkit";
import type { Duration, Operation } from "../operations.ts";
import type { Selector, Sway, Traits } from "../selection.ts";
import { OWN_FORCE } from "../shorthand.ts";
import { conditionsPhrase } from "./conditions.ts";
import { capitalised, series, signed, words } from "./english.ts";
import { bare, each, many, nounOf, one } from "./nouns.ts";
import { type Deed, moveCardsDeed } from "./pile-text.ts";
import { atPhrase, isJustHere } from "./places.ts";
import { PROCEDURE_TEXTS } from "./procedure-text.ts";
import { naming, pilePhrase, possessive, referentOf, type Scope } from "./scope.ts";
import { cardsPhrase, countNoun, markPhrase } from "./selections.ts";
import { standingText } from "./standing-text.ts";
import { CARD_STAT_TEXTS } from "./standing-words.ts";
import { amountPhrase, isBrief, perPhrase, valuePhrase } from "./values.ts";

// What each operation does, in a few words. Those that hold others are in steps.ts.

type Given<Name extends Operation["op"]> = Operation & { readonly op: Name };
export type Plain = Exclude<Operation, { op: "if" | "choose" | "each" }>;

export const DURATION_TEXTS: Record<Duration, string> = {
  battle: "for the rest of the battle",
  turn: "for the rest of the turn",
  "next-turn": "until the end of your next turn",
};
/** With a pick or a count of this many, any number is meant. */
const ANY_NUMBER = 20;

const SWAY_TEXTS: Record<Sway, (amount: string, total: string) => string> = {
  bonus: (amount, total) => `add ${amount} to ${total}`,
  factor: (amount) => `multiply its result by ${amount}`,
  "extra-draws": (amount) => `add ${amount} destiny to your total against it`,
  "free-pick": () => "let its player pick the card that it falls on",
};

function changeText(by: number, thing: string): string {
  return by < 0 ? `subtract ${-by} from ${thing}` : `add ${by} to ${thing}`;
}

export function boostsText(
  scope: Scope,
  boosts: readonly Given<"boost">[],
  of: Selector = { named: "target" },
): string {
  const changes = boosts.map(({ stat, by }) => `${CARD_STAT_TEXTS[stat]} ${signed(by)}`);
  return `give ${cardsPhrase(scope, of)} ${series(changes, "and")} ${DURATION_TEXTS.turn}`;
}

function drawDeed(scope: Scope, { as, who, count = 1, ifFailed = 0 }: Given<"draw-destiny">): Deed {
  const { text: name } = referentOf(scope, as);
  const text = words(
    "draw",
    count === 1 ? "destiny" : amountPhrase(scope, count, "destiny"),
    name.length === 1 && `(${name})`,
    ifFailed > 0 && `(counting ${ifFailed} if none is drawn)`,
  );
  return { text, actor: who };
}

function pickDeed(scope: Scope, operation: Given<"pick">): Deed {
  const { as, from, who, upTo, atLeast, count, while: conditions } = operation;
  const noun = countNoun(scope, from);
  const most = upTo ?? count ?? 1;
  const several = words(noun.side === "own" && "of", many(noun, "or"));
  const number = valuePhrase(scope, most);
  const picks = ((): string => {
    if (most === 1) return one(noun);
    if (atLeast === ANY_NUMBER) return `all ${words(noun.side === "own" && "of", many(noun))}, one by one`;
    if (upTo === ANY_NUMBER) return `${atLeast ?? "one"} or more ${several}`;
    if (atLeast === undefined && isEqual(upTo, OWN_FORCE))
      return `${many(noun, "or")}, no more than you have Force to use`;
    if (atLeast !== undefined) return `${many(noun, "or")}, at least ${atLeast} and up to ${number}`;
    if (isBrief(scope, most)) return words(upTo !== undefined && "up to", number, several);
    return `${many(noun, "or")}, ${upTo === undefined ? "as many as" : "up to"} ${number}`;
  })();
  const { text: name } = referentOf(scope, as);
  // Its conditions are asked of one card at a time.
  const { isPlural } = referentOf(scope, as);
  const terms =
    conditions &&
    conditionsPhrase(isPlural ? naming(scope, [[as, { text: "that card" }]]) : scope, conditions);
  const isTitled = !name.startsWith("the chosen ") && scope.names.has(as);
  return {
    text: words("choose", picks, isTitled && `as ${name}`) + (terms ? `, but only if ${terms}` : ""),
    actor: who,
    isApart: true,
  };
}

function retrieveDeed(scope: Scope, { who, amount, cards, mandatory }: Given<"retrieve">): Deed {
  const upTo = mandatory ? "" : "up to ";
  const noun = cards && nounOf(scope.lexicon, cards);
  if (amount === "destiny")
    return {
      text: `draw destiny and retrieve ${noun ? `${upTo}that many ${many(noun, "or")}` : "that much Force"}`,
      actor: who,
    };
  if (!noun) return { text: `retrieve ${amountPhrase(scope, amount, "Force")}`, actor: who };
  const text =
    amount === 1 ? one(noun) : `${upTo}${amountPhrase(scope, amount, bare(noun), many(noun, "or"))}`;
  return { text: `retrieve ${text}`, actor: who };
}

function rememberText(scope: Scope, { as, of, value, forGame }: Given<"remember">): string {
  const { text: name } = referentOf(scope, as);
  if (scope.absent?.some((count) => isEqual(count, of))) return `forget ${name}`;
  if (of) {
    const noun = countNoun(scope, of);
    const where = "locations" in of && of.locations.is === undefined ? of.locations.named : undefined;
    const anchor = where === undefined ? undefined : referentOf(scope, where);
    const thing = anchor && !anchor.isPlace ? `the location of ${anchor.text}` : each(noun);
    return name === "the target" ? `target ${thing}` : `remember ${thing} as ${name}`;
  }
  if (value === undefined) return `note that ${conditionsPhrase(scope, [{ fact: as }])}`;
  const [first, gain, more] = typeof value === "object" && "sum" in value ? value.sum : [];
  if (first === as && gain !== undefined && more === undefined)
    return `add ${valuePhrase(scope, gain)} to ${name}${forGame ? ", which it keeps for the whole game" : ""}`;
  return words(`let ${name} be ${valuePhrase(scope, value)}`, forGame && "for the rest of the game");
}

/** A card that stays on its host, but in another of its ways. */
export function isTakingEffect(operation: Operation): boolean {
  return operation.op === "attach" && operation.of?.is === "self" && operation.to.is === "host";
}

function attachText(scope: Scope, cards: string, operation: Given<"attach">): string {
  const { of, to, way } = operation;
  if (!isTakingEffect(operation))
    return words(of?.is === "aboard" ? `move ${cards} onto` : `put ${cards} on`, cardsPhrase(scope, to, one));
  const next = way === undefined ? undefined : scope.card?.attach?.[way];
  return next && !next.later
    ? `treat this card as deployed on ${cardsPhrase(scope, next.to, one)} instead`
    : "let this card take effect";
}

function loseText(cards: string, { to, of }: Given<"lose-card">): string {
  if (to === "stack") return `stack ${cards} on this card`;
  if (to === "out") return `put ${cards} out of play`;
  const isOwn = of?.is === "self" && of.from === undefined;
  return isOwn && !to ? `lose ${cards}` : `send ${cards} to the ${to ? "Used" : "Lost"} Pile`;
}

function stealDeed(scope: Scope, cards: string, { by, thief, toHand }: Given<"steal">): Deed {
  if (toHand) return { text: `take ${cards} into ${by === "opponent" ? "their" : "your"} hand`, actor: by };
  return {
    text: words("steal", cards, thief !== undefined && `with ${referentOf(scope, thief).text}`),
    actor: by,
  };
}

function tell(scope: Scope, operation: Plain): Deed | string {
  const called = (name: string): string => referentOf(scope, name).text;
  const target = called("target");
  const cards =
    "of" in operation && operation.op !== "remember" && operation.of
      ? cardsPhrase(scope, operation.of)
      : target;
  const kind = (traits: Traits): string => one(nounOf(scope.lexicon, traits));
  switch (operation.op) {
    case "boost":
      return boostsText(scope, [operation], operation.of);
    case "bar":
      return `keep ${cards} from moving or battling this turn`;
    case "bench":
      return `keep ${cards} from battling this turn`;
    case "exclude":
      return `exclude ${cards} from the battle`;
    case "afflict":
      return { asleep: `put ${cards} to sleep`, ionized: `ionize ${cards}`, off: `switch ${cards} off` }[
        operation.what
      ];
    case "cure":
      return { asleep: `wake ${cards}`, ionized: `repair ${cards}`, off: `switch ${cards} on` }[
        operation.what
      ];
    case "disarm":
    case "hit":
    case "forfeit":
      return `${operation.op} ${cards}`;
    case "restore":
      return `undo the hit on ${cards}`;
    case "capture":
      return { text: `capture ${cards}`, actor: operation.by };
    case "release":
      return words("release", cards, operation.to !== undefined && `to ${called(operation.to)}`);
    case "steal":
      return stealDeed(scope, cards, operation);
    case "go-undercover":
      return `send ${cards} undercover`;
    case "break-cover":
      return `break the cover of ${cards}`;
    case "return-to-hand":
      return `return ${cards} to its owner's hand`;
    case "lose-card":
      return words(loseText(cards, operation), operation.outright && "at once");
    case "attach":
      return attachText(scope, cards, operation);
    case "transport":
      return words("move", cards, `to ${called(operation.to)}`, operation.regular && "as a regular move");
    case "relocate":
      return `${operation.walks ? "walk" : "move"} ${target} ${isJustHere(operation.to) ? "to this location" : atPhrase(scope, operation.to, "to")} for free, as its regular move`;
    case "react":
      return `move ${target} there as a react, at the usual cost`;
    case "move-away":
      return `move ${cards} away at the usual cost`;
    case "drive-off":
      return `make ${cards} move away for free or be lost`;
    case "test-ability":
      return `draw destiny, and go on only if it is more than the ability of ${target}`;
    case "fire":
      return words(
        `fire ${target}${operation.adding ? `, adding ${operation.adding} to each draw` : ""}`,
        `(what it hits is lost at once${operation.seekers === undefined ? "" : `, and a seeker can be shot at defense value ${operation.seekers}`})`,
      );
    case "fire-together":
      return `fire two or more of ${cardsPhrase(scope, operation.of, (noun) => many(noun, "or"))} at ${target}, each with the total of all their draws`;
    case "add-to-shot":
      return changeText(operation.by, "each of that weapon's draws");
    case "retarget":
      return `turn the shot on ${target}`;
    case "add-draws":
      return `add ${operation.by} battle destiny`;
    case "multiply-damage": {
      const damage = operation.onlyOpponents ? "your opponent's battle damage" : "the loser's battle damage";
      if (operation.by === 2 || operation.by === 3)
        return `${operation.by === 2 ? "double" : "triple"} ${damage}`;
      return `multiply ${damage} by ${valuePhrase(scope, operation.by)}`;
    }
    case "set-battle-destiny":
      return `set ${possessive(operation.whose)} total battle destiny to ${valuePhrase(scope, operation.to)}`;
    case "close-battle":
      return `keep every ${bare(nounOf(scope.lexicon, operation.to))} out of the battle`;
    case "start-battle":
      return words(
        `start a battle between just ${series(
          operation.among.map((of) => cardsPhrase(scope, of, many)),
          "and",
        )}`,
        operation.draws !== undefined && `(you add ${operation.draws} battle destiny)`,
      );
    case "cancel-battle":
      return "cancel the battle";
    case "cancel-damage":
      return "cancel the battle damage that you still owe";
    case "add-to-drain":
      return changeText(operation.by, "the drain");
    case "add-to-destiny":
      return changeText(operation.by, "that draw");
    case "cancel":
      return `cancel ${scope.occasion?.answered ?? "it"}`;
    case "redraw":
      return "cancel the draw and draw again";
    case "instead":
      return "stop that loss";
    case "grab":
      return "stack the Interrupt on this card";
    case "sway":
      return SWAY_TEXTS[operation.how](
        valuePhrase(scope, operation.by),
        scope.occasion?.swayed ?? "its total",
      );
    case "overlook":
      return `have that Interrupt ignore ${cards}`;
    case "spend-interrupt":
      return `send ${scope.occasion?.spent ?? "the Interrupt"} to the ${capitalised(operation.to)} Pile`;
    case "await-responses":
      return { text: "your opponent may respond at this point", isStatement: true };
    case "lose-force": {
      const { amount, per, who } = operation;
      return {
        text: words("lose", amountPhrase(scope, amount, "Force"), per && perPhrase(scope, per)),
        actor: who,
      };
    }
    case "reduce-loss":
      return "use X Force to lose X less";
    case "raise-loss":
      return `add ${valuePhrase(scope, operation.by)} to the loss`;
    case "borrow":
      return `take the next ${amountPhrase(scope, operation.amount, "Force")} that you use from your opponent's Force Pile`;
    case "retrieve":
      return retrieveDeed(scope, operation);
    case "move-cards":
      return moveCardsDeed(scope, operation);
    case "deploy-from-reserve":
      return words("deploy", kind(operation.cards), operation.here && "here", "from your Reserve Deck");
    case "deploy-from":
      return words(
        `deploy ${kind(operation.cards)} from ${operation.pile === "hand" ? "your hand" : "the stack on this card"}`,
        operation.free && "for free",
      );
    case "deploy-this":
      return words("deploy this card", operation.here && "there", "(it deploys at no other time)");
    case "deploy-revealed":
      return `reveal ${amountPhrase(scope, operation.amount, "card", "cards")} from the top of your Reserve Deck, deploy any characters, starships, vehicles, weapons and devices among them for free, and lose the rest`;
    case "revive":
      return `return ${called("subject")} to that site, where it does not battle again this turn`;
    case "insert":
      return "shuffle this card into your opponent's Reserve Deck";
    case "peek": {
      const { whose, amount } = operation;
      const pile = whose ? pilePhrase(possessive(whose), "reserve") : "the pile that it shuffled";
      if (amount === 1) return `look at the top card of ${pile}`;
      const count = amountPhrase(scope, amount, "card", "cards");
      return isBrief(scope, amount)
        ? `look at the top ${count} of ${pile}`
        : `look at ${count}, from the top of ${pile}`;
    }
    case "look":
      return `look through ${pilePhrase(possessive(operation.whose), operation.pile)}`;
    case "shuffle":
      return `shuffle ${operation.whose ? pilePhrase(possessive(operation.whose), operation.pile ?? "reserve") : "that pile again"}`;
    case "shuffle-a-pile":
      return "shuffle any Reserve Deck, Used Pile or Lost Pile";
    case "recycle-hand":
      return "put cards from your hand on your Used Pile";
    case "reveal":
      return "reveal the top card of your Reserve Deck";
    case "guess-card":
      return "guess a card type and reveal a random card from your opponent's hand, which is lost if you were right";
    case "ask-about-hand":
      return "ask whether your opponent holds a card of some type or title (they answer truly or lose 1 Force)";
    case "draw-destiny":
      return drawDeed(scope, operation);
    case "let": {
      const [name, value] = [called(operation.as), valuePhrase(scope, operation.value)];
      const [first, change] =
        typeof operation.value === "object" && "sum" in operation.value ? operation.value.sum : [];
      if (first === operation.as && typeof change === "number" && isBrief(scope, operation.value))
        return changeText(change, name);
      const isDraw = typeof operation.value === "string" && referentOf(scope, operation.value).isDraw;
      return {
        text:
          name.length === 1
            ? words(`let ${name} be ${value}`, isDraw && "(0 if it fails)")
            : `${name} is ${value}`,
        isStatement: true,
      };
    }
    case "number":
      return `choose a number ${called(operation.as)} from ${operation.least} to ${valuePhrase(scope, operation.most)}`;
    case "pick":
      return pickDeed(scope, operation);
    case "remember":
      return rememberText(scope, operation);
    case "note":
      return { text: `this card counts as ${markPhrase(operation.text)}`, isStatement: true };
    case "lasting":
      return {
        text: `${DURATION_TEXTS[operation.until]}, ${standingText(scope, operation.effect)}`,
        isStatement: true,
      };
    case "procedure":
      return PROCEDURE_TEXTS[operation.name]
        .map((text, index) => (index > 0 ? capitalised(text) : text))
        .join(". ");
  }
}

export function deedOf(scope: Scope, operation: Plain): Deed {
  // "Free to move to the site" would be misread.
  if ((operation.op === "transport" || operation.op === "attach") && operation.of?.state?.join() === "mobile")
    return {
      text: `${deedOf(scope, { ...operation, of: omit(operation.of, ["state"]) }).text}, if it is free to move`,
    };
  const told = tell(scope, operation);
  return typeof told === "string" ? { text: told } : told;
}
