import { attempt } from "es-toolkit";
import type { Catalog } from "../engine/catalog.ts";
import { digest } from "../engine/digest.ts";
import type { Game } from "../engine/game.ts";
import { canonicalJson, type Json } from "../engine/json.ts";
import { accepted, type Outcome, refused } from "../engine/outcome.ts";
import type { RulesPin } from "../match/match.ts";
import { quoted } from "../match/phrases.ts";

export interface NoRules {
  /** `missing` is the checker's lack; `forged` is the history's fault. */
  readonly kind: "missing" | "forged";
  readonly reason: string;
}

/** The rules that a match began with, with the extra card set that came with its history. */
export function pinnedRules(games: Catalog, pin: RulesPin, cardSet: unknown): Outcome<Game, NoRules> {
  const forged = (reason: string): Outcome<never, NoRules> => refused({ kind: "forged", reason });
  const [, pinned] = attempt(() => (cardSet === undefined ? undefined : digest(canonicalJson(cardSet))));
  if (pinned === null || pinned !== pin.cardSet) {
    return forged("the extra card set that comes with it is not the one that it pins");
  }
  const game = games.find(pin.game, pin.rules);
  if (!game) {
    const reason = `version ${pin.rules} of the rules of ${quoted(pin.game)} is not installed here`;
    return refused({ kind: "missing", reason });
  }
  if (cardSet === undefined) return accepted(game);

  const extended = game.withCardSet?.(JSON.parse(canonicalJson(cardSet)) as Json);
  return extended?.ok ? extended : forged(`its extra card set is not one that ${game.title} accepts`);
}
