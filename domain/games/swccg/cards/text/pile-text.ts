import { isEqual } from "es-toolkit";
import type { Operation } from "../operations.ts";
import type { Party } from "../selection.ts";
import { many, type Noun, nounOf, one, bare, followedBy } from "./nouns.ts";
import { pilePhrase, possessive, type Scope } from "./scope.ts";
import { cardsPhrase } from "./selections.ts";
import { amountPhrase, isBrief, valuePhrase } from "./values.ts";
import { words } from "./english.ts";

// How cards go from one pile to another.

type MoveCards = Extract<Operation, { op: "move-cards" }>;

/** Something to do, as an order: "lose 2 Force". In your opponent's, their things are "their". */
export interface Deed {
  readonly text: string;
  readonly actor?: Party;
  /** It is a statement, and no order. */
  readonly isStatement?: boolean;
  /** It has a sentence to itself. */
  readonly isApart?: boolean;
}

function kindOf(scope: Scope, { cards = {}, destiny }: MoveCards): Noun {
  const noun = nounOf(scope.lexicon, cards);
  return followedBy(noun, destiny !== undefined && `whose destiny equals ${valuePhrase(scope, destiny)}`);
}

/** The moves that the game has a word for. */
function ownWordFor(scope: Scope, operation: MoveCards): string | undefined {
  const { from, to, which, amount = 1, cards, destiny, into, notActivated } = operation;
  if (cards ?? destiny ?? into ?? notActivated) return undefined;
  const [force, count] = [
    amountPhrase(scope, amount, "Force"),
    amountPhrase(scope, amount, "random card", "random cards"),
  ];
  if (which === "top" && from === "reserve" && to === "force") return `activate ${force}`;
  if (which === "top" && from === "force" && to === "used") return `use ${force}`;
  if (which === "all" && from === "force" && to === "used") return "use the whole Force Pile";
  return which === "random" && from === "lost" && to === "used" ? `retrieve ${count}` : undefined;
}

function pickedPhrase(scope: Scope, operation: MoveCards, source: string): string {
  const { which, amount = 1, cards, optional } = operation;
  const noun = kindOf(scope, operation);
  const amounted = (): string => amountPhrase(scope, amount, bare(noun), many(noun));
  switch (which) {
    case "top":
      if (amount === 1) return `the ${cards ? "topmost" : "top"} ${bare(noun)} of ${source}`;
      return isBrief(scope, amount)
        ? `the top ${amounted()} of ${source}`
        : `${amounted()} from the top of ${source}`;
    case "random":
      return amount === 1
        ? `a random ${bare(noun)} from ${source}`
        : `${amounted()}, picked at random from ${source},`;
    case "all":
      return `every ${bare(noun)} from ${source}`;
    case "duplicates":
      return `every card in ${source} that has a duplicate there`;
    case "chosen":
      return `${one(noun)} from ${source}${optional ? ", if you wish," : ""}`;
    case "subject":
      return `${cardsPhrase(scope, { named: "subject" })} from ${source}`;
  }
}

export function moveCardsDeed(scope: Scope, operation: MoveCards): Deed {
  const { whose, from, to, which, on = { is: "self" }, into = whose, cards, destiny, amount } = operation;
  const word = ownWordFor(scope, operation);
  if (word !== undefined) return { text: word, actor: whose };
  const holder = cardsPhrase(scope, on, one);
  const pile = from === "stack" ? `the stack on ${holder}` : pilePhrase(possessive(whose), from);
  const isSearch =
    from !== "stack" &&
    (from !== "hand" || whose === "opponent") &&
    (which === "chosen" || which === "duplicates" || (which === "all" && (cards ?? destiny) !== undefined));
  const picked = pickedPhrase(scope, operation, isSearch ? "it" : pile);
  const owner = into === "own" ? "your" : whose === "own" ? possessive(into) : "their";
  const search = isSearch && `look through ${pile} and`;
  const [size, less] =
    typeof amount === "object" && "sum" in amount && amount.sum.length === 2 ? amount.sum : [];
  if (
    which === "random" &&
    to !== "stack" &&
    to !== "out" &&
    isEqual(size, { size: from, whose }) &&
    typeof less === "number" &&
    less < 0
  )
    return { text: `move random cards from ${pile} to ${pilePhrase(owner, to)} until ${-less} are left` };
  if (to === "stack") return { text: words(search, `stack ${picked} on ${holder}`) };
  if (to === "out") return { text: words(search, `put ${picked} out of play`) };
  const [verb, link] = to === "hand" && into === "own" ? ["take", "into"] : ["move", "to"];
  return { text: words(search, verb, picked, link, pilePhrase(owner, to)) };
}
