import { attempt } from "es-toolkit";
import * as z from "zod";
import type { GameReply } from "../../../contract/routes/service.ts";
import type { Game } from "../../../domain/engine/game.ts";
import type { JsonObject } from "../../../domain/engine/json.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { orNothing } from "./breakdowns.ts";

export function describeGame(game: Game): GameReply {
  const { id, title, summary, rulesVersion, seats } = game;
  return {
    id,
    title,
    summary,
    rulesVersion,
    seats,
    seatNames: attempt(() =>
      game.seatNames?.({ seats: seats.max, options: game.options.parse({}) }),
    )[1]?.slice(),
    options: z.toJSONSchema(game.options, { io: "input" }),
    orders: Object.entries(game.orders ?? {}).map(([name, { description }]) => ({ name, description })),
    stops: Object.entries(game.stops ?? {}).map(([name, description]) => ({ name, description })),
    decks: [...(game.decks?.builtIn ?? [])],
    takesCardSet: game.withCardSet !== undefined,
    allowsDraws: game.allowsDraws === true,
    takesLines: game.hasNoSecrets === true,
    notation: game.notation?.name,
  };
}

export function cardsOf(ports: Ports, game: Game | undefined): Served<{ cards: JsonObject[] }> {
  const cards = game ? orNothing(ports, game, "its cards", () => [...(game.cards?.() ?? [])]) : [];
  return cards
    ? accepted({ cards })
    : problem(
        "match-broken",
        "The cards cannot be listed, because the game's code failed. Tell the operator.",
      );
}
