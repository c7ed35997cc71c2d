// The grammar that generated text needs.

const SAME_IN_PLURAL = /(?:Jedi|Bith|Talz)$/;
/** A vowel sound, or a letter that is read by its name and starts with one. */
const TAKES_AN = /^(?:[aeioAEIO]|[uU](?!ni|se)|[FHLMNRSX][A-Z]*[-\d]|8|11\b|18\b)/;

export function words(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

/** A title may bring its own ending. */
export function sentence(text: string): string {
  return /[.!?]"?$/.test(text) ? capitalised(text) : `${capitalised(text)}.`;
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function withArticle(phrase: string): string {
  return `${TAKES_AN.test(phrase) ? "an" : "a"} ${phrase}`;
}

export function plural(noun: string): string {
  if (SAME_IN_PLURAL.test(noun)) return noun;
  if (noun.endsWith("thief")) return `${noun.slice(0, -1)}ves`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  if (/(?:ss|x|[^e]ch|sh)$/.test(noun)) return `${noun}es`;
  return noun.endsWith("s") ? noun : `${noun}s`;
}

/** "a, b or c". Items with commas of their own are kept apart by semicolons. */
export function series(items: readonly string[], link: "and" | "or" | "nor"): string {
  if (items.length < 3) return items.join(` ${link} `);
  const mark = items.some((item) => item.includes(",")) ? ";" : ",";
  return `${items.slice(0, -1).join(`${mark} `)}${mark === ";" ? mark : ""} ${link} ${items.at(-1)}`;
}

/** Such as "used": it can follow "has been". */
export function isParticiple(text: string): boolean {
  return /^[a-z]+ed\b/.test(text);
}

/** Enough to speak of a thing again: "starship" for "capital starship". */
export function shortened(noun: string): string {
  return / (starship|fighter|weapon|character)$/.exec(noun)?.[1] ?? noun;
}

export function timesPhrase(count: number): string {
  return ["once", "twice", "three times"][count - 1] ?? `${count} times`;
}

/** A statement in parts, so that those with a part in common can be said as one. */
export interface Clause {
  readonly subject: string;
  readonly verb: string;
  readonly rest: string;
}

export function clause(subject: string, verb: string, rest: string): Clause {
  return { subject, verb, rest };
}

function merged(first: Clause, second: Clause, link: "and" | "or"): Clause | undefined {
  const { subject, verb, rest } = first;
  if (link === "and" && subject === "it" && rest.endsWith(" turn") && /^the \w+ phase$/.test(second.rest))
    return { ...first, rest: rest.replace("turn", second.rest.slice("the ".length)) };
  if (subject === second.subject && subject !== "there") {
    const isSameVerb = verb === second.verb && !verb.endsWith("not");
    return { ...first, rest: words(rest, link, !isSameVerb && second.verb, second.rest) };
  }
  if (rest !== second.rest) return undefined;
  if (link === "or")
    return verb === "is" && second.verb === "is" && ![subject, second.subject].includes("there")
      ? clause(`${subject} or ${second.subject}`, verb, rest)
      : undefined;
  if (subject === "you" && second.subject === "your opponent") {
    if (verb === "do not occupy" && second.verb === "does not occupy")
      return clause("neither player", "occupies", rest);
    return verb === second.verb ? clause("each player", verb, rest) : undefined;
  }
  const isSamePredicate =
    verb === "is" && second.verb === "is" && !/ (?:or|plus) /.test(`${subject}${second.subject}`);
  return isSamePredicate && subject !== "there"
    ? clause(`${subject} and ${second.subject}`, "are", rest)
    : undefined;
}

/** "Is not this" and "is not that" become "is neither this nor that". */
function withNeither(clauses: readonly Clause[]): Clause[] {
  const [first, second, ...rest] = clauses;
  if (!first || !second) return [...clauses];
  const isPair = first.subject === second.subject && first.verb === "is not" && second.verb === "is not";
  return isPair
    ? [clause(first.subject, "is", `neither ${first.rest} nor ${second.rest}`), ...withNeither(rest)]
    : [first, ...withNeither([second, ...rest])];
}

export function clausesText(clauses: readonly Clause[], link: "and" | "or"): string {
  const said: Clause[] = [];
  for (const next of link === "and" ? withNeither(clauses) : clauses) {
    const last = said.at(-1);
    const both = last && merged(last, next, link);
    if (both) said[said.length - 1] = both;
    else said.push(next);
  }
  const texts = said.map(({ subject, verb, rest }) => words(subject, verb, rest));
  const isLong = texts.length > 2 || texts.some((text) => / (?:and|or) (?!more|less)/.test(text));
  return isLong && texts.length > 1
    ? `${texts.slice(0, -1).join(", ")}, ${link} ${texts.at(-1)}`
    : texts.join(` ${link} `);
}
