import * as z from "zod";
import type { Decision, Option } from "../decision.ts";
import type { Game, GameEvent, Result } from "../game.ts";
import type { Json } from "../json.ts";
import { rankByScore } from "../ranking.ts";
import type { Seat } from "../seats.ts";
import { describeEventPlainly, describeViewPlainly } from "./plain-text.ts";

type Essential = "id" | "initial" | "evolve" | "decisions" | "result" | "view" | "reveal";

/** A decision whose options may leave out `data`. */
type DraftDecision = Omit<Decision, "options"> & {
  readonly options: readonly (Omit<Option, "data"> & Partial<Option>)[];
};

/** A `Game` in which all but the essentials may be left out. One that takes card sets is written as a `Game`. */
export type GameDefinition<
  State,
  Event extends GameEvent,
  View,
  Seen extends GameEvent,
  Options,
  Input,
> = Pick<Game<State, Event, View, Seen, Options, Input>, Exclude<Essential, "decisions">> & {
  decisions(state: State): DraftDecision[];
} & Partial<Omit<Game<State, Event, View, Seen, Options, Input>, Essential | "withCardSet">>;

/** The author's state, with what the default resignation needs to know. */
export interface Held<State> {
  readonly table: State;
  readonly seats: number;
  readonly teams?: readonly (readonly Seat[])[];
  readonly conceded?: Seat;
}

export interface Conceded {
  readonly type: "kit.conceded";
  readonly seat: Seat;
}

const concededSchema = z.object({ type: z.literal("kit.conceded"), seat: z.int() });

function isConceded(event: GameEvent): event is Conceded {
  return event.type === "kit.conceded";
}

/** A misspelt option must be refused, and `z.object` would drop it in silence. */
function strictly<Options>(options: z.ZodType<Options>): z.ZodType<Options> {
  const isStripping = options instanceof z.ZodObject && options.def.catchall === undefined;
  return isStripping ? (options.strict() as z.ZodType as z.ZodType<Options>) : options;
}

function withData(decision: DraftDecision): Decision {
  return { ...decision, options: decision.options.map((option) => ({ ...option, data: option.data ?? {} })) };
}

/** Everyone wins but the seat that resigned and its partners. */
function afterConcession({ seats, teams }: Held<unknown>, conceded: Seat): Result {
  const losers = teams?.find((team) => team.includes(conceded)) ?? [conceded];
  return rankByScore(Array.from({ length: seats }, (_, seat) => (losers.includes(seat) ? 0 : 1)));
}

function lacking(name: string, kind: string): never {
  throw new TypeError(`The game needs \`${name}\`, since it asks ${kind}.`);
}

/**
 * Fills in what a small game need not say. By default it seats two, and a resignation ends it.
 * With no type arguments, types are inferred from top to bottom: put `view` above `typed`, and that above `decide`.
 */
export function defineGame<
  State,
  Event extends GameEvent,
  View = object,
  Seen extends GameEvent = GameEvent & Record<string, unknown>,
  Options = object,
  Input = Json,
>(
  rules: GameDefinition<State, Event, View, Seen, Options, Input>,
): Game<Held<State>, Event | Conceded, View, Seen | Conceded, Options, Input> {
  const { id, title = id, summary = title, rulesVersion = 1, stateFormat = 1, schemas } = rules;
  const { seats = { min: 2, max: 2 }, options = z.strictObject({}) as z.ZodType<Options> } = rules;
  requireEssentials(rules);
  return {
    ...rules,
    id,
    title,
    summary,
    rulesVersion,
    stateFormat,
    seats,
    options: strictly(options),
    schemas: schemas?.event ? { ...schemas, event: z.union([schemas.event, concededSchema]) } : schemas,

    initial: (setup) => ({ table: rules.initial(setup), seats: setup.seats, teams: rules.teams?.(setup) }),
    start: ({ table }, random) => rules.start?.(table, random) ?? [],
    evolve: (held, event) =>
      isConceded(event)
        ? { ...held, conceded: event.seat }
        : { ...held, table: rules.evolve(held.table, event) },
    decisions: ({ table, conceded }) =>
      conceded !== undefined || rules.result(table) ? [] : rules.decisions(table).map(withData),
    decide: ({ table }, answer, random) =>
      rules.decide ? rules.decide(table, answer, random) : lacking("decide", "a decision that is not sealed"),
    resolve: ({ table }, answers, random) =>
      rules.resolve ? rules.resolve(table, answers, random) : lacking("resolve", "sealed decisions"),
    isOut: ({ table }, seat) => rules.isOut?.(table, seat) ?? false,
    resign: ({ table }, seat, random) =>
      rules.resign?.(table, seat, random) ?? [{ type: "kit.conceded", seat }],
    result: (held) =>
      held.conceded === undefined ? rules.result(held.table) : afterConcession(held, held.conceded),
    round: ({ table }) => rules.round?.(table) ?? 0,

    view: ({ table }, viewer) => rules.view(table, viewer),
    reveal: (event, viewer) => (isConceded(event) ? event : rules.reveal(event, viewer)),
    describeView: (view, viewer) => rules.describeView?.(view, viewer) ?? describeViewPlainly(view),
    describeEvent(event, viewer) {
      // The match has told of the resignation already.
      if (isConceded(event)) return undefined;
      return rules.describeEvent ? rules.describeEvent(event, viewer) : describeEventPlainly(event);
    },
    befalls: rules.befalls && ((event, seat) => !isConceded(event) && !!rules.befalls?.(event, seat)),
    changesPlans:
      rules.changesPlans && ((event, seat) => isConceded(event) || !!rules.changesPlans?.(event, seat)),
    showsNothingNew:
      rules.showsNothingNew && ((event) => !isConceded(event) && !!rules.showsNothingNew?.(event)),
    secretFields:
      rules.secretFields &&
      ((event, viewer) => (isConceded(event) ? [] : (rules.secretFields?.(event, viewer) ?? []))),
  };
}

/** Games are loaded without a type check, and the wrappers above would hide a gap until the first move. */
function requireEssentials(rules: Partial<Record<Essential | "decide" | "resolve", unknown>>): void {
  const deciding = rules.resolve ? "resolve" : "decide";
  const functions = ["initial", "evolve", "decisions", deciding, "result", "view", "reveal"] as const;
  const missing = functions.filter((name) => typeof rules[name] !== "function");
  if (missing.length > 0) throw new TypeError(`defineGame needs these functions: ${missing.join(", ")}.`);
}
