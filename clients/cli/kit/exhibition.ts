import { writeFileSync } from "node:fs";
import * as z from "zod";
import type { Game } from "../../../domain/engine/game.ts";
import type { JsonObject } from "../../../domain/engine/json.ts";
import { botsChoice } from "../../../domain/engine/kit/choices.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { seededRandom } from "../../../domain/engine/random.ts";
import { counted, listed } from "../../../domain/match/phrases.ts";
import { type Client, createClient, type Match } from "../../api/client.ts";
import { sleep } from "../../api/timing.ts";
import { printEvents, printRanking } from "../player/display.ts";
import { harmlessJson, print, printStyled } from "../terminal.ts";

interface Exhibition {
  readonly seats: number;
  readonly option?: Record<string, unknown>;
  readonly pace: number;
  readonly output?: string;
}

const NAMES = ["Lando", "Leia", "Han", "Lobot", "Chewie"];

/** From the API's reply alone, as anyone's bot would. */
function choose(game: Game, match: Match): { decision: string; option?: string; text?: string } {
  const { id, options: offered, input: typed, ...asked } = required(match.decision, "decision");
  const options = offered.map((option) => ({ ...option, data: option.data as JsonObject }));
  const random = seededRandom(`${match.seedHash} ${id}`);
  const input = typed && { hint: typed.hint, schema: z.fromJSONSchema(typed.schema) };
  const decision = { ...asked, input, options, seat: required(match.seat, "seat") };
  const choice = botsChoice(game, decision, () => match.view, random);
  return typeof choice === "string" ? { decision: id, option: choice } : { decision: id, text: choice.text };
}

/** Plays one public match between bots, and prints what a spectator sees of it. */
export async function playExhibition(url: string, game: Game, plan: Exhibition): Promise<void> {
  const server = createClient({ url });
  const signUp = async (name: string): Promise<Client> =>
    server.withToken((await server.signUp({ name })).token);
  const names = Array.from({ length: plan.seats }, (_, seat) => NAMES[seat] ?? `Guest ${seat + 1}`);
  const [spectator, ...players] = await Promise.all([signUp("Spectator"), ...names.map(signUp)]);
  const host = required(players[0], "host");

  let match = await host.createMatch({
    game: game.id,
    seats: plan.seats,
    options: plan.option,
    visibility: "public",
  });
  const { id } = match;
  for (const guest of players.slice(1)) match = await guest.joinMatch(id);
  printStyled("bold", `${game.title}: ${listed(names)}, as a spectator sees it`);

  let moves = 0;
  for (let told = 0; ; moves++) {
    printEvents(await spectator.all("listEvents", id, { after: told }));
    told = match.version;
    const [seat] = match.waitingFor;
    if (seat === undefined) break;
    const player = required(players[seat], "player");
    if (plan.pace > 0) await sleep(plan.pace);
    match = await player.act(id, choose(game, match.seat === seat ? match : await player.getMatch(id)));
  }

  print("", (await spectator.getMatch(id)).viewText ?? "", "");
  printRanking(match);
  const exported = await host.exportMatch(id);
  print("", `${counted(moves, "move")}, in a hash chain of ${counted(exported.commits.length, "commit")}.`);
  if (plan.output === undefined) return;
  writeFileSync(plan.output, `${harmlessJson(exported)}\n`);
  print(`The export is in ${plan.output}.`);
}
