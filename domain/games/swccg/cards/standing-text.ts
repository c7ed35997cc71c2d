import { CARD_STATS, type Flag, type SideRule, type SideStat, type StandingEffect } from "./effects.ts";
import {
  atPhrase,
  capitalised,
  conditionsPhrase,
  each,
  one,
  perPhrase,
  placePhrase,
  possessive,
  selectorPhrase,
  signed,
  traitsPhrase,
  valuePhrase,
  words,
} from "./phrases.ts";

const FLAG_TEXTS: Record<Flag, string> = {
  "deploys-free": "deploys free",
  "cannot-move": "cannot move",
  "cannot-deploy": "cannot be deployed",
  "may-move": "may move, whatever its own card says",
  "moves-free": "moves free",
  "cannot-enter": "cannot arrive",
  "reacts-away": "may move away from a battle as a react",
  "double-power": "has double power",
  "counts-hands":
    "costs as much as Light has cards in hand, and forfeits for as much as Dark has. Its power is at least 1, and is the square root of the sum of π, 3 times Dark's lead in cards in hand and 2 times Dark's lead in Force icons",
  "no-battle-ability": "adds no ability toward battle destiny",
  "must-be-forfeited": "must be forfeited",
  "cannot-carry-weapons": "cannot carry weapons",
  "cannot-use-weapons": "cannot use weapons",
  "transfers-free": "gives and takes weapons for free",
  "fires-free": "fires free",
  "fires-adjacent": "can also fire at an adjacent site",
  "fires-twice": "may fire each weapon twice in a battle, apart or adding the draws up, with each draw -1",
  "cannot-be-stolen": "cannot be stolen",
  sheltered: "cannot be targeted by your opponent to be stolen, hit, lost or captured",
  "makes-unique": "makes each interrupt of a title that is stacked here unique",
  "taxes-copies":
    "takes each further interrupt of that title onto its stack, and makes it cost 1 more for each card there",
  "any-number-of-weapons": "uses any number of weapons",
  "any-number-of-devices": "uses any number of devices",
  "hits-reset-forfeit": "resets to 0 the forfeit of a character that it hits",
  "salvaged-when-hit": "goes to the Used Pile if lost when hit",
  "reacts-by-moving": "may move to a battle or Force drain as a react",
  silenced: "has its effects switched off",
  "both-pay": "deploys only if your opponent uses its cost in Force too",
  "deploys-for-one": "deploys for 1 Force, which only you use",
  doubled: "has every printed number doubled",
  "absorbs-losses":
    "stays when it is forfeited, unless it is hit, and gives up only as much forfeit value as is owed",
  "forfeits-from-hand":
    "lets you forfeit characters and starships from your hand when you have lost a battle",
  "drains-from-reserve": "makes your opponent pay from their Reserve Deck, while they can, for a Force drain",
};

const SIDE_STAT_TEXTS: Record<SideStat, string> = {
  "total-power": "your total power is",
  "force-drain": "your Force drain is",
  generation: "your Force generation is",
  "battle-destiny": "each of your battle destiny draws is",
  "ability-needed": "the ability needed for your battle destiny is",
  "minimum-draws": "your battle destiny draws number at least",
  "weapon-destiny": "each of your weapon destiny draws is",
  "total-battle-destiny": "your total battle destiny is",
  "power-draws": "your destiny draws to power only are",
  attrition: "your attrition against the other side is",
  "battle-ability": "your ability toward battle destiny is",
  "total-ability": "your total ability is",
  "control-ability": "the ability needed for your control is",
  "battle-cost": "your cost to start a battle is",
  "drain-cost": "your cost to Force drain is",
  "entry-cost": "your cost to move a character in is",
  "attack-run": "your Attack Run total is",
  "primary-ignition": "your Commence Primary Ignition total is",
};

const RULE_TEXTS: Record<SideRule, string> = {
  "cannot-activate": "your Force cannot be activated",
  "needs-no-presence": "your cards deploy without a Force icon or presence",
  "no-generation": "your icons generate no Force",
  "losses-halved": "your Force losses are halved, rounding up",
  "losses-halved-down": "your Force losses are halved, rounding down",
  "lost-pile-face-down": "your Lost Pile is face down, and nobody sees what goes there from Life Force",
  "borrows-force": "your costs in your own turn can be paid from the other Force Pile",
  "power-doubled": "your total power before destiny is doubled",
  "no-attrition": "your cards suffer no attrition",
  "no-primary-ignition": "your Superlaser cannot fire at a planet",
};

function mainClause(effect: StandingEffect): string {
  if (effect.kind === "deploy-react") {
    const subject = effect.cards === "self" ? "this card" : `your ${traitsPhrase(effect.only ?? {})}s`;
    const discount = effect.free
      ? "for free, with its pilot,"
      : effect.discount
        ? `for ${effect.discount} less`
        : "";
    return words(subject, "may deploy as a react", discount, "to", one(placePhrase(effect.to)));
  }
  if (effect.kind === "flag")
    return words(each(selectorPhrase(effect.of)), FLAG_TEXTS[effect.flag], effect.at && atPhrase(effect.at));
  if (effect.kind === "immunity") {
    return words(
      each(selectorPhrase(effect.of)),
      "is immune to attrition",
      effect.below !== undefined && `below ${effect.below}`,
      effect.exactly !== undefined && `of exactly ${effect.exactly}`,
    );
  }
  if (effect.kind === "rule")
    return words(
      RULE_TEXTS[effect.rule].replace("your", possessive(effect.whose ?? "own")),
      effect.at && atPhrase(effect.at),
    );
  if (effect.kind === "protect")
    return `${each(selectorPhrase(effect.of))} is immune to ${effect.from.map(capitalised).join(" and ")}`;
  if (effect.kind === "reset")
    return `${each(selectorPhrase(effect.of))} has ${effect.stats.join(" and ")} fixed at ${valuePhrase(effect.to)}`;
  const per = effect.per !== undefined && perPhrase(effect.per);
  if (effect.kind === "adjust") {
    const amount = effect.stat === "minimum-draws" ? `${effect.by}` : signed(effect.by);
    return words(
      SIDE_STAT_TEXTS[effect.stat].replace("your", possessive(effect.whose ?? "own")),
      amount,
      effect.at && atPhrase(effect.at),
      per,
      effect.cumulative && "for each copy of this card",
    );
  }
  const changes = CARD_STATS.flatMap((stat) =>
    effect.by[stat] === undefined ? [] : [`${stat.replace("-", " ")} ${signed(effect.by[stat])}`],
  );
  return words(each(selectorPhrase(effect.of)), "has", changes.join(", "), per);
}

export function standingText(effect: StandingEffect): string {
  return words(mainClause(effect), effect.while && `while ${conditionsPhrase(effect.while)}`);
}
