import type { ZodType } from "zod";
import type { Game, GameEvent } from "../game.ts";
import { canonicalJson } from "../json.ts";
import { seededRandom } from "../random.ts";
import type { Viewer } from "../seats.ts";
import { checkEvents } from "./checks.ts";
import { Fault, insist } from "./fault.ts";
import { difference, sameData, survivesJson } from "./plain-data.ts";
import type { Step } from "./playout.ts";

/** Those from whom something may be hidden. */
export function onlookers(seats: number): Viewer[] {
  return ["spectator", ...Array(seats).keys()];
}

export function whoIs(viewer: Viewer): string {
  return typeof viewer === "number" ? `seat ${viewer}` : `the ${viewer === "open" ? "open viewer" : viewer}`;
}

export function seenBy(game: Game, events: readonly GameEvent[], viewer: Viewer): GameEvent[] {
  return events.flatMap((event) => game.reveal(event, viewer) ?? []);
}

function checkSchema(schema: ZodType | undefined, value: unknown, what: string): void {
  const parsed = schema?.safeParse(value);
  if (!parsed) return;
  const [issue] = parsed.error?.issues ?? [];
  const problem = issue
    ? `${[what, ...issue.path].join(".")}: ${issue.message}`
    : difference(value, parsed.data, what);
  if (problem)
    throw new Fault(
      "contract",
      `The game's schema does not describe ${problem}. ${JSON.stringify(value).slice(0, 200)}`,
    );
}

/** Calls everything that a reply, a mail or a bot would after this step. */
export function checkOutlets(game: Game, { events, after }: Step<unknown, GameEvent>, seats: number): void {
  const { schemas = {} } = game;
  const decisions = game.decisions(after);
  for (const viewer of [...onlookers(seats), "open" as const]) {
    const view = game.view(after, viewer);
    const isObject = typeof view === "object" && view !== null && !Array.isArray(view);
    insist(isObject && survivesJson(view), `The view of ${whoIs(viewer)} is not a plain JSON object.`);
    const unsteady = difference(view, game.view(after, viewer), "view");
    insist(!unsteady, `One state gave two views (${unsteady}).`, "non-determinism");
    insist(typeof game.describeView(view, viewer) === "string", "describeView did not return text.");
    checkSchema(schemas.view, view, "view");

    const seen = seenBy(game, events, viewer);
    checkEvents(seen);
    insist(
      !game.hasNoSecrets || (sameData(seen, events) && !decisions.some(({ sealed }) => sealed)),
      `The game has \`hasNoSecrets\`, but seals a decision or hides some of an event from ${whoIs(viewer)}. A line of moves would show it.`,
      "leak",
    );
    for (const event of seen) {
      const sentence = game.describeEvent(event, viewer) ?? "";
      insist(typeof sentence === "string", "describeEvent returned neither text nor undefined.");
      checkSchema(schemas.event, event, event.type);
      if (typeof viewer === "number")
        for (const hook of ["befalls", "changesPlans"] as const) game[hook]?.(event, viewer);
    }

    if (typeof viewer === "number") game.isOut?.(after, viewer);
    const decision = decisions.find(({ seat }) => seat === viewer);
    if (!decision) continue;
    for (const { data } of decision.options) checkSchema(schemas.optionData, data, "data");
    const isOffered = (id: string): boolean => decision.options.some((option) => option.id === id);
    const pick = game.bot ? game.bot(decision, view, seededRandom(events.length)) : decision.default;
    insist(isOffered(pick), `The bot chose "${pick}", which is not offered.`);
    for (const [name, order] of Object.entries(game.orders ?? {})) {
      const answer = order.answer(decision, view) ?? decision.default;
      insist(isOffered(answer), `The order "${name}" chose "${answer}", which is not offered.`);
    }
  }
  for (const event of events) game.showsNothingNew?.(event);
}

/** Returns a check that remembers: events that differ only in a viewer's `secretFields` must look the same to them. */
export function secretsWatch(game: Game, seats: number): (events: readonly GameEvent[]) => void {
  const looks = new Map<string, { seen: GameEvent | undefined }>();
  return (events) => {
    for (const event of events) {
      for (const viewer of onlookers(seats)) {
        const secret = game.secretFields?.(event, viewer) ?? [];
        if (secret.length === 0) continue;
        const key = canonicalJson([
          viewer,
          Object.entries(event).filter(([field]) => !secret.includes(field)),
        ]);
        const look = { seen: game.reveal(event, viewer) };
        const found = difference(looks.get(key) ?? look, look);
        insist(
          found === undefined,
          `\`reveal\` lets ${whoIs(viewer)} learn of ${secret.join(" or ")} in "${event.type}" (${found}).`,
          "leak",
        );
        looks.set(key, look);
      }
    }
  };
}
