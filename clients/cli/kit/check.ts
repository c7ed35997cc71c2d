import { schemasOf } from "../../../contract/games/built-in.ts";
import { describeIssues } from "../../../contract/issues.ts";
import type { Decision } from "../../../domain/engine/decision.ts";
import type { Game } from "../../../domain/engine/game.ts";
import type { FaultKind } from "../../../domain/engine/kit/fault.ts";
import { type Coverage, noCoverage, type Trial, trial } from "../../../domain/engine/kit/trial.ts";
import { Menu } from "../../../domain/match/choice.ts";
import { counted } from "../../../domain/match/phrases.ts";
import { commandLine } from "../arguments.ts";
import { EXIT, Failure, print, printJson, printStyled, progress } from "../terminal.ts";
import { authorFrames } from "./author-errors.ts";
import { describeCoverage, gapsIn } from "./coverage.ts";
import { namedGame } from "./load-game.ts";
import { pitfallsOf } from "./pitfalls.ts";
import { withoutAmbience } from "./sandbox.ts";

export interface CheckFlags {
  readonly games?: number;
  readonly seed?: number;
  readonly seats?: number;
  readonly option?: Record<string, unknown>;
  readonly maxMoves?: number;
  readonly timeout: number;
  readonly json?: true;
}

interface Report extends Coverage {
  readonly games: number;
  readonly faults: ReportedFault[];
  readonly warnings: string[];
  /** Why finding no fault would mean little. */
  readonly gaps: string[];
}

interface ReportedFault {
  readonly kind: FaultKind;
  readonly message: string;
  readonly stack: readonly string[];
  readonly moves: readonly string[];
  readonly repeat: string;
}

/** Unless a number of games is given, it stops at whichever of these comes first. */
const USUAL = { games: 200, milliseconds: 20_000, maxMoves: 20_000 };
const MOVES_SHOWN = 12;

function repeatCommand(name: string, seed: number, { seats, maxMoves, option = {} }: CheckFlags): string {
  const settings = Object.entries(option).flatMap(([key, value]) => [
    "--option",
    `${key}=${JSON.stringify(value)}`,
  ]);
  const limits = Object.entries({ "--seats": seats, "--max-moves": maxMoves }).filter(([, value]) => value);
  return commandLine("check", name, "--seed", seed, ...limits.flat(), ...settings);
}

function checkSettings({ seats: { min, max }, options, title }: Game, flags: CheckFlags): void {
  const parsed = options.safeParse(flags.option ?? {});
  if (!parsed.success) throw new Failure(describeIssues(parsed.error, "--option"), EXIT.usage);
  if (flags.seats !== undefined && (flags.seats < min || flags.seats > max))
    throw new Failure(`${title} seats ${min} to ${max}.`, EXIT.usage);
}

function stuck(seconds: number): Omit<Trial, "seed" | "seats"> {
  const message = `One game took over ${counted(seconds, "second")}. Look for an endless loop, or raise --timeout.`;
  return { ...noCoverage(), finding: { kind: "dead-end", message, cause: undefined, moves: [] } };
}

/** Keeps, of each kind of fault, the example with the fewest moves. */
function runTrials(name: string, game: Game, flags: CheckFlags): Report {
  const {
    seed: first = 1,
    games = flags.seed === undefined ? undefined : 1,
    maxMoves = USUAL.maxMoves,
  } = flags;
  const warnings = new Map<string, string>();
  const asked = new Map<string, Decision>();
  function onDecision(decision: Decision): void {
    const { kind, options, input } = decision;
    if (input || !asked.has(kind)) asked.set(kind, decision);
    // Nothing numbers the options of a decision that takes text.
    if (input) return;
    for (const [pitfall, warning] of pitfallsOf(new Menu(options)))
      if (!warnings.has(`${kind} ${pitfall}`))
        warnings.set(`${kind} ${pitfall}`, `In the decision "${kind}": ${warning}`);
  }
  const settings = { seats: flags.seats, options: flags.option, maxMoves, onDecision };
  const stopAt = games === undefined ? Date.now() + USUAL.milliseconds : Infinity;
  const totals = { games: 0, ...noCoverage() };
  const shortest = new Map<FaultKind, ReportedFault>();
  const playing = progress("Checking:");

  for (let seed = first; totals.games < (games ?? USUAL.games) && Date.now() < stopAt; seed++) {
    playing.update(`game ${++totals.games}, ${counted(shortest.size, "fault")} so far`);
    const ended = withoutAmbience(() => trial(game, seed, settings), flags.timeout * 1000);
    const played = ended ?? stuck(flags.timeout);
    const { finding } = played;
    for (const name of Object.keys(noCoverage()) as (keyof Coverage)[]) totals[name] += played[name];
    if (finding && finding.moves.length < (shortest.get(finding.kind)?.moves.length ?? Infinity)) {
      const { cause, ...facts } = finding;
      shortest.set(finding.kind, {
        ...facts,
        stack: authorFrames(cause),
        repeat: repeatCommand(name, seed, flags),
      });
    }
    if (!ended) break;
  }
  playing.done();
  const gaps = shortest.size > 0 ? [] : gapsIn(game, totals.games, [...asked.values()]);
  return { ...totals, faults: [...shortest.values()], warnings: [...warnings.values()], gaps };
}

function printFault({ kind, message, stack, moves, repeat }: ReportedFault, isWhole: boolean): void {
  const skipped = isWhole ? 0 : Math.max(0, moves.length - MOVES_SHOWN);
  printStyled("red", `${kind}: ${message}`);
  print(
    ...stack,
    moves.length === 0 ? "  Before any move was complete." : `  After ${counted(moves.length, "move")}:`,
    ...moves.map((move, index) => `    ${index + 1}. ${move}`).slice(skipped),
    `  Repeat it: ${repeat}`,
    "",
  );
}

export async function check(name: string, flags: CheckFlags): Promise<void> {
  const { game } = await namedGame(name);
  checkSettings(game, flags);
  const report = runTrials(name, { ...game, schemas: schemasOf(game) }, flags);
  const { games, comparisons, faults, warnings, gaps } = report;
  if (faults.length > 0) process.exitCode = EXIT.failed;
  if (flags.json) return printJson({ game: game.id, ...report });

  for (const fault of faults) printFault(fault, flags.seed !== undefined);
  for (const warning of [...warnings, ...gaps]) print(`warning: ${warning}`);
  print(...describeCoverage(game, games, report));
  if (faults.length > 0) return printStyled("red", `Found ${counted(faults.length, "kind")} of fault.`);
  if (comparisons === 0) print("Your game hid nothing itself, so there was no leak to look for.");
  if (!game.secretFields && !game.hasNoSecrets)
    print("The game has no `secretFields`, so whatever `reveal` shows was taken to be public.");
  if (!game.decisionKinds)
    print("The game has no `decisionKinds`, so a conditional move for a mistyped kind cannot be refused.");
  if (gaps.length > 0)
    return printStyled("bold", "Found no fault, but covered too little to rely on. See the warnings.");
  printStyled("green", "Found no fault.");
}
