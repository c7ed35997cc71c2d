import { isEqual, isSubsetWith, omit } from "es-toolkit";
import type { Effect } from "../effects.ts";
import { type Card, SIDE_NAMES } from "../format.ts";
import { actionText } from "./action-text.ts";
import { conditionsPhrase } from "./conditions.ts";
import { sentence, words } from "./english.ts";
import { attachmentsText, laterText, shotText } from "./equipment-text.ts";
import { CARD_RULE_TEXTS, CREATURE_TEXTS } from "./keyword-text.ts";
import type { Lexicon } from "./lexicon.ts";
import { cardNames } from "./naming.ts";
import { nounOf, one } from "./nouns.ts";
import { atPhrase } from "./places.ts";
import type { Scope } from "./scope.ts";
import { isCoveredBy } from "./simplify.ts";
import { type Company, immuneToPhrase, standingText } from "./standing-text.ts";

function scopeOf(lexicon: Lexicon, card: Card): Scope {
  return { lexicon, card, names: new Map(cardNames(card)) };
}

/** The same change for the other player. */
function isTwin(effect: Effect, other: Effect): boolean {
  const isOpposed = (one: Effect): boolean => "whose" in one && one.whose === "opponent";
  const rest = (one: Effect): unknown => ("whose" in one ? omit(one, ["whose"]) : one);
  return isOpposed(effect) !== isOpposed(other) && isEqual(rest(effect), rest(other));
}

/** Whether an effect changes further what an earlier one changes whenever it holds. */
function addsTo(effect: Effect, earlier: Effect): boolean {
  if (effect.kind !== "modify" || earlier.kind !== "modify" || earlier.for !== effect.for) return false;
  if (!isSubsetWith(effect.while ?? [], earlier.while ?? [], isEqual)) return false;
  const isShared = Object.keys(effect.by).some((stat) => stat in earlier.by);
  const { is, named, at, state, none } = earlier.of;
  const isSameCard =
    (is ?? named) !== undefined &&
    is !== "other" &&
    is === effect.of.is &&
    named === effect.of.named &&
    !(at ?? state ?? none);
  return (
    isShared &&
    (earlier.per === undefined || isEqual(earlier.per, effect.per)) &&
    (isSameCard || isEqual(effect.of, earlier.of))
  );
}

function effectText(scope: Scope, card: Card, effect: Effect, company: Company): string {
  return words(
    effect.for ? `${SIDE_NAMES[effect.for]}:` : card.type === "location" && "Each side:",
    effect.undercover && "While undercover:",
    effect.dormant && (card.attach ? "While its host is a captive or switched off:" : "While switched off:"),
    effect.kind === "action"
      ? actionText(scope, card, effect)
      : sentence(standingText(scope, effect, company)),
  );
}

/** A line for each effect. */
export function effectsText(lexicon: Lexicon, card: Card, effects: readonly Effect[]): string[] {
  const scope = scopeOf(lexicon, card);
  return effects.flatMap((effect, index) => {
    const twin = effects.findIndex((other) => isTwin(effect, other));
    return (twin >= 0 && twin < index) || effects.some((other) => isCoveredBy(effect, other))
      ? []
      : effectText(scope, card, effect, {
          isForBoth: twin >= 0,
          isFurther: effects.slice(0, index).some((earlier) => addsTo(effect, earlier)),
        });
  });
}

/** Where a card goes, and what its other fields say. */
function fieldsText(scope: Scope, card: Card): string[] {
  const { type, subtype, deploysTo, deployIf, staysAt, inside, carries, neverAboard, transit, stack } = card;
  const { lexicon } = scope;
  return [
    type === "effect" && !card.attach && "deploys on your side of the table",
    deploysTo && `deploys only ${atPhrase(scope, deploysTo, "to")}`,
    deployIf &&
      `deploys only if ${conditionsPhrase(scope, deployIf).replace(/^this card is /, "it would then be ")}`,
    staysAt && `can only ever be ${atPhrase(scope, staysAt)}`,
    inside && `deploys inside ${one(nounOf(lexicon, inside, "vehicle"))}`,
    inside &&
      `going in or out is a regular move, which is free for ${SIDE_NAMES[card.side]} and costs the other side 1 Force`,
    type === "location" &&
      card.keywords?.includes("nighttime") &&
      `it is always night ${inside ? "here" : "at the sites of this planet"}`,
    subtype === "sector" && card.planet !== undefined && `deploys only to ${card.planet}`,
    card.cloud &&
      "only starfighters come to this cloud sector. It lies between the system and its sites, and adds 1 to the cost of shuttling",
    subtype === "system" &&
      card.hyperspeed !== undefined &&
      `starts at parsec ${card.parsec}. In your move phase, you may use 1 Force to move it up to ${card.hyperspeed} ${card.hyperspeed === 1 ? "parsec" : "parsecs"}, to deep space or into orbit`,
    transit &&
      `docking bay transit from here costs Light ${transit.light} Force and Dark ${transit.dark} Force`,
    type === "starship" && card.permanentPilot === undefined && "needs a pilot",
    ...(type === "creature" ? CREATURE_TEXTS : []),
    carries && `can carry ${one(nounOf(lexicon, carries, "character"))}, who rides in the open`,
    card.ferries !== undefined &&
      `in place of its move, it can shuttle ${card.ferries === 1 ? "1 character" : `up to ${card.ferries} characters`} to or from its site for free`,
    card.capacity?.weapons !== undefined &&
      `can carry ${card.capacity.weapons} character weapons, but not use them`,
    neverAboard && `never goes aboard ${one(nounOf(lexicon, neverAboard, "vehicle"))}`,
    card.definesOwn && `its ${card.definesOwn} is fixed at 0 while its effects are switched off`,
    card.otherDestiny !== undefined &&
      `its destiny is ${card.destiny} or ${card.otherDestiny}, as its player chooses`,
    stack?.faceUp && "cards that are stacked on it lie face up",
    stack?.goesTo && "cards that are stacked on it go to the Used Pile when it is cancelled",
  ]
    .filter((text) => typeof text === "string")
    .map(sentence);
}

/** A card's rules, a line for each effect, made from its data alone. */
export function rulesText(lexicon: Lexicon, card: Card, keywords: ReadonlyMap<string, string>): string[] {
  const scope = scopeOf(lexicon, card);
  const lines = [
    ...attachmentsText(scope, card),
    ...fieldsText(scope, card),
    card.fire && shotText(scope, card, card.fire),
    ...effectsText(lexicon, card, card.effects ?? []),
    ...laterText(scope, card),
    card.subtype === "utinni" &&
      [...scope.names.values()].some(({ text }) => text === "the target") &&
      "It needs a target to deploy, and is lost if the target leaves the table.",
    ...(card.rules ?? []).map((rule) => CARD_RULE_TEXTS[rule]),
    ...(card.keywords ?? []).map((keyword) => keywords.get(keyword)),
    card.immuneTo && sentence(immuneToPhrase(scope, card.immuneTo)),
  ];
  return lines.filter((line) => typeof line === "string");
}
