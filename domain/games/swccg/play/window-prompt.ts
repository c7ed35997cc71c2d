import { required } from "../../../engine/outcome.ts";
import { nameOf, type Seat } from "../../../engine/seats.ts";
import { NOWHERE } from "../table/state.ts";
import { pending, type Trigger } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { lossInQuestion } from "./loss-operations.ts";

export function windowPrompt(table: Table, trigger: Trigger, seat: Seat): string {
  const who = trigger.seat === seat ? "You" : nameOf(trigger.seat);
  const place = table.name(trigger.at ?? NOWHERE);
  const subjects = (trigger.subjects ?? []).map((ref) => table.name(ref)).join(" and ");
  const aim = trigger.victim === undefined ? "" : ` on ${table.name(trigger.victim)}`;
  const { steps } = table.state;
  switch (trigger.on) {
    case "control":
      return `It is ${nameOf(trigger.seat)}'s control phase.`;
    case "control-start":
      return `${who} began the control phase.`;
    case "turn-start":
      return `${who} began a turn.`;
    case "move-start":
      return `${who} began the move phase, in which your undercover spies and seekers move.`;
    case "turn-end":
      return "The turn is ending.";
    case "deploy-end":
      return `${nameOf(trigger.seat)}'s deploy phase is ending.`;
    case "resolved":
      return `${table.pool.card(required(trigger.card, "card")).title} has taken effect.`;
    case "attempt":
      return `${who} used ${subjects}${aim}.`;
    case "shot":
      return `${subjects} was fired.`;
    case "disarmed":
      return `${subjects} was disarmed.`;
    case "leaving":
      return `${subjects} is about to be lost.`;
    case "battle-loss":
      return `${who} lost Force to battle damage.`;
    case "drawing":
      return `${nameOf(trigger.seat)} is about to draw battle destiny.`;
    case "battle-end":
      return `The battle at ${place} is ending.`;
    case "after-battle":
      return `The battle at ${place} is over.`;
    case "attack":
      return trigger.victim === undefined
        ? `${who} attacked ${subjects}.`
        : `${subjects} attacked ${table.name(trigger.victim)}.`;
    case "run":
      return "The Attack Run is under way.";
    case "equipment":
    case "effect":
      return `${who} deployed ${subjects}.`;
    case "react":
    case "reacted":
      return `${who} reacted with ${subjects}.`;
    case "jump":
      return `${subjects} is about to jump from ${place}.`;
    case "transport":
    case "moved":
      return `${subjects} came to ${place}.`;
    case "fired":
      return `${who} fired ${subjects}${aim.replace("on", "at")}.`;
    case "hit":
      return `${subjects} was hit.`;
    case "lost":
      return `${table.pool.card(required(trigger.card, "card")).title} was lost.`;
    case "cover":
      return `The cover of ${subjects} was broken.`;
    case "totals":
      return "Both sides have drawn their battle destiny.";
    case "outcome":
      return `The battle at ${place} is decided.`;
    case "deployment":
      return `${who} deployed ${subjects} to ${place}.`;
    case "drain":
      return `${who} started a Force drain at ${place}.`;
    case "battle":
      return `${who} started a battle at ${place}.`;
    case "weapons":
      return `It is the weapons step of the battle at ${place}.`;
    case "destiny":
      return `${who} drew destiny ${pending(steps, "destiny")?.draws.at(-1)?.value}${subjects && ` against ${subjects}`}.`;
    case "loss":
      return `You are about to lose ${lossInQuestion(table, trigger)} Force.`;
    case "interrupt":
      return `${who} played ${table.pool.card(required(pending(steps, "interrupt"), "interrupt").use.card).title}${aim}.`;
  }
}
