import type * as z from "zod";
import { type CreateDocumentOptions, createSchema } from "zod-openapi";
import type { Game, GameSchemas } from "../../domain/engine/game.ts";
import { required } from "../../domain/engine/outcome.ts";
import { schemasOf } from "./built-in.ts";
import { matchEventSchema } from "./match-event.ts";

export type Schema = Record<string, unknown>;
type Components = Record<string, Schema>;

export const SCHEMA_OPTIONS: CreateDocumentOptions = {
  allowEmptySchema: { optional: true },
  override({ jsonSchema, zodSchema, io }) {
    // zod drops the default of an input that is converted, as a number in a query is.
    const { def } = zodSchema._zod;
    if (def.type === "default" && typeof def.defaultValue === "number") jsonSchema.default = def.defaultValue;
    // The library throws on what JSON Schema cannot say, and one game's odd field must not cost the whole document.
    if (Object.keys(jsonSchema).length === 0 && !["any", "unknown", "optional"].includes(def.type))
      jsonSchema.description = "Any value.";
    // Replies may gain fields, so a client that validates them must not refuse new ones.
    if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    if (jsonSchema.format === "date-time") delete jsonSchema.pattern;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  },
};

export type DocumentedGame = Pick<Game, "id" | "rulesVersion" | "options" | "schemas">;

type Part = keyof GameSchemas | "options";
type References = Record<Part, Schema>;

const ANY_OBJECT = { type: "object", additionalProperties: true };
const NULL = { type: "null" };

const pascalCase = (text: string): string =>
  text.replace(/(?:^|-)([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** `prefix` goes before the name of each component that this adds, so that games cannot clash with each other or with us. */
function convert(components: Components, source: z.ZodType, prefix = ""): Schema {
  const schemaRefPath = `#/components/schemas/${prefix}`;
  const converted = createSchema(source, { io: "output", schemaRefPath, opts: SCHEMA_OPTIONS });
  for (const [name, definition] of Object.entries(converted.components))
    components[prefix + name] = { ...definition };
  return { ...converted.schema };
}

/** Adds components such as `BespinBragView`. A part that the game does not describe is any object. */
function referencesTo(game: DocumentedGame, components: Components): References {
  const schemas = { ...schemasOf(game), options: game.options };
  let prefix = pascalCase(game.id);
  // A game called "match" must not replace MatchEvent.
  while (["View", "Event", "OptionData", "Options"].some((part) => prefix + part in components))
    prefix += "Game";

  function reference(part: Part): Schema {
    const schema = schemas[part];
    if (!schema) return ANY_OBJECT;
    const name = prefix + pascalCase(part);
    const converted = convert(components, schema, prefix);
    // A schema whose own id gives it this very name is in place already.
    if (converted.$ref !== `#/components/schemas/${name}`) components[name] = converted;
    return { $ref: `#/components/schemas/${name}` };
  }
  return {
    view: reference("view"),
    event: reference("event"),
    optionData: reference("optionData"),
    options: reference("options"),
  };
}

function at(schema: Schema | undefined, ...path: string[]): Schema {
  return path.reduce((inner, key) => required(inner[key] as Schema, key), required(schema, "schema"));
}

/** For a validator: once it knows a match's game, only that game's shapes will do. */
function byGame({ id, rulesVersion }: DocumentedGame, { view, optionData, options }: References): Schema {
  const decision = { properties: { options: { items: { properties: { data: optionData } } } } };
  return {
    if: { properties: { game: { const: id }, rulesVersion: { const: rulesVersion } } },
    then: { properties: { options, view: { anyOf: [view, NULL] }, decision } },
  };
}

/** Narrows the parts of `Match`, `Decision` and `Event` that belong to a game. Call it after the routes are in. */
export function addGameSchemas(components: Components, games: readonly DocumentedGame[]): void {
  const matchEvent = convert(components, matchEventSchema);
  const described = games.map((game) => ({ game, references: referencesTo(game, components) }));
  const anyOf = (part: Part, ...others: Schema[]): Schema => ({
    anyOf: [...new Set(described.map(({ references }) => references[part])), ...others],
  });

  const { Match: match, Decision: decision, Event: event } = components;
  at(match, "properties").view = anyOf("view", NULL);
  at(decision, "properties", "options", "items", "properties").data = anyOf("optionData");
  components.Event = { allOf: [event, anyOf("event", matchEvent)] };
  // A chain of if and else, because generators pass over it, while they would stumble on an allOf of conditions.
  const conditions = described.map(({ game, references }) => byGame(game, references));
  Object.assign(
    at(match),
    conditions.reduceRight((otherwise, condition) => ({ ...condition, else: otherwise }), {}),
  );
}
