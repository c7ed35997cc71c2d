import * as z from "zod";
import { accepted, type Outcome, refused } from "../../../../engine/outcome.ts";
import { isValidatorText, requirementOf } from "../../../../engine/requirement.ts";
import { titleKey } from "../../decks/titles.ts";
import type { Card, CardSet } from "../format.ts";
import { slugOf } from "../pool.ts";
import { listProblems, quote } from "../quote.ts";
import { problemsOfCard } from "./card-checks.ts";
import { cardSchema } from "./card-schema.ts";
import { LIMITS, plainText } from "./fields.ts";

const LONGEST_CARD_SET = 100 * 1024;
const DEEPEST_NESTING = 24;
const FREE_TEXT = [
  "id",
  "title",
  "planet",
  "persona",
  "keywords",
  "all",
  "any",
  "none",
  "of",
  "titled",
  "label",
  "name",
  "grants",
  "immuneTo",
  "pilotPersona",
];
const HEADING = "This card set cannot be used:";

type Issue = z.core.$ZodIssue;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= DEEPEST_NESTING || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** People write "Light" and "3" for light and 3. Names alone keep their case. */
function tidied(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => tidied(item, key));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, tidied(inner, name)]));
  }
  if (typeof value !== "string" || FREE_TEXT.includes(key)) return value;
  const word = value.normalize("NFKC").trim().toLowerCase();
  if (/^[+-]?\d{1,9}$/.test(word)) return Number(word);
  return word;
}

function isAllUnknown(issue: Issue): boolean {
  return (
    issue.code === "invalid_union" &&
    issue.errors.every((form) =>
      form.some(
        ({ code, path }) => path.length === 0 && (code === "unrecognized_keys" || code === "invalid_type"),
      ),
    )
  );
}

function explain(issue: Issue, outer: readonly PropertyKey[] = []): string[] {
  const path = [...outer, ...issue.path];
  if (issue.code === "invalid_union") {
    // Of a union's forms, the one whose keys the author used is the one that they meant.
    const meant = issue.errors.filter(
      (form) =>
        !form.some(
          (one) =>
            one.path.length === 0 &&
            (one.code === "unrecognized_keys" || one.code === "invalid_type" || isAllUnknown(one)),
        ),
    );
    const [form] = meant.length > 0 ? meant : issue.errors;
    if (form) return form.flatMap((inner) => explain(inner, path));
  }
  const where = path.map((key) =>
    typeof key === "number"
      ? `[${key}]`
      : `.${String(key)
          .replace(/[^\w-]/g, "")
          .slice(0, 30)}`,
  );
  const field = where.join("").replace(/^\./, "");
  const isUnknown = issue.code === "unrecognized_keys";
  if (!isUnknown && isValidatorText(issue)) return [`${field || "it"} ${requirementOf(issue)}`];
  const message = isUnknown ? `Unknown field ${issue.keys.slice(0, 5).map(quote).join(", ")}` : issue.message;
  return [field ? `${field}: ${message}` : message];
}

/** Only the two sides' versions of one card share a title, and titles must stay apart in option ids and deck lists. */
export function clashesOf(card: Card, others: readonly Card[]): string[] {
  const [slug, key] = [slugOf(card.title), titleKey(card.title)];
  return others.flatMap((other) => {
    if (other.id === card.id) return [`the id is already that of ${other.title}`];
    if (slugOf(other.title) !== slug && titleKey(other.title) !== key) return [];
    if (other.title !== card.title) return [`the title is too like ${other.title}`];
    if (other.side === card.side) return ["its side already has a card of this title"];
    const fields = (["type", "subtype", "uniqueness", "planet"] as const).filter(
      (field) => other[field] !== card[field],
    );
    return fields.map((field) => `its ${field} differs from that of the other side's card of this title`);
  });
}

/** Checks a set against the format and against the cards that it will be played with. */
export function readCardSet(json: unknown, existing: readonly Card[]): Outcome<CardSet> {
  const refusal = (problems: string[]): Outcome<never> => refused(listProblems(HEADING, problems));
  if (isTooDeep(json)) return refusal([`It is nested more than ${DEEPEST_NESTING} deep.`]);
  if ((JSON.stringify(json) ?? "").length > LONGEST_CARD_SET)
    return refusal(["It is longer than 100 KB without spacing."]);
  const outline = z
    .strictObject({
      $schema: z.string().optional(),
      name: plainText(LIMITS.title),
      cards: z.array(z.unknown()).min(1).max(LIMITS.cards),
    })
    .safeParse(json);
  const problems = outline.error?.issues.flatMap((issue) => explain(issue)) ?? [];
  const given = (json as { cards?: unknown } | null)?.cards;
  const cards: Card[] = [];
  (Array.isArray(given) ? (given as unknown[]).slice(0, LIMITS.cards) : []).forEach((raw, index) => {
    const { data: card, error } = cardSchema().safeParse(tidied(raw));
    const found = card
      ? [...problemsOfCard(card), ...clashesOf(card, [...existing, ...cards])]
      : error.issues.flatMap((issue) => explain(issue));
    const title = (raw as { title?: unknown } | null)?.title;
    const which = `Card ${index + 1}${typeof title === "string" ? `, ${quote(title)}` : ""}`;
    problems.push(...found.map((problem) => `${which}: ${problem}.`));
    if (card) cards.push(card);
  });
  return outline.success && problems.length === 0
    ? accepted({ name: outline.data.name, cards })
    : refusal(problems);
}
