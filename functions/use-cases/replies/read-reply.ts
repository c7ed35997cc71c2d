import { partition, takeWhile } from "es-toolkit";
import { accepted, type Outcome, refused, required } from "../../../domain/engine/outcome.ts";
import type { Company } from "../../../domain/match/addressees.ts";
import { plainWords } from "../../../domain/match/choice.ts";
import { counted, grouped, quoted } from "../../../domain/match/phrases.ts";
import type { Asked } from "../../../domain/match/plan.ts";
import { MAIL_LIMITS } from "../mail/limits.ts";
import { type Choice, Choices } from "./choices.ts";
import { goesWithMove, type Instruction, readInstruction, type Vocabulary } from "./commands.ts";
import { readListed } from "./listed-move.ts";
import { isWrapped, MAX_LINES, ownLines } from "./own-lines.ts";
import { asTyped, closesPlainly, signsOff } from "./phrasing.ts";
import { isRemark, readRemarks, type Remark } from "./remarks.ts";
import { type Found, isOwnName, type Statement, withoutLegalNotices } from "./statements.ts";
import { type Judge, opensLikeOrder, readTyped, type Typed } from "./typed-move.ts";

type Wish = Choice | Typed | Instruction;

export interface Reading extends Found<Wish> {
  /** Commands that can go with a move and with each other. */
  readonly extras: readonly Instruction[];
  readonly remarks: readonly Remark[];
}

/** The mail that is being answered. */
export interface Answered extends Vocabulary, Company {
  readonly decision?: Asked;
  /** Set if the decision takes a typed move. */
  readonly judge?: Judge;
  readonly lastLine: string;
  /** The player's names: that of their account, and that which their mail program gives. */
  readonly signedAs: readonly string[];
}

const STEP = /^(and )?then\b/i;
const NUMBERS = /^#?\d+(?:,? #?\d+)*,?$/;
const NO_QUESTION: Asked = { kind: "none", options: [] };
const LINES_PER_LABEL = 4;
const TOO_LONG =
  `Your reply is too long to read. Apart from quotes it can have ${MAIL_LIMITS.ownLines} lines and ` +
  `${counted(MAIL_LIMITS.ownCharacters, "character")}, with ${counted(MAIL_LIMITS.lineCharacters, "character")} in a line. With quotes it can have ${grouped(MAX_LINES)} lines.`;

function isTooLong(lines: readonly string[]): boolean {
  const { ownLines, ownCharacters, lineCharacters } = MAIL_LIMITS;
  return (
    lines.length > ownLines ||
    lines.join("").length > ownCharacters ||
    lines.some(({ length }) => length > lineCharacters)
  );
}

/** A refusal tells the player why nothing was done. When in doubt, it refuses. */
export function readReply(text: string, mail: Answered): Outcome<Reading> {
  const own = ownLines(text, mail.lastLine);
  if (!own || isTooLong(own.passages.flat())) return refused(TOO_LONG);
  const signatures = mail.signedAs
    .map(plainWords)
    .flatMap((name) => [name, name.replace(/ .*/, "")])
    .filter(Boolean);
  const choices = new Choices(mail.decision ?? NO_QUESTION, mail.names, signatures);
  const sorted = sortLines(own.passages, mail, choices);
  if (!sorted.ok) return sorted;
  const remarks = readRemarks(sorted.value.said, mail);
  if (!remarks.ok) return remarks;

  const all = sorted.value.statements;
  const kept = withoutLegalNotices(all);
  const [commands, lines] = partition(kept, ({ wish }) => wish?.ok === true && isExtra(wish.value));
  const extras = commands.flatMap(({ wish }) => (wish?.ok && wish.value.type !== "move" ? wish.value : []));
  const hasMore = extras.length + remarks.value.length > 0;
  const asides = [...all.filter((line) => !kept.includes(line)).map((line) => line.text), ...own.asides];
  const firstWish = lines.findIndex(({ wish }) => wish);
  const [done, steps] = partition(
    lines,
    (line) => !line.wish && (firstWish < 0 || lines.indexOf(line) < firstWish) && choices.isDone(line.text),
  );
  // An automatic signature stands under an empty line, where the reply was to be typed.
  const isTypedFirst = !/^[^\S\n]*\n/.test(text) && done.length === 0;

  const found: Outcome<Found<Wish>> = mail.judge
    ? readTyped(lines, { judge: mail.judge, signatures, asides, isOptional: hasMore })
    : readListed(isTypedFirst ? withTitleAlone(steps, choices, signatures) : steps, { choices, signatures });
  if (!found.ok) return found;
  const { wish, leftOut } = found.value;
  const [extra] = commands;
  if (extra && wish && !isMove(wish))
    return refused(
      `${quoted(extra.text)} cannot go with the other command in your reply. Send one at a time.`,
    );
  if (wish || hasMore || (done.length > 0 && leftOut.length === 0))
    return accepted({ wish, extras, remarks: remarks.value, leftOut });
  return refused(nothingFound(steps, mail));
}

export function isMove(wish: Wish | undefined): wish is Choice | Typed {
  return wish?.type === "move" || wish?.type === "typed";
}

function isExtra(wish: Choice | Instruction): boolean {
  return wish.type !== "move" && goesWithMove(wish);
}

function nothingFound(statements: readonly Statement[], { decision }: Answered): string {
  const written = statements.find(({ words }) => /\d/.test(words)) ?? statements.find(({ words }) => words);
  if (!written)
    return "Your reply had no words of your own. Quoted text and signatures never count as a move.";
  return decision
    ? `No option or command was found in ${quoted(written.text)}. Put just one on a line of its own.`
    : `The mail that you answered asked for no move, and ${quoted(written.text)} is no command.`;
}

/** Parts what is said to other players from the rest, and reads each line of the rest by itself. */
function sortLines(
  passages: readonly string[][],
  mail: Answered,
  choices: Choices,
): Outcome<{ statements: Statement[]; said: string[] }> {
  const { judge, decision } = mail;
  const wishIn = (line: string): Statement["wish"] =>
    (judge ? undefined : choices.read(line)) ?? readInstruction(line, mail);
  const couldBeWish = (line: string): boolean =>
    wishIn(line) !== undefined || (judge !== undefined && (judge(line).ok || opensLikeOrder(line)));

  const statements: Statement[] = [];
  const said: string[] = [];
  for (const [passage, lines] of passages.entries()) {
    for (let index = 0; index < lines.length;) {
      const numbers = decision?.planning?.takesSeveral ? numbersAt(lines, index) : undefined;
      const [line = "", ...continued] = numbers ?? sentenceAt(lines, index, choices);
      index += 1 + continued.length;
      const written = [line, ...continued].join(" ");
      const text = asTyped(written);
      const wish = text ? wishIn(text) : undefined;
      if (!isRemark(line) || wish) statements.push({ text, words: plainWords(text), wish, passage });
      else said.push(written);

      const unsure = isRemark(line) && continued.find((tail) => couldBeWish(asTyped(tail)));
      if (unsure)
        return refused(
          `${quoted(unsure)} could be part of what you say, or not. Put an empty line before it.`,
        );
    }
    statements.push({ text: "", words: "", passage });
  }
  return accepted({ statements, said });
}

/** "Mos Eisley" chooses as the first line of a reply, unless what follows it makes it the start of a signature. */
function withTitleAlone(
  statements: Statement[],
  choices: Choices,
  signatures: readonly string[],
): Statement[] {
  const [first, next] = statements.filter(({ words }) => words);
  if (!first || first.wish || first.passage > 0 || signsOff(first.words) || first.text.endsWith(","))
    return statements;
  const isFollowedWell =
    !next ||
    closesPlainly(next.words) ||
    isOwnName(next.words, signatures) ||
    choices.looksLikeStep(next.text);
  const isName = signatures.some((name) => `${first.words} `.startsWith(`${name} `));
  const wish = isFollowedWell && !isName ? choices.read(first.text, { isNoSignature: true }) : undefined;
  return statements.with(statements.indexOf(first), { ...first, wish });
}

/** Where a question takes several numbers, they can stand on a line each. */
function numbersAt(lines: readonly string[], start: number): string[] | undefined {
  const numbers = takeWhile(lines.slice(start), (line) => NUMBERS.test(line));
  return numbers.length > 0 ? numbers : undefined;
}

/** The lines from `start` that belong together: a wrapped label or remark, or a move and its further steps. */
function sentenceAt(lines: readonly string[], start: number, choices: Choices): string[] {
  const first = required(lines[start], "line");
  if (first === "") return [first];
  let end = start + 1;
  for (let count = LINES_PER_LABEL; count > 1 && end === start + 1; count--) {
    const run = lines.slice(start, start + count);
    if (run.every(Boolean) && choices.isLabel(asTyped(run.join(" ")))) end = start + run.length;
  }

  const isSaid = isRemark(first);
  let hasSteps = / then\b/i.test(first);
  for (let next = lines[end]; next; next = lines[++end]) {
    const previous = required(lines[end - 1], "line");
    const isStep = !isSaid && (STEP.test(next) || / then$/i.test(previous));
    if (!isStep && !((isSaid || hasSteps) && isWrapped(previous, next))) break;
    hasSteps ||= isStep;
  }
  return lines.slice(start, end);
}
