import type { Seat } from "../../../engine/seats.ts";
import { controls, isContested } from "../table/presence.ts";
import { hasMark, NOWHERE, opponentOf, type Ref } from "../table/state.ts";
import { pending, type StepOf, type Trigger, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { couldInterrupt, interruptChoices, tableActionChoices, triggeredUse } from "./actions.ts";
import { bluffCalls } from "./bluffs.ts";
import { timingsFor } from "./happenings.ts";
import { lossInQuestion } from "./loss-operations.ts";
import { spyMoves } from "./move.ts";
import { movingReacts } from "./moving-reacts.ts";
import {
  type Act,
  type Choice,
  firstDoing,
  nothing,
  type Procedures,
  type Question,
  STOPS,
} from "./question.ts";
import { couldReact, deployingReacts } from "./reacts.ts";
import { fireChoices } from "./weapons.ts";
import { windowPrompt } from "./window-prompt.ts";

/** Answers to answers stop at about ten deep, so that no card set can make the state grow without end. */
const MOST_PENDING_STEPS = 40;

const SHOOTING: readonly Trigger["on"][] = ["battle", "weapons", "attack", "run"];

/** A window shuts as soon as there is nothing left to answer. */
function isStillOpen(table: Table, trigger: Trigger): boolean {
  const { steps } = table.state;
  const { seat, at = NOWHERE } = trigger;
  switch (trigger.on) {
    case "drain":
      return !pending(steps, "drain")?.cancelled && controls(table, seat, at);
    case "battle":
    case "weapons":
      return isContested(table, at) && !table.state.battle?.cancelled;
    case "react":
      return !pending(steps, "react")?.cancelled;
    case "effect":
    case "jump":
    case "hit":
    case "disarmed":
      return (trigger.subjects ?? []).every((ref) => table.find(ref));
    case "destiny":
      return pending(steps, "destiny")?.fresh === true;
    case "loss":
      return lossInQuestion(table, trigger) > 0;
    case "interrupt":
      return !pending(steps, "interrupt")?.cancelled;
    case "leaving":
      return !pending(steps, "leave")?.isReplaced && (trigger.subjects ?? []).every((ref) => table.find(ref));
    case "attempt":
      return !pending(steps, "attempt")?.cancelled;
    case "fired":
      return !pending(steps, "firing")?.cancelled;
    case "attack":
      return !pending(steps, "attack")?.cancelled;
    case "run":
      return table.at(at).some((ship) => hasMark(ship, "leading"));
    case "reacted":
    case "deploy-end":
    case "equipment":
    case "resolved":
    case "shot":
    case "battle-loss":
    case "drawing":
    case "battle-end":
    case "after-battle":
    case "control":
    case "deployment":
    case "transport":
    case "lost":
    case "moved":
    case "cover":
    case "totals":
    case "outcome":
    case "turn-start":
    case "control-start":
    case "move-start":
    case "turn-end":
      return true;
  }
}

function hereOf({ state }: Table, { at }: Trigger): Ref {
  return at ?? state.battle?.at ?? NOWHERE;
}

/** Rule 7.6: what cards must do comes before what players may do, the active player's cards first. */
function triggeredAct(table: Table, step: StepOf<"window">): Act | undefined {
  const { trigger } = step;
  const { active } = table.state;
  const here = hereOf(table, trigger);
  const use =
    triggeredUse(table, { seat: active, timings: timingsFor(trigger, active), here, trigger }) ??
    triggeredUse(table, {
      seat: opponentOf(active),
      timings: timingsFor(trigger, opponentOf(active)),
      here,
      trigger,
    });
  return use && ((play) => play.next({ do: "target", use }, step));
}

function stopFor({ on }: Trigger): keyof typeof STOPS {
  return Object.hasOwn(STOPS, on) ? (on as keyof typeof STOPS) : "other";
}

function longerPasses(seat: Seat, pass: Act): Choice[] {
  return (["phase", "battle", "turn"] as const).map((until) => ({
    id: `pass:${until}`,
    label: `Pass until the next ${until}`,
    data: { action: "pass", until },
    act(play) {
      play.emit({ type: "PassingBegan", seat, until });
      pass(play);
    },
  }));
}

export const windowProcedures: Procedures<"window"> = {
  /** Rule 7.4: whether the player is asked rests on public facts, whatever their hand holds. */
  window(table, step) {
    const { trigger, seat, passes } = step;
    if (step.isShut || table.state.steps.length > MOST_PENDING_STEPS || !isStillOpen(table, trigger))
      return nothing;
    const triggered = !trigger.isUnderWay && triggeredAct(table, step);
    if (triggered) return triggered;
    const pass: Act =
      passes > 0 ? nothing : (play) => play.next({ ...step, seat: opponentOf(seat), passes: 1 });
    const isOwn = seat === trigger.seat;
    const here = hereOf(table, trigger);
    const timings = timingsFor(trigger, seat);
    const isUntimedAllowed = table.has("untimed-in-either-turn") && seat !== table.state.active;
    // One window a turn opens for untimed cards alone. In others they may be played if the player is asked anyway.
    if (isUntimedAllowed && trigger.on === "control") timings.push("any-time");

    const opportunity = { seat, timings, here, trigger };
    const mayReact =
      !isOwn && (trigger.on === "drain" || (trigger.on === "battle" && !table.state.battle?.among));
    const shots = SHOOTING.includes(trigger.on) ? fireChoices(table, seat, trigger.on === "battle") : [];
    const open = [
      ...shots,
      ...(trigger.on === "move-start" && !isOwn ? spyMoves(table, seat) : []),
      ...(trigger.on === "deploy-end" && !isOwn ? bluffCalls(table, seat) : []),
      ...(mayReact ? movingReacts(table, seat, here) : []),
      ...tableActionChoices(table, opportunity),
    ];
    const isAsked =
      open.length > 0 || couldInterrupt(table, opportunity) || (mayReact && couldReact(table, seat, here));
    if (!isAsked) return pass;

    const hidden = [
      ...(mayReact ? deployingReacts(table, seat, here) : []),
      ...interruptChoices(table, opportunity),
      ...(isUntimedAllowed && (trigger.on === "deployment" || trigger.on === "drain")
        ? interruptChoices(table, { seat, timings: ["any-time"], here: NOWHERE })
        : []),
    ];
    const isUnderWay = trigger.on === "battle" && table.has("whole-card-language");
    const reopen: Act = (play) =>
      play.next(windowOn(isUnderWay ? { ...trigger, isUnderWay } : trigger, opponentOf(seat)));
    const stop = stopFor(trigger);
    const question: Question = {
      seat,
      kind: SHOOTING.includes(trigger.on) && trigger.on !== "battle" ? "weapons" : "respond",
      prompt: `${windowPrompt(table, trigger, seat).replace(/\.\.$/, ".")} You have ${table.player(seat).force.length} Force to use.`,
      choices: [
        ...firstDoing([...open, ...hidden], reopen),
        { id: "pass", label: "Pass", data: { on: trigger.on }, act: pass },
      ],
      fallback: "pass",
      ifAlone: stop,
    };
    if (!table.has("asked-whatever-is-held")) return question;
    return {
      ...question,
      choices: [...question.choices, ...longerPasses(seat, pass)],
      stop:
        table.player(seat).passing && shots.length === 0 && trigger.on !== "move-start" ? stop : undefined,
    };
  },
};
