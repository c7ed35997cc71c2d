import { isEqual } from "es-toolkit";
import { SIDE_NAMES, type Attachment, type Card, type Shot } from "../format.ts";
import { operationsIn } from "../program.ts";
import { sentence, series, signed, withArticle, words } from "./english.ts";
import { nounOf, one } from "./nouns.ts";
import { isTakingEffect } from "./operation-text.ts";
import type { Scope } from "./scope.ts";
import { cardsPhrase } from "./selections.ts";
import { standingText } from "./standing-text.ts";

// What a card deploys on, and how it fires.

const SEATS = { "nav computer": "an astromech", "permanent pilot": "a pilot" };

function grantText({ lexicon }: Scope, tag: string): string {
  if (tag === "nighttime") return "it is night at the sites of that planet";
  const { role, text } = lexicon.word(tag);
  if (role === "feature") return `its host gains ${text}`;
  return `its host counts as ${role === "noun" ? withArticle(text) : text}`;
}

function changesOf(scope: Scope, attachment: Attachment): string[] {
  const { strips, grants, silences, turns, addsIcons, expands, effects = [] } = attachment;
  const icons =
    addsIcons &&
    (["light", "dark"] as const)
      .filter((side) => addsIcons[side] > 0)
      .map((side) => `${addsIcons[side]} ${SIDE_NAMES[side]}`);
  return [
    strips && `its host loses its ${strips}, and gains a seat for ${SEATS[strips]}`,
    grants !== undefined && grantText(scope, grants),
    turns && "it turns the location, so that each side has the other's Force icons and effects",
    !!icons?.length && `it adds Force icons there: ${series(icons, "and")}`,
    expands && "your side's effects of that site also work at the adjacent sites",
    silences && "its host's own effects are switched off",
    ...effects.map((effect) => standingText(scope, effect)),
  ].filter((change) => typeof change === "string");
}

/** What a card deploys on, and what it does there. */
export function attachmentsText(scope: Scope, { attach = [] }: Card): string[] {
  const ways = attach
    .filter(({ later }) => !later)
    .map((way) => ({ host: `on ${cardsPhrase(scope, way.to, one)}`, changes: changesOf(scope, way) }));
  const [first] = ways;
  const told =
    first && ways.every(({ changes }) => isEqual(changes, first.changes))
      ? [{ ...first, host: ways.map(({ host }) => host).join(", or ") }]
      : ways;
  return told.map(({ host, changes }, index) =>
    [`${index === 0 ? "deploys" : "or else it deploys"} ${host}`, ...changes].map(sentence).join(" "),
  );
}

/** What a card does once one of its actions has moved it on. */
export function laterText(scope: Scope, { attach = [], effects = [] }: Card): string[] {
  const staysPut = effects.some(
    (effect) => effect.kind === "action" && operationsIn(effect).some(isTakingEffect),
  );
  return attach
    .filter(({ later }) => later)
    .flatMap((way) => {
      const [first, ...rest] = changesOf(scope, way);
      const lead = staysPut ? "once it has taken effect" : `once it is on ${cardsPhrase(scope, way.to, one)}`;
      return first === undefined ? [] : [`${lead}: ${first}`, ...rest].map(sentence).join(" ");
    });
}

export function shotText({ lexicon }: Scope, { subtype }: Card, shot: Shot): string {
  const { cost, draws, only = {}, add = [], harmless, early, repeats, seekers } = shot;
  const { at = [subtype === "starship" ? "starship" : "character"] } = shot;
  const prey = one(
    nounOf(
      lexicon,
      only.any ? { ...only, all: [...(only.all ?? []), ...at.slice(0, 1)] } : { ...only, any: at },
    ),
  );
  const bonuses = add.map(({ by, against }) =>
    words(signed(by), against && `against ${one(nounOf(lexicon, against))}`),
  );
  const draw = words(
    "draw",
    draws > 1 && `${draws}`,
    "destiny",
    bonuses.length > 0 && `(${bonuses.join(", ")})`,
  );
  return [
    `${early ? "as a battle starts, fires" : "fires"} at ${prey} for ${cost > 0 ? `${cost} Force` : "free"}: ${draw}`,
    !harmless && "it hits if the total is more than the target's defense value",
    seekers !== undefined && `it can also fire at a seeker, whose defense value is then ${seekers}`,
    repeats !== undefined && `it can fire again and again, for ${repeats} Force each time`,
  ]
    .filter((text) => typeof text === "string")
    .map(sentence)
    .join(" ");
}
