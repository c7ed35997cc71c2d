import type { MatchReply } from "../../contract/match.ts";
import type { BodyOf } from "../../contract/route.ts";
import type { matchRoutes } from "../../contract/routes/matches.ts";
import type { Json } from "../../domain/engine/json.ts";
import { accepted } from "../../domain/engine/outcome.ts";
import type { WordedCommand, WordedMove } from "../../domain/match/interpret.ts";
import type { Loaded } from "../use-cases/matches/load.ts";
import { asPlayer, move, stepsLeft, stepsTaken, understoodMove } from "../use-cases/matches/play.ts";
import { presentMatch } from "../use-cases/matches/present.ts";
import { submit, type Submitted } from "../use-cases/matches/submit.ts";
import type { Ports } from "../use-cases/ports/ports.ts";
import type { Attempt } from "../use-cases/shared/idempotency.ts";
import type { Served } from "../use-cases/shared/problem.ts";
import type { Handler } from "./endpoints.ts";

interface MatchCall {
  readonly caller: { readonly id: string };
  readonly parameters: { readonly id: string };
  readonly attempt: () => Attempt | undefined;
}

/** Every command on a match replies with the match as its caller now sees it. */
export async function shown(
  ports: Ports,
  caller: MatchCall["caller"],
  outcome: Promise<Served<Loaded | Submitted>>,
): Promise<Served<MatchReply>> {
  const done = await outcome;
  if (!done.ok) return done;
  return accepted(
    await presentMatch(ports, "loaded" in done.value ? done.value.loaded : done.value, caller.id),
  );
}

/** For a command that the request spells out whole. */
export function commanded(
  ports: Ports,
  call: MatchCall,
  command: WordedCommand,
): Promise<Served<MatchReply>> {
  const submission = {
    match: call.parameters.id,
    by: asPlayer(call.caller),
    command,
    attempt: call.attempt(),
  };
  return shown(ports, call.caller, submit(ports, submission));
}

type Act = typeof matchRoutes.act;

/** The schema has made sure that exactly one of the three is given. */
function wordedMoveOf({ option, text, input }: BodyOf<Act>): WordedMove {
  if (option !== undefined) return { option };
  return text === undefined ? { input: input as Json } : { text };
}

export const act: Handler<Act> = async (ports, { caller, parameters, body, attempt }) => {
  const { decision, then, ahead } = body;
  const plan = ahead?.map((step) => (typeof step === "string" ? { text: step } : step));
  const answer = { decision, then, plan, ...wordedMoveOf(body) };
  const moved = await move(ports, parameters.id, asPlayer(caller), answer, attempt(decision));
  if (!moved.ok) return moved;
  const { loaded, commit } = moved.value;
  const reply = await presentMatch(ports, loaded, caller.id);
  const names = reply.players.map(({ name }) => name);
  return accepted(
    Object.assign(reply, {
      understood: await understoodMove(ports, moved.value, names),
      stepsTaken: (then ?? ahead) && stepsTaken(moved.value),
      stepsStopped: then && (await stepsLeft(ports, loaded, commit, then)),
    }),
  );
};
