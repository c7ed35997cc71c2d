import type { Branch, Operation } from "./operations.ts";
import {
  amountPhrase,
  capitalised,
  conditionsPhrase,
  countPhrase,
  each,
  namePhrase,
  one,
  perPhrase,
  pilePhrase,
  placePhrase,
  possessive,
  respelt,
  selectorPhrase,
  signed,
  traitsPhrase,
  valuePhrase,
  words,
} from "./phrases.ts";
import type { Selector } from "./selection.ts";
import { standingText } from "./standing-text.ts";

type Given<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;

const DURATIONS = {
  battle: "for the rest of the battle",
  turn: "for the rest of the turn",
  "next-turn": "until the end of your next turn",
};

const SET_PIECE_TEXTS = {
  "attack-run": "make an Attack Run",
  "primary-ignition": "fire the Superlaser at the planet that the Death Star orbits",
  "rearrange-sites": "put the Death Star's interior sites in any order",
};

function moveCardsText({ whose, from, to, which, amount = 1, cards }: Given<"move-cards">): string {
  const source = pilePhrase(whose, from);
  const make = (deed: string): string => (whose === "own" ? deed : `make your opponent ${deed}`);
  if (which === "top" && from === "reserve" && to === "force")
    return make(`activate ${amountPhrase(amount, "Force")}`);
  if (which === "top" && from === "force" && to === "used")
    return make(`use ${amountPhrase(amount, "Force")}`);
  const kind = traitsPhrase(cards ?? {});
  const picked = {
    top: `${amountPhrase(amount, kind, `${kind}s`)} from the top of ${source}`,
    random: `${amountPhrase(amount, kind, `${kind}s`)} at random from ${source}`,
    all: `every ${kind} in ${source}`,
    duplicates: "every card of which it has two or more",
    chosen: `${one(kind)} of your choice from ${source}`,
    subject: `that card from ${source}`,
  }[which];
  const look = which === "duplicates" && `look at ${source} and`;
  if (to === "hand") return words(look, `take ${picked} into ${whose === "own" ? "your" : "their"} hand`);
  return words(
    look,
    `put ${picked} ${to === "out" ? "out of play" : `on ${pilePhrase(whose, to).replace("your opponent's", "their")}`}`,
  );
}

function branchText(branch: Branch, target: string): string {
  const deeds = branch.do.every(({ op }) => op === "note") ? undefined : sequenceText(branch.do, target);
  return words(
    deeds ?? (branch.do.length > 0 ? branch.label : undefined) ?? "do nothing",
    branch.while && `(if ${conditionsPhrase(branch.while)})`,
  );
}

function chooseText({ who = "own", options }: Given<"choose">, target: string): string {
  const [first, second] = options;
  if (first && options.length === 2 && second?.do.length === 0) {
    return `${who === "own" ? "you may" : "your opponent may have you"} ${branchText(first, target)}`;
  }
  return `${who === "own" ? "either" : "as your opponent chooses, either"} ${options.map((option) => branchText(option, target)).join(", or ")}`;
}

function drawText({ as, who = "own", count = 1, matching, ifFailed }: Given<"draw-destiny">): string {
  const draws = `${who === "own" ? "draw" : "have your opponent draw"} ${count === 1 ? "destiny" : amountPhrase(count, "destiny")}`;
  if (matching !== undefined)
    return `${draws} and count each that equals ${valuePhrase(matching)} (${namePhrase(as)})`;
  return `${draws} (${words(namePhrase(as), ifFailed !== undefined && `or ${ifFailed} if none is drawn`)})`;
}

function operationText(operation: Operation, target: string): string {
  const cards = ({ of }: { readonly of?: Selector }): string => (of ? each(selectorPhrase(of)) : target);
  switch (operation.op) {
    case "boost":
      return `${operation.stat.replace("-", " ")} ${signed(operation.by)}`;
    case "bar":
      return `keep ${cards(operation)} from moving or battling this turn`;
    case "exclude":
      return `exclude ${cards(operation)} from the battle`;
    case "bench":
      return `keep ${cards(operation)} from battling this turn`;
    case "afflict":
      return {
        asleep: `put ${cards(operation)} to sleep`,
        ionized: `ionize ${cards(operation)}`,
        off: `switch ${cards(operation)} off`,
      }[operation.what];
    case "cure":
      return {
        asleep: `wake ${cards(operation)}`,
        ionized: `repair ${cards(operation)}`,
        off: `switch ${cards(operation)} on`,
      }[operation.what];
    case "release":
      return words(
        `release ${cards(operation)}`,
        operation.to !== undefined && `to ${namePhrase(operation.to)}`,
      );
    case "attach":
      return `put ${cards(operation)} on ${one(selectorPhrase(operation.to))}`;
    case "move-away":
      return `move ${cards(operation)} away at the usual cost`;
    case "fire-together":
      return `fire ${cards(operation)} at ${target}, each with the total of all their draws`;
    case "add-to-shot":
      return `make each draw of that weapon ${signed(operation.by)}`;
    case "retarget":
      return `turn the shot on ${target}`;
    case "close-battle":
      return `keep every ${traitsPhrase(operation.to)} out of the battle`;
    case "start-battle":
      return words(
        `start a battle between ${operation.among.map((of) => each(selectorPhrase(of))).join(" and ")}`,
        operation.draws !== undefined && `and add ${operation.draws} battle destiny`,
      );
    case "grab":
      return "stack the interrupt here";
    case "instead":
      return "keep it from being lost";
    case "raise-loss":
      return `add ${valuePhrase(operation.by)} to the loss`;
    case "sway":
      return `give it ${operation.how.replace("-", " ")} of ${valuePhrase(operation.by)}`;
    case "overlook":
      return `make it overlook ${cards(operation)}`;
    case "borrow":
      return `take the next ${amountPhrase(operation.amount, "Force")} that you use from your opponent's Force Pile`;
    case "deploy-from":
      return words(
        `deploy ${one(traitsPhrase(operation.cards))} from ${pilePhrase("own", operation.pile)}`,
        operation.free && "for free",
      );
    case "deploy-this":
      return words("deploy this card", operation.here && "there");
    case "deploy-revealed":
      return `reveal the top ${valuePhrase(operation.amount)} of your Reserve Deck, deploy any characters, starships, vehicles, weapons and devices among them for free, and lose the rest`;
    case "shuffle":
      return `shuffle ${operation.whose ? pilePhrase(operation.whose, operation.pile ?? "reserve") : "that pile again"}`;
    case "reveal":
      return `reveal the top card of your Reserve Deck (${namePhrase(operation.as)} is 1 if it is ${one(traitsPhrase(operation.cards))})`;
    case "ask-about-hand":
      return "ask whether your opponent holds a card of some type or title, which they answer truly or lose 1 Force";
    case "insert":
      return "shuffle this card into your opponent's Reserve Deck";
    case "revive":
      return "bring it back to that site, where it does not battle again this turn";
    case "number":
      return `choose ${namePhrase(operation.as)} from ${operation.least} to ${valuePhrase(operation.most)}`;
    case "remember":
      if (operation.of) return `remember ${one(countPhrase(operation.of))} as ${namePhrase(operation.as)}`;
      return operation.value === undefined
        ? `note that ${operation.as}`
        : `let ${namePhrase(operation.as)} be ${valuePhrase(operation.value)} from now on`;
    case "procedure":
      return SET_PIECE_TEXTS[operation.name];
    case "disarm":
    case "hit":
    case "forfeit":
    case "capture":
      return `${operation.op} ${cards(operation)}`;
    case "restore":
      return `restore ${cards(operation)}, so that it is no longer hit`;
    case "go-undercover":
      return `make ${cards(operation)} an undercover spy`;
    case "break-cover":
      return `break the cover of ${cards(operation)}`;
    case "steal":
      return operation.by === "opponent" ? `give ${cards(operation)} to them` : `steal ${cards(operation)}`;
    case "transport":
      return `transport ${cards(operation)} to ${namePhrase(operation.to)}`;
    case "fire":
      return `fire ${target}${operation.adding ? `, adding ${operation.adding} to each of its draws` : ""}, and make what it hits lost at once`;
    case "drive-off":
      return `make ${cards(operation)} move away free or be lost`;
    case "return-to-hand":
      return `return ${cards(operation)} to hand with all that it carries`;
    case "lose-card":
      return `put ${cards(operation)} ${{ lost: "on the Lost Pile", used: "on the Used Pile", out: "out of play", stack: "on this card" }[operation.to ?? "lost"]}`;
    case "relocate":
      return `move ${target} free to ${one(placePhrase(operation.to))} as its regular move`;
    case "test-ability":
      return `draw destiny above the ability of ${target}`;
    case "add-draws":
      return `add ${operation.by} battle destiny`;
    case "multiply-damage":
      return `multiply the loser's battle damage by ${valuePhrase(operation.by)}${operation.onlyOpponents ? " if you win" : ""}`;
    case "add-to-drain":
      return `add ${operation.by} to the drain`;
    case "add-to-destiny":
      return operation.by < 0
        ? `subtract ${-operation.by} from that draw`
        : `add ${operation.by} to that draw`;
    case "set-battle-destiny":
      return `set ${possessive(operation.whose)} total battle destiny to ${valuePhrase(operation.to)}`;
    case "cancel":
      return "cancel it";
    case "cancel-battle":
      return "cancel the battle";
    case "cancel-damage":
      return "cancel the battle damage that you still owe";
    case "redraw":
      return "cancel the draw and redraw";
    case "reduce-loss":
      return "use X Force to lose X less";
    case "lose-force":
      return words(
        operation.who === "own" ? "lose" : "make your opponent lose",
        amountPhrase(operation.amount, "Force"),
        operation.per && perPhrase(operation.per),
      );
    case "retrieve": {
      const kind = operation.cards ? `of ${traitsPhrase(operation.cards)}` : "Force";
      return operation.amount === "destiny"
        ? `draw destiny and retrieve up to that many ${kind}`
        : `${operation.who === "opponent" ? "have your opponent " : ""}retrieve ${amountPhrase(operation.amount, kind)}`;
    }
    case "deploy-from-reserve":
      return words(
        `deploy ${one(traitsPhrase(operation.cards))}`,
        operation.here && "here",
        "from your Reserve Deck, at its usual cost (if you cannot, your opponent sees that pile)",
      );
    case "peek":
      return `look at the top ${valuePhrase(operation.amount)} of ${operation.whose ? pilePhrase(operation.whose, "reserve") : "the shuffled pile"}`;
    case "look":
      return `look at ${pilePhrase(operation.whose, operation.pile)}`;
    case "guess-card":
      return "guess a card type and reveal a random card of your opponent's hand, which is lost if you were right";
    case "shuffle-a-pile":
      return "shuffle any Reserve Deck, Used Pile or Lost Pile";
    case "recycle-hand":
      return "put cards from your hand on your Used Pile";
    case "move-cards":
      return moveCardsText(operation);
    case "draw-destiny":
      return drawText(operation);
    case "let":
      return `let ${namePhrase(operation.as)} be ${valuePhrase(operation.value)}`;
    case "pick": {
      const kind = countPhrase(operation.from);
      const picks =
        operation.upTo === undefined
          ? one(kind)
          : `up to ${valuePhrase(operation.upTo)} of ${each(kind).replace(/^each/, "any")}`;
      return `${operation.who === "opponent" ? "have your opponent pick" : "pick"} ${picks} (${namePhrase(operation.as)})`;
    }
    case "if":
      return words(
        `if ${conditionsPhrase(operation.while)},`,
        sequenceText(operation.then, target),
        operation.else && `(otherwise ${sequenceText(operation.else, target)})`,
      );
    case "choose":
      return chooseText(operation, target);
    case "each":
      return `for ${each(selectorPhrase(operation.of)).replace(/^the/, "each of the")} (${namePhrase(operation.as)}), ${sequenceText(operation.do, target)}`;
    case "lasting":
      return `${DURATIONS[operation.until]}, ${standingText(operation.effect)}`;
    case "note":
      return `mark this card "${operation.text}"`;
    case "await-responses":
      return "let your opponent respond";
    case "spend-interrupt":
      return `put the interrupt on the ${capitalised(operation.to)} Pile`;
  }
}

function sequenceText(operations: readonly Operation[], target: string, link = " and "): string {
  const texts = operations.map((operation, index) => {
    const [before, after] = [operations[index - 1]?.op, operations[index + 1]?.op];
    const isNamedAlready = before === "test-ability";
    const text = operationText(operation, isNamedAlready ? "it" : target);
    if (operation.op !== "boost") return (before === undefined ? "" : isNamedAlready ? " to " : link) + text;
    const given = operation.of ? each(selectorPhrase(operation.of)) : target;
    const lead = before === undefined ? "" : before === "boost" ? ", " : link;
    return lead + words(before !== "boost" && `give ${given}`, text, after !== "boost" && "this turn");
  });
  return texts.join("");
}

/** `target` is what to call the action's target. */
export function describeOperations(operations: readonly Operation[], target: string): string {
  return respelt(sequenceText(operations, target, "; then "));
}
