import { once } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import type { Timing } from "../cards/effects.ts";
import { hasRule } from "../table/flags.ts";
import { generationOf } from "../table/modifiers.ts";
import { lifeForce, NOWHERE, opponentOf, type Phase } from "../table/state.ts";
import { type Step, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { couldInterrupt, interruptChoices, type Opportunity, tableActionChoices } from "./actions.ts";
import { battleChoices } from "./battle.ts";
import { bluffChoices, bluffWindow } from "./bluffs.ts";
import { captiveChoices } from "./captives.ts";
import { asteroidSteps, drainChoices } from "./control.ts";
import { creatureSteps, earlyAttackChoices, huntChoices } from "./creatures.ts";
import { deployChoices } from "./deploy.ts";
import { happening } from "./happenings.ts";
import { activate } from "./inserts.ts";
import { moveChoices, movesOutOfTurn, systemMoveChoices } from "./move.ts";
import { replacementChoices } from "./personas.ts";
import {
  type Act,
  type Choice,
  firstDoing,
  nothing,
  type Procedures,
  type Question,
  upTo,
} from "./question.ts";
import { transferChoices } from "./transfers.ts";

/** More can be drawn by drawing again, which keeps the list short. */
const LONGEST_DRAW = 8;

interface Menu {
  readonly timing?: Timing;
  readonly invitation: string;
  /** What the cards on the table can do, which everyone can see. */
  readonly choices: (table: Table, seat: Seat) => Choice[];
}

const MENUS: Readonly<Record<Exclude<Phase, "activate">, Menu>> = {
  control: {
    timing: "own-control",
    invitation: "drain wherever you are in control",
    choices: drainChoices,
  },
  deploy: { timing: "own-deploy", invitation: "deploy cards from your hand", choices: transferChoices },
  battle: {
    timing: "own-battle-phase",
    invitation: "start a battle for 1 Force",
    choices(table, seat) {
      const fights = [...battleChoices(table, seat), ...huntChoices(table, seat)];
      // A creature attacks as the phase ends anyway, so it holds the phase open for nothing else.
      return fights.length > 0 ? [...fights, ...earlyAttackChoices(table, seat)] : [];
    },
  },
  move: {
    timing: "own-move",
    invitation: "move your cards",
    choices: (table, seat) =>
      [moveChoices, systemMoveChoices, captiveChoices].flatMap((choices) => choices(table, seat)),
  },
  draw: { timing: "own-draw", invitation: "draw from your Force Pile", choices: drawChoices },
};

/** Rule 3.6. */
function drawChoices(table: Table, seat: Seat): Choice[] {
  const { force } = table.player(seat);
  const counts = upTo(Math.min(force.length, LONGEST_DRAW));
  return counts.map((count) => ({
    id: `draw:${count}`,
    label: `Draw ${count}${count === lifeForce(table.state, seat) ? " and lose the game" : ""}`,
    data: { action: "draw", count },
    act: (play) => play.emitSecret({ type: "CardsDrawn", seat, pile: "force", cards: force.slice(0, count) }),
  }));
}

/** The active player's choices in a phase. An untimed interrupt alone holds open no phase but deploy. */
function askToAct(table: Table): Act | Question {
  const { active: seat, phase } = table.state;
  if (phase === "setup" || phase === "activate") return nothing;
  const menu = MENUS[phase];
  const timed: Opportunity = { seat, timings: menu.timing ? [menu.timing] : [], here: NOWHERE };
  const opportunity: Opportunity = { ...timed, timings: [...timed.timings, "any-time"] };
  const open = once(() => [...menu.choices(table, seat), ...tableActionChoices(table, opportunity)]);
  const { hand, force } = table.player(seat);
  const handMatters = phase === "deploy" ? hand.length > 0 : couldInterrupt(table, timed);
  if (!handMatters && open().length === 0) return nothing;

  const end =
    phase === "draw"
      ? { id: "end-turn", label: "End turn" }
      : { id: `end-${phase}`, label: `End ${phase} phase` };
  const choices = once(() => {
    const hidden = [
      ...(phase === "deploy" ? [...deployChoices(table, seat), ...replacementChoices(table, seat)] : []),
      ...bluffChoices(table, seat),
      ...interruptChoices(table, opportunity),
    ];
    const acts = phase === "deploy" ? [...hidden, ...open()] : [...open(), ...hidden];
    return [...firstDoing(acts, (play) => play.next({ do: "act" })), { ...end, act: nothing }];
  });
  return {
    seat,
    kind: phase,
    prompt: `Your ${phase} phase: ${menu.invitation}. You have ${force.length} Force to use.`,
    // A move needs to know only that it ends at this question.
    get choices() {
      return choices();
    },
    fallback: end.id,
    ifAlone: "phase",
  };
}

function controlSteps(table: Table, seat: Seat): Step[] {
  const window = windowOn({ on: "control", seat });
  return table.has("one-wait-for-drains") ? [{ do: "act" }, window] : [window, { do: "act" }];
}

function stepsOf(table: Table, phase: Phase): Step[] {
  const seat = table.state.active;
  const then = (following: Phase): Step => ({ do: "phase", phase: following });
  switch (phase) {
    case "activate":
      return [{ do: "activate" }, then("control")];
    case "control":
      return [...asteroidSteps(table, seat), ...controlSteps(table, seat), then("deploy")];
    case "deploy":
      return [{ do: "act" }, ...bluffWindow(table), then("battle")];
    case "battle":
      return [{ do: "act" }, ...creatureSteps(table), then("move")];
    case "move":
      return [
        ...(table.pieces.some((piece) => movesOutOfTurn(table, piece))
          ? [windowOn({ on: "move-start", seat })]
          : []),
        { do: "act" },
        then("draw"),
      ];
    case "draw":
      return [{ do: "act" }, ...happening(table, { on: "turn-end", seat }), { do: "end-turn" }];
  }
}

/** Section 3. */
export const turnProcedures: Procedures<"phase" | "activate" | "act" | "end-turn"> = {
  phase:
    (table, { phase }) =>
    (play) => {
      play.emit({ type: "PhaseBegan", phase });
      play.next(...stepsOf(table, phase));
    },

  /** Rule 3.1. The id of the full amount is the same every turn, so that a reply can name it unseen. */
  activate(table) {
    const seat = table.state.active;
    const { reserve } = table.player(seat);
    const most = hasRule(table, seat, "cannot-activate")
      ? 0
      : Math.min(generationOf(table, seat), reserve.length);
    const choices = [...upTo(most), 0].map((count): Choice => ({
      id: count === most ? "activate:all" : `activate:${count}`,
      label: `Activate ${count === most && count > 0 ? "all " : ""}${count}`,
      data: { action: "activate", count },
      act: (play) => activate(play, seat, count),
    }));
    const prompt = `Your turn. Activate up to ${most} Force from the ${reserve.length} in your Reserve Deck.`;
    return { seat, kind: "activate", prompt, choices, fallback: "activate:all" };
  },

  act: askToAct,

  /** Rules 3.7 and 7.5. */
  "end-turn":
    ({ state }) =>
    (play) => {
      play.emit({ type: "UsedPilesRecirculated" });
      if (state.turn < state.options.maxTurns) {
        play.emit({ type: "TurnBegan", seat: opponentOf(state.active), turn: state.turn + 1 });
        play.next({ do: "phase", phase: "activate" });
        return;
      }
      const lead = lifeForce(state, 0) - lifeForce(state, 1);
      play.emit({ type: "GameEnded", winner: lead === 0 ? null : lead > 0 ? 0 : 1, why: "turn-limit" });
    },
};
