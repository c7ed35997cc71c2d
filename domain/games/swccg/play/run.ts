import type { Answer, Decision, Option } from "../../../engine/decision.ts";
import { required } from "../../../engine/outcome.ts";
import { lifeForce, opponentOf, SEATS } from "../table/state.ts";
import type { StepName } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { attackRunProcedures } from "./attack-run.ts";
import { battleProcedures } from "./battle.ts";
import { bluffProcedures } from "./bluffs.ts";
import { captiveProcedures } from "./captives.ts";
import { controlProcedures } from "./control.ts";
import { creatureProcedures } from "./creatures.ts";
import { damageProcedures } from "./damage.ts";
import { deathStarProcedures } from "./death-star.ts";
import { deployProcedures } from "./deploy.ts";
import { destinyProcedures } from "./destiny.ts";
import { flowProcedures } from "./flow-operations.ts";
import { followUp } from "./follow-up.ts";
import { leavingProcedures } from "./leaving.ts";
import { moveProcedures } from "./move.ts";
import { movingProcedures } from "./moving-operations.ts";
import { movingReactProcedures } from "./moving-reacts.ts";
import { operationProcedures } from "./operations.ts";
import { pileProcedures } from "./pile-operations.ts";
import { planningOf } from "./planning.ts";
import type { Play } from "./play.ts";
import type { Act, Choice, Procedure, Procedures, Question } from "./question.ts";
import { questioningProcedures } from "./questioning.ts";
import { reactProcedures } from "./reacts.ts";
import { searchDeployProcedures } from "./search-deploy.ts";
import { setupProcedures } from "./setup.ts";
import { actionProcedures } from "./taking.ts";
import { transferProcedures } from "./transfers.ts";
import { turnProcedures } from "./turn.ts";
import { volleyProcedures } from "./volleys.ts";
import { weaponProcedures } from "./weapons.ts";
import { windowProcedures } from "./windows.ts";

const PROCEDURES: Procedures<StepName> = {
  ...setupProcedures,
  ...turnProcedures,
  ...controlProcedures,
  ...deployProcedures,
  ...transferProcedures,
  ...battleProcedures,
  ...weaponProcedures,
  ...damageProcedures,
  ...moveProcedures,
  ...movingProcedures,
  ...destinyProcedures,
  ...windowProcedures,
  ...actionProcedures,
  ...operationProcedures,
  ...pileProcedures,
  ...flowProcedures,
  ...reactProcedures,
  ...movingReactProcedures,
  ...captiveProcedures,
  ...leavingProcedures,
  ...volleyProcedures,
  ...creatureProcedures,
  ...attackRunProcedures,
  ...deathStarProcedures,
  ...bluffProcedures,
  ...questioningProcedures,
  ...searchDeployProcedures,
};

/** What the next step comes to. Nobody is asked when public facts leave one choice. */
function consult(table: Table): Act | Question[] {
  const step = required(table.state.steps.at(-1), "step");
  const outcome = (PROCEDURES[step.do] as Procedure<StepName>)(table, step);
  if (typeof outcome === "function" || Array.isArray(outcome)) return outcome;
  const isForced = outcome.ifAlone === undefined && outcome.choices.length < 2;
  return isForced ? required(outcome.choices[0], "choice").act : [outcome];
}

/** Does steps until the game is over or someone must be asked. */
export function advance(play: Play): void {
  while (play.state.ending === null) {
    // Rule 1.5.
    const loser = SEATS.find((seat) => lifeForce(play.state, seat) === 0);
    if (loser !== undefined) {
      play.emit({ type: "GameEnded", winner: opponentOf(loser), why: "life-force" });
      return;
    }
    followUp(play);
    const outcome = consult(play.table);
    if (typeof outcome !== "function") return;
    play.dropStep();
    outcome(play);
  }
}

export function questionsOf(table: Table): Question[] {
  if (table.state.ending !== null || table.state.steps.length === 0) return [];
  const outcome = consult(table);
  return typeof outcome === "function" ? [] : outcome;
}

/** A pass or a payment needs no acknowledgement of its own. */
const ASIDES: readonly Question["kind"][] = ["respond", "weapons", "lose-force", "damage"];
const NUMBERED = "option:";

/** A fan's titles could make two choices read alike, so a repeat gets its number in the list. */
function optionsOf({ choices }: Question): Option[] {
  const labels = choices.map(({ label }) => label.toLowerCase());
  return choices.map(({ id, label, data = {} }, index) => ({
    id: choices.findIndex((first) => first.id === id) < index ? `${NUMBERED}${index + 1}` : id,
    label: labels.indexOf(label.toLowerCase()) < index ? `${label} {${index + 1}}` : label,
    data,
  }));
}

function choiceOf({ choices }: Question, id: string): Choice | undefined {
  return id.startsWith(NUMBERED)
    ? choices[Number(id.slice(NUMBERED.length)) - 1]
    : choices.find((choice) => choice.id === id);
}

export function decisionOf(table: Table, question: Question): Decision {
  const { seat, kind, prompt, fallback, ifAlone, stop } = question;
  const options = optionsOf(question);
  const decision = { seat, kind, prompt, options, default: fallback ?? required(options[0], "option").id };
  const isSkipped = options.length === 1 && ifAlone !== "ask" && !table.has("asked-whatever-is-held");
  return {
    ...decision,
    skipUnlessStop: isSkipped ? ifAlone : stop,
    planning: planningOf(table, question),
    isAside: ASIDES.includes(kind) || undefined,
  };
}

export function answer(play: Play, questions: readonly Question[], given: Answer): void {
  const question = required(
    questions.find(({ seat }) => seat === given.seat),
    "open decision",
  );
  play.dropStep();
  required(choiceOf(question, given.option.id), "option").act(play);
}
