import type { Seat } from "../../../engine/seats.ts";
import type { Timing } from "../cards/effects.ts";
import { actionOf } from "../table/effects.ts";
import { type Step, type StepOf, type Trigger, type Use, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { isThreat } from "./use.ts";

const both = (timing: Timing): { own: Timing[]; other: Timing[] } => ({ own: [timing], other: [timing] });

/** What each trigger lets its own player and the other player do. */
const TIMINGS: Readonly<Record<Trigger["on"], { own: Timing[]; other: Timing[] }>> = {
  control: { own: [], other: ["opponent-control"] },
  deployment: { own: ["own-deployment"], other: ["opponent-deployment"] },
  drain: { own: ["own-drain"], other: ["opponent-drain"] },
  battle: { own: ["own-battle"], other: ["opponent-battle"] },
  weapons: { own: ["attacking", "any-time"], other: ["defending", "any-time"] },
  destiny: { own: ["own-destiny"], other: ["opponent-destiny"] },
  loss: { own: ["own-loss"], other: [] },
  interrupt: { own: ["own-interrupt"], other: ["opponent-interrupt"] },
  effect: { own: [], other: ["opponent-effect"] },
  react: { own: [], other: ["opponent-react"] },
  reacted: { own: ["own-react"], other: [] },
  jump: { own: [], other: ["opponent-jump"] },
  transport: { own: [], other: ["opponent-transport"] },
  fired: both("weapon-fired"),
  hit: both("card-hit"),
  lost: both("card-lost"),
  moved: both("card-moved"),
  cover: both("cover-broken"),
  totals: both("battle-totals"),
  outcome: both("battle-decided"),
  "turn-start": { own: ["own-turn-start"], other: [] },
  "control-start": { own: ["own-control-start"], other: [] },
  "move-start": { own: [], other: [] },
  "turn-end": { own: ["own-turn-end"], other: ["opponent-turn-end"] },
  "deploy-end": { own: [], other: [] },
  equipment: { own: ["own-equipment"], other: ["opponent-equipment"] },
  resolved: { own: ["interrupt-resolved"], other: [] },
  attempt: both("threat"),
  shot: both("shot-resolved"),
  disarmed: both("card-disarmed"),
  leaving: both("card-leaving"),
  "battle-loss": { own: [], other: ["opponent-battle-loss"] },
  drawing: { own: [], other: ["opponent-about-to-draw"] },
  "battle-end": both("battle-ended"),
  "after-battle": both("after-battle"),
  attack: both("creature-attack"),
  run: both("attack-run"),
};

export function timingsFor(trigger: Trigger, seat: Seat): Timing[] {
  const aimed: Timing[] = trigger.on === "destiny" && trigger.subjects ? ["aimed-destiny"] : [];
  const timings = [...TIMINGS[trigger.on][seat === trigger.seat ? "own" : "other"], ...aimed];
  if (trigger.isThreat && trigger.on !== "attempt") timings.push("threat");
  if (trigger.isForfeit) timings.push("card-forfeited");
  return timings;
}

/** A window on something that version 1 did not stop for, if any card of the match could care. */
export function happening(table: Table, trigger: Trigger): Step[] {
  const { own, other } = TIMINGS[trigger.on];
  const isKnown =
    table.has("whole-card-language") && [...own, ...other].some((timing) => table.pool.knows(timing));
  return isKnown ? [windowOn(trigger)] : [];
}

/** Rule 7.3: a react is made, and can then be cancelled. */
export function reactSteps(
  table: Table,
  about: Omit<Trigger, "on">,
  moved?: Pick<StepOf<"react">, "from" | "riders">,
): Step[] {
  const window = happening(table, { on: "react", ...about });
  const sequel = happening(table, { on: "reacted", ...about });
  return window.length + sequel.length === 0
    ? []
    : [...window, { do: "react", refs: about.subjects ?? [], ...moved }];
}

/** The window in which an interrupt is answered. An epic event has none. */
export function interruptSteps(table: Table, use: Use, isBegun?: true): Step[] {
  const step: Step = { do: "interrupt", use, isBegun };
  if (table.pool.card(use.card).type !== "interrupt") return [step];
  const aim = table.has("whole-card-language") && use.target !== undefined;
  const trigger: Trigger = {
    on: "interrupt",
    seat: use.seat,
    ...(aim && { victim: use.target, isThreat: isThreat(actionOf(table, use)) || undefined }),
  };
  return [windowOn(trigger), step];
}
