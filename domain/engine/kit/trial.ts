import type { Answer, Decision } from "../decision.ts";
import type { Game, GameEvent } from "../game.ts";
import type { Json } from "../json.ts";
import { type Random, seededRandom } from "../random.ts";
import { checkedPlayout } from "./checks.ts";
import { answerWith, botsChoice, type Choice } from "./choices.ts";
import { Fault, type FaultKind, insist, PlayoutFailure } from "./fault.ts";
import { checkOutlets, onlookers, secretsWatch } from "./outlets.ts";
import { checkNotation, checkPicture } from "./picture-checks.ts";
import { difference } from "./plain-data.ts";
import { answersIn, carryOut, type Chooser, chooseDefault, type Plan, playout } from "./playout.ts";
import { type AnyStep, followTwins, fork } from "./twins.ts";
import { checkOddTexts } from "./typed-checks.ts";

type AnyPlan = Plan<unknown, GameEvent, Choice>;

export interface TrialSettings {
  /** By default the seed chooses. */
  readonly seats?: number;
  readonly options?: unknown;
  readonly maxMoves: number;
  /** Is shown each decision that comes up. */
  readonly onDecision?: (decision: Decision) => void;
}

interface Finding {
  readonly kind: FaultKind;
  readonly message: string;
  /** What was thrown, for its stack. */
  readonly cause: unknown;
  /** What led up to it. */
  readonly moves: readonly string[];
}

/** How much was tried. */
export interface Coverage {
  moves: number;
  typedMoves: number;
  sealedPhases: number;
  /** Slips and nonsense that `typed.read` was given. */
  oddTexts: number;
  pictures: number;
  /** Comparisons of what a viewer gets of two states that differ in secret. */
  comparisons: number;
}

export function noCoverage(): Coverage {
  return { moves: 0, typedMoves: 0, sealedPhases: 0, oddTexts: 0, pictures: 0, comparisons: 0 };
}

export interface Trial extends Readonly<Coverage> {
  readonly seed: number;
  readonly seats: number;
  readonly finding?: Finding;
}

const FORKS = { ofChance: 10, ofAnyStep: 24 };
/** Pictures, notation and odd text cost too much to try after every move. */
const CLOSE_LOOKS = 10;
const RESIGN_ONE_IN = 15;

/** The seed picks how the game is played, and then how many play, so every mix of the two comes up. */
function planFor(game: Game, seed: number, settings: TrialSettings): AnyPlan {
  const chooseAsBot: Chooser<unknown, Choice> = (decision, state, random) =>
    botsChoice(game, decision, () => game.view(state, decision.seat), random);
  const styles = [{ choose: chooseDefault }, {}, { resignOneIn: RESIGN_ONE_IN }, { choose: chooseAsBot }];
  const { min, max } = game.seats;
  const seats = settings.seats ?? min + (Math.floor(seed / styles.length) % (max - min + 1));
  return { ...settings, ...styles[seed % styles.length], seed, seats };
}

function usualDecks(game: Game, { seats, options = {} }: AnyPlan): Json[] | undefined {
  const decks: Json[] = [];
  while (game.decks && decks.length < seats) {
    const deck = game.decks.read(undefined, game.options.parse(options), [...decks]);
    if (!deck.ok) throw new Fault("contract", `A player who names no deck gets none: ${deck.problem}`);
    decks.push(deck.value);
  }
  return game.decks && decks;
}

function describeMove({ command }: AnyStep): string[] {
  if (command.type === "start") return [];
  if (command.type === "resign") return [`seat ${command.seat} resigns`];
  return [answersIn(command).map(describeAnswer).join("; ")];
}

function describeAnswer({ seat, kind, option, input }: Answer): string {
  return `seat ${seat}, ${kind}: ${input === undefined ? option.id : JSON.stringify(option.label)}`;
}

function lookClosely(game: Game, state: unknown, seats: number, random: Random, covered: Coverage): void {
  for (const decision of game.decisions(state).filter(({ input }) => input)) {
    answerWith(
      game,
      state,
      decision,
      botsChoice(game, decision, () => game.view(state, decision.seat), random),
    );
    covered.oddTexts += checkOddTexts(game, state, decision, random);
  }
  for (const viewer of game.picture ? [...onlookers(seats), "open" as const] : []) {
    checkPicture(game, state, viewer, random);
    covered.pictures++;
  }
}

/** Steps that draw at random are few and make most of a game's secrets, so they get a share of their own. */
function placesToFork(game: Game, steps: readonly AnyStep[], seed: number): number[] {
  const whim = seededRandom(`${seed} forks`);
  const ofChance = steps.flatMap(({ before, command }, place) => {
    const chance = seededRandom(seed);
    carryOut(game, before, command, chance);
    return chance.drawn() > 0 ? place : [];
  });
  return [
    ...Array.from({ length: ofChance.length > 0 ? FORKS.ofChance : 0 }, () => whim.pick(ofChance)),
    ...whim.shuffle([...steps.keys()]).slice(0, FORKS.ofAnyStep),
  ].sort((one, other) => one - other);
}

/** Plays one game under every check. The same seed and settings give the same trial. */
export function trial(game: Game, seed: number, settings: TrialSettings): Trial {
  const { seats, ...rest } = planFor(game, seed, settings);
  const steps: AnyStep[] = [];
  const watchSecrets = secretsWatch(game, seats);
  /** How many steps lead up to what is being checked. */
  let reached = 0;
  const covered = noCoverage();

  function playTwice(plan: AnyPlan): void {
    playout(game, { ...plan, onStep: (step) => void (reached = steps.push(step)) });
    reached = 0;
    playout(game, {
      ...plan,
      onStep(step) {
        const found = difference(steps[reached++], step);
        insist(!found, `The same seed and moves gave two different games (${found}).`, "non-determinism");
      },
    });
  }

  function playChecked(plan: AnyPlan): void {
    const whim = seededRandom(`${seed} close looks`);
    const looks = new Set([0, ...whim.shuffle([...steps.keys()]).slice(0, CLOSE_LOOKS), steps.length - 1]);
    reached = 1;
    checkedPlayout(game, {
      ...plan,
      onStep(step) {
        checkOutlets(game, step, seats);
        watchSecrets(step.events);
        if (looks.has(reached - 1)) lookClosely(game, step.after, seats, whim, covered);
        if (reached === 1 || reached === steps.length) checkNotation(game, step.after, seats);
        if (settings.onDecision) game.decisions(step.after).forEach(settings.onDecision);
        reached++;
      },
    });
  }

  function playTwins(): void {
    for (const [count, place] of placesToFork(game, steps, seed).entries()) {
      reached = place + 1;
      const twinSeed = `${seed} twin ${count}`;
      const forked = fork(game, steps[place] as AnyStep, twinSeed);
      const following = { seats, seed: twinSeed, onStep: (step: AnyStep) => watchSecrets(step.events) };
      if (forked)
        covered.comparisons += followTwins(game, forked.twins, { ...following, chooser: forked.chooser });
    }
  }

  let finding: Finding | undefined;
  try {
    const plan = { ...rest, seats, decks: usualDecks(game, { ...rest, seats }) };
    playTwice(plan);
    playChecked(plan);
    playTwins();
  } catch (error) {
    const cause = error instanceof PlayoutFailure ? error.cause : error;
    const [kind, message] =
      cause instanceof Fault ? [cause.kind, cause.message] : ["crash" as const, String(cause)];
    finding = { kind, message, cause, moves: steps.slice(0, reached).flatMap(describeMove) };
  }
  covered.moves = Math.max(0, steps.length - 1);
  covered.typedMoves = steps
    .flatMap(({ command }) => answersIn(command))
    .filter(({ input }) => input !== undefined).length;
  covered.sealedPhases = steps.filter(({ command }) => command.type === "resolve").length;
  return { seed, seats, ...covered, finding };
}
