import { setTimeout as sleep } from "node:timers/promises";
import { trustworthyKeys } from "../../contract/audit/keys.ts";
import { verifyExport } from "../../contract/audit/verify.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { type Client, createClient, hasEnded, type Input, type Match } from "../api/client.ts";
import { Failure, print, printError } from "./terminal.ts";

const MAX_MOVES = 2000;
const POLL_MS = 500;

type Pair = readonly [Client, Client];

async function check<Value>(what: string, work: () => Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await work().catch((error: unknown) => {
    print(`FAILED  ${what}`);
    throw error;
  });
  print(`ok      ${what} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
  return value;
}

async function startMatch([host, guest]: Pair, clock?: Input<"createMatch">["clock"]): Promise<Match> {
  const { id, invite } = await host.createMatch({ game: "bespin-brag", seats: 2, clock });
  return guest.joinMatch(id, { invite });
}

async function playToEnd(pair: Pair, signal: AbortSignal): Promise<Match> {
  let match = await startMatch(pair);
  for (let moves = 0; !hasEnded(match); moves++) {
    signal.throwIfAborted();
    const seat = match.seat !== null && match.decision ? match.seat : match.waitingFor[0];
    const client = seat === undefined ? undefined : pair[seat];
    const decision = match.decision ?? (await client?.getMatch(match.id))?.decision;
    if (!client || !decision || moves === MAX_MOVES)
      throw new Failure(`Match ${match.id} is stuck at version ${match.version}.`);
    match = await client.act(match.id, { decision: decision.id, option: decision.default });
  }
  return match;
}

/** It watches the list, since a command on the match itself would do the sweep's work for it. */
async function awaitListedEnd(
  client: Client,
  id: string,
  seconds: number,
  signal: AbortSignal,
): Promise<void> {
  for (
    const giveUpAt = Date.now() + seconds * 1000;
    Date.now() < giveUpAt;
    await sleep(POLL_MS, undefined, { signal })
  ) {
    const { matches } = await client.listMyMatches();
    if (matches.some((row) => row.id === id && row.status === "finished")) return;
  }
  throw new Failure(`After ${seconds} s, match ${id} is still not listed as finished.`);
}

async function checkExport(client: Client, { id, receipt }: Match): Promise<void> {
  const trustedKeys = trustworthyKeys((await client.listKeys()).keys);
  const options = { games: BUILT_IN_GAMES, trustedKeys, receipts: [receipt] };
  const { verdict, summary } = verifyExport(await client.exportMatch(id), options);
  if (verdict !== "sound") throw new Failure(summary);
}

export async function smoke(
  url: string,
  { invitation = [], patience }: { invitation?: string[]; patience: number },
): Promise<void> {
  const service = createClient({ url, retries: 2 });
  const interrupt = new AbortController();
  const { signal } = interrupt;
  process.once("SIGINT", () => interrupt.abort(new Failure("Interrupted.")));

  const players: Client[] = [];
  async function signUp(name: string): Promise<Client> {
    const { token } = await service.signUp({ name, invitation: invitation[players.length] });
    players.push(service.withToken(token));
    return service.withToken(token);
  }
  try {
    await check("The API answers", () => service.listGames());
    const pair = await check("Two players sign up", async (): Promise<Pair> => [
      await signUp("Smoke test 1"),
      await signUp("Smoke test 2"),
    ]);
    // Started first, so that the wait for a sweep passes during the game.
    const timed = await check("A match starts", () =>
      startMatch(pair, { turnSeconds: 2, onTimeout: "resign" }),
    );
    const match = await check("A game is played to its end", () => playToEnd(pair, signal));
    await check("Its export verifies", () => checkExport(pair[0], match));
    await check("The stream updates the inbox", () => awaitListedEnd(pair[1], match.id, patience, signal));
    await check("The sweep times a match out", () => awaitListedEnd(pair[1], timed.id, patience, signal));
  } catch (error) {
    // The first failure is the one to end with.
    if (players.length > 0) await deletePlayers(players).catch((also: Error) => printError(also.message));
    throw error;
  }
  await deletePlayers(players);
}

function deletePlayers(players: readonly Client[]): Promise<unknown> {
  return check("The players are deleted", () => Promise.all(players.map((player) => player.deleteAccount())));
}
