import { range } from "es-toolkit";
import type { Random } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { Secret, SwccgEvent } from "../table/events.ts";
import { evolve } from "../table/evolve.ts";
import {
  hasMark,
  type Mark,
  opponentOf,
  type OwnPile,
  type Piece,
  type Ref,
  type State,
  tallyOf,
} from "../table/state.ts";
import { pending, type Step, type StepName, type StepOf, type Trigger } from "../table/steps.ts";
import type { Table } from "../table/table.ts";

/** What cards can answer or be set off by, where an event alone says it. */
function triggerOf(before: Table, table: Table, event: SwccgEvent): Trigger | undefined {
  const about = (on: Trigger["on"], seat: Seat, ref: Ref): Trigger => ({
    on,
    seat,
    at: table.piece(ref).at,
    subjects: [ref],
  });
  const { active, battle } = table.state;
  if (event.type === "CardMoved")
    return { ...about("moved", event.seat, event.ref), origin: before.piece(event.ref).at };
  if (event.type === "WeaponFired")
    return { ...about("fired", event.seat, event.ref), victim: event.target, isThreat: true };
  if (event.type === "CardDisarmed") return about("disarmed", event.seat, event.ref);
  if (event.type === "CoverBroken") return about("cover", event.seat, event.ref);
  if (event.type === "CardHit") return about("hit", event.seat, event.ref);
  if (event.type === "ShotResolved" && event.hit) return about("hit", opponentOf(event.seat), event.target);
  if (event.type === "BattleDecided") return { on: "outcome", seat: active, at: battle?.at };
  if (event.type === "TurnBegan") return { on: "turn-start", seat: active };
  if (event.type === "PhaseBegan" && event.phase === "control") return { on: "control-start", seat: active };
  return undefined;
}

/** One move in the making. The state changes only by events, so a replay cannot differ from it. */
export class Play {
  table: Table;
  /** What has happened in the step that is being done, and the steps that it has set off. Both are dealt with next. */
  readonly happened: Trigger[] = [];
  readonly setOff: Step[] = [];
  readonly random: Random;
  private readonly events: SwccgEvent[] = [];
  private readonly stepsBefore: readonly Step[];

  constructor(table: Table, random: Random) {
    this.table = table;
    this.random = random;
    this.stepsBefore = table.state.steps;
  }

  get state(): State {
    return this.table.state;
  }

  get eventCount(): number {
    return this.events.length;
  }

  emit(event: SwccgEvent): void {
    this.events.push(event);
    const before = this.table;
    this.table = before.after(evolve(this.state, event));
    const trigger = triggerOf(before, this.table, event);
    if (trigger) this.raise(trigger);
  }

  raise(trigger: Trigger): void {
    this.happened.push(trigger);
  }

  emitSecret(secret: Secret): void {
    this.emit({ ...secret, count: secret.cards.length });
  }

  /** These steps are done in the order given, ahead of all that was pending. */
  next(...steps: Step[]): void {
    this.setSteps([...this.state.steps, ...steps.reverse()]);
  }

  /** This step is done when the active player ends the phase, after any others that were put off. */
  afterPhase(step: Step): void {
    const { steps } = this.state;
    const act = steps.findLastIndex((other) => other.do === "act");
    const place = steps.findLastIndex((other, index) => index < act && other.do !== step.do) + 1;
    this.setSteps(steps.toSpliced(place, 0, step));
  }

  dropStep(): void {
    this.setSteps(this.state.steps.slice(0, -1));
  }

  /** Changes the nearest pending step of a kind, which is how a response reaches what it answers. */
  amend<Name extends StepName>(
    name: Name,
    change: (step: StepOf<Name>) => Partial<StepOf<Name>>,
    isMeant: (step: StepOf<Name>) => boolean = () => true,
  ): void {
    const step = pending(
      this.state.steps.filter((one) => one.do === name && isMeant(one as StepOf<Name>)),
      name,
    );
    if (step === undefined) return;
    this.setSteps(this.state.steps.map((other) => (other === step ? { ...step, ...change(step) } : other)));
  }

  /** Rule 1.4. A player who may borrow takes what they have said they would, and whatever they lack. */
  useForce(seat: Seat, count: number): void {
    if (count <= 0) return;
    const { table, state } = this;
    const credit = tallyOf(state, seat, "credit");
    const wanted = Math.min(count, Math.max(credit, count - table.player(seat).force.length));
    const borrowed = wanted > 0 ? Math.min(wanted, table.rules.forceOnLoan(table, seat)) : 0;
    if (borrowed > 0) {
      this.emit({ type: "ForceUsed", seat: opponentOf(seat), count: borrowed });
      this.emit({ type: "Tallied", seat, tally: "borrowed", by: borrowed });
      if (credit > 0) this.emit({ type: "Tallied", seat, tally: "credit", by: -Math.min(credit, borrowed) });
    }
    if (count > borrowed) this.emit({ type: "ForceUsed", seat, count: count - borrowed });
  }

  shuffle(seat: Seat, pile: OwnPile): void {
    const { inserts = [], [pile]: cards } = this.table.player(seat);
    this.emitSecret({ type: "PileShuffled", seat, pile, cards: this.random.shuffle(cards) });
    if (pile !== "reserve") return;
    // A shuffle never leaves an insert on top.
    const depths = range(Math.max(1, cards.length));
    for (const { ref } of inserts)
      this.emit({ type: "InsertPlaced", seat, ref, below: this.random.pick(depths) });
  }

  mark(pieces: readonly Piece[], mark: Mark): void {
    const refs = pieces.filter((piece) => !hasMark(piece, mark)).map((piece) => piece.ref);
    if (refs.length > 0) this.emit({ type: "CardsMarked", refs, mark });
  }

  /** The move's events. Steps that came and went within it leave no trace; the one that waits is always named. */
  finish(): SwccgEvent[] {
    const { steps } = this.state;
    let kept = 0;
    const most = Math.min(steps.length, this.stepsBefore.length) - 1;
    while (kept < most && steps[kept] === this.stepsBefore[kept]) kept++;
    return [...this.events, { type: "StepsChanged", kept, added: steps.slice(kept) }];
  }

  private setSteps(steps: readonly Step[]): void {
    this.table = this.table.after({ ...this.state, steps });
  }
}
