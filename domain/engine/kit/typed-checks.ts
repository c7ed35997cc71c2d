import { type Decision, DECISION_LIMITS } from "../decision.ts";
import type { Game } from "../game.ts";
import { canonicalJson, type Json } from "../json.ts";
import type { Random } from "../random.ts";
import { reasonOf, typedAnswer, typedOf } from "./choices.ts";
import { Fault, insist } from "./fault.ts";
import { sameData, survivesJson } from "./plain-data.ts";
import { carryOut } from "./playout.ts";

/** What people and their mail programs send, and what trips a reader that looks words up in an object. */
const ODD_TEXTS = [
  ...["", " ", "\n\n", "\t", "0", "-1", "1.5", "1e99", "NaN", "9".repeat(400), "?", "(", "[a-", "\\", "*"],
  ...["constructor", "__proto__", "toString", "null", "{}", "{seat:0}", "Hello,\n\nthanks!", "> quoted"],
  ...["é", "İ", "٣", "😀", "\u0000", "\u200b", "\ud83d", "a ".repeat(2000), "x\n".repeat(400)],
];
const ODD_TEXTS_A_TIME = 4;

function excerpt(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

/** The match reads a logged value again from its written form, so the two must agree. */
export function checkInput(game: Pick<Game, "typed">, decision: Decision, view: unknown, input: Json): void {
  const typed = typedOf(game, decision);
  insist(input !== undefined && survivesJson(input), "`read` gave a value that is not plain JSON.");
  const json = canonicalJson(input);
  const [issue] = decision.input?.schema.safeParse(input).error?.issues ?? [];
  insist(!issue, `\`read\` gave ${excerpt(json)}, which the decision's schema refuses: ${issue?.message}`);

  const text = typed.write(input);
  insist(typeof text === "string", "`write` did not return text.");
  const { inputCharacters, typedCharacters, typedLines } = DECISION_LIMITS;
  insist(
    json.length <= inputCharacters && text.length <= typedCharacters && text.split("\n").length <= typedLines,
    `A move can have ${inputCharacters} characters as JSON, and ${typedCharacters} in ${typedLines} lines as text.`,
  );
  const again = typed.read(text, view, decision);
  const outcome = again.ok
    ? `reads as ${excerpt(canonicalJson(again.value))}`
    : `refuses: ${reasonOf(again.problem)}`;
  insist(
    again.ok && sameData(again.value, input),
    `\`write\` turns ${excerpt(json)} into ${excerpt(text)}, which \`read\` ${outcome}`,
  );
}

/** A slip of the finger in a good move: a character or a word lost, doubled or replaced. */
function mistyped(text: string, random: Random): string {
  const pieces = text.split(random.pick(["", /(?<=\s)/]));
  const at = random.below(pieces.length || 1);
  const instead = random.pick(["", `${pieces[at]}`.repeat(2), `${random.pick(ODD_TEXTS).slice(0, 20)} `]);
  return random.below(4) === 0 ? pieces.slice(0, at).join("") : pieces.toSpliced(at, 1, instead).join("");
}

/** Whatever is typed, `read` must refuse it with a reason, or give a move that the game can play. Returns how many it tried. */
export function checkOddTexts(game: Game, state: unknown, decision: Decision, random: Random): number {
  const typed = typedOf(game, decision);
  const view = game.view(state, decision.seat);
  const good = typed.generate?.(decision, view, random) ?? decision.input?.hint ?? "";
  const texts = random
    .shuffle(ODD_TEXTS)
    .slice(0, ODD_TEXTS_A_TIME)
    .flatMap((odd) => [odd, mistyped(good, random)]);

  for (const text of texts) {
    try {
      const read = typed.read(text, view, decision);
      insist(typeof read?.ok === "boolean", "`read` must return `accepted(…)` or `refused(…)`.");
      if (read.ok) {
        checkInput(game, decision, view, read.value);
        const answer = typedAnswer(game, decision, read.value);
        if (!decision.sealed) carryOut(game, state, { type: "answer", answer }, random);
      } else {
        const { reason, line = 1 } =
          typeof read.problem === "string" ? { reason: read.problem } : read.problem;
        insist(typeof reason === "string" && reason.trim() !== "", "A refusal has no reason.");
        const isInText = Number.isInteger(line) && line >= 1 && line <= text.split("\n").length;
        insist(isInText, `A refusal names line ${line}, which the text does not have. Lines count from 1.`);
      }
    } catch (error) {
      const where = `When a player types ${excerpt(text)}:`;
      if (error instanceof Fault) throw new Fault(error.kind, `${where} ${error.message}`);
      throw Object.assign(new Fault("crash", `${where} ${String(error)}`), { stack: (error as Error).stack });
    }
  }
  return texts.length;
}
