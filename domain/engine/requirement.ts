import type * as z from "zod";

type Issue = z.core.$ZodIssue;

/** How zod's own messages begin. Any other was written for a person. */
const VALIDATOR_TEXT = /^(Invalid |Too big|Too small|Unrecognized key)/;
const CHOICES_SHOWN = 12;

const TYPES: Partial<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a JSON object",
  record: "a JSON object",
  null: "null",
};

const FORMATS: Partial<Record<string, string>> = {
  datetime: "a time in UTC, such as 2030-01-31T18:00:00.000Z",
  email: "a mail address, such as lando@example.org",
  url: "a web address, such as https://example.org",
};

export const isValidatorText = ({ message }: Issue): boolean => VALIDATOR_TEXT.test(message);

function either(choices: readonly string[]): string {
  if (choices.length > CHOICES_SHOWN)
    return `one of ${choices.length} choices, such as ${either(choices.slice(0, 3))}`;
  return choices.length < 2 ? choices.join("") : `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
}

const spelled = (value: z.core.util.Primitive): string =>
  typeof value === "string" ? JSON.stringify(value) : String(value);

function bound(
  { origin, exact }: { origin: string; exact?: boolean },
  relation: string,
  limit: number | bigint,
): string {
  const amount = `${exact ? "exactly" : relation} ${limit.toLocaleString("en-US")}`;
  if (origin === "string") return `must have ${amount} ${limit === 1 ? "character" : "characters"}`;
  if (origin === "array") return `must have ${amount} ${limit === 1 ? "entry" : "entries"}`;
  return `must be ${amount}`;
}

/** What would do in place of a value that is wrong as a whole. */
function choicesFor(issue: Issue): string[] {
  if (issue.code === "invalid_value") return issue.values.map(spelled);
  if (issue.code === "invalid_type") return [TYPES[issue.expected] ?? "a value of another kind"];
  if (issue.code !== "invalid_union") return [];
  if ("options" in issue && issue.options) return issue.options.map(spelled);
  const ways = issue.errors.map(([first]) => (first?.path.length === 0 ? choicesFor(first) : []));
  return ways.every((way) => way.length > 0) ? [...new Set(ways.flat())] : [];
}

/** What a value has to be, in words that follow its name: "must be at most 10,000". */
export function requirementOf(issue: Issue): string {
  switch (issue.code) {
    case "invalid_type":
    case "invalid_value":
    case "invalid_union": {
      const choices = either(choicesFor(issue));
      if (issue.message.endsWith("received undefined")) return `must be given, as ${choices}`;
      return choices ? `must be ${choices}` : "must have one of the forms that the manual shows";
    }
    case "too_big":
      return bound(issue, issue.inclusive ? "at most" : "less than", issue.maximum);
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1 && !issue.exact) return "cannot be empty";
      return bound(issue, issue.inclusive ? "at least" : "more than", issue.minimum);
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor.toLocaleString("en-US")}`;
    case "invalid_format":
      return `must be ${FORMATS[issue.format] ?? "written as the manual shows"}`;
    case "unrecognized_keys":
    case "invalid_key":
      return "cannot have a field of that name";
    case "invalid_element":
    case "custom":
      return "cannot have that value";
  }
}
