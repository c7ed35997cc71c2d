import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import type { ChannelReply } from "../../contract/channels.ts";
import type { Login } from "../../contract/routes/accounts.ts";
import type { TournamentReply } from "../../contract/tournament.ts";
import { startServer } from "../../local/server.ts";
import { figure, median, milliseconds, picker, quantile, ratioRow, type Row } from "../support/figures.ts";
import { call, seatNewPlayers } from "../support/local-server.ts";
import { scratchFolder } from "../support/root.ts";

const ENTRANTS = 1000;
const IDLE_MS = 10_000;
const LOOK_MS = 5000;

type Samples = Record<"move" | "notice", number[]>;

/** Bystanders move and get notices, on an idle server and while it starts a round. Each entrant has a webhook. */
export async function measureTournament(): Promise<Row[]> {
  const receiver = createServer(({ url }, response) => response.end(() => receiver.emit(String(url))));
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const host = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    data: scratchFolder(),
    rateLimit: "off",
    allowPrivateTargets: true,
    logLevel: "silent",
  });
  const { url } = server;

  async function playerAt(path: string): Promise<{ token: string; channel: string }> {
    const { token } = await call<Login>(`${url}/v1/players`, "", { name: "Han" });
    const { id } = await call<ChannelReply>(`${url}/v1/me/channels`, token, {
      kind: "webhook",
      url: host + path,
    });
    return { token, channel: id };
  }
  const { token, channel } = await playerAt("/bystander");
  const settings = { title: "Open", game: "bespin-brag", format: "swiss", seats: 2, visibility: "public" };
  const path = `${url}/v1/tournaments/${(await call<TournamentReply>(`${url}/v1/tournaments`, token, settings)).id}`;
  for (const batch of chunk(range(ENTRANTS), 20))
    await Promise.all(batch.map(async () => call(`${path}/entries`, (await playerAt("/entrant")).token, {})));

  const pick = picker(1);
  let table = await seatNewPlayers(url, pick);
  async function sampleDuring(work: Promise<unknown>): Promise<Samples> {
    const samples: Samples = { move: [], notice: [] };
    const done = work.then(() => true);
    // An odd interval, so that the samples fall on every moment of the sweep's second.
    while (!(await Promise.race([done, sleep(37)]))) {
      const move = await table.move();
      if (move === undefined) table = await seatNewPlayers(url, pick);
      else samples.move.push(move);
      const test = (): Promise<unknown> => call(`${url}/v1/me/channels/${channel}/test`, token, {});
      samples.notice.push(await milliseconds(() => Promise.all([once(receiver, "/bystander"), test()])));
    }
    return samples;
  }
  async function startRound(): Promise<void> {
    await call(`${path}/start`, token, {});
    while ((await call<TournamentReply>(path, token)).matches.length < ENTRANTS / 2) await sleep(LOOK_MS);
  }

  const before = await sampleDuring(sleep(IDLE_MS));
  const round = milliseconds(startRound);
  const busy = await sampleDuring(round);
  const seconds = figure((await round) / 1000);
  // On both sides of the round, since the machine's other work may have changed meanwhile.
  const after = await sampleDuring(sleep(IDLE_MS));
  const idle: Samples = {
    move: [...before.move, ...after.move],
    notice: [...before.notice, ...after.notice],
  };
  receiver.close().closeAllConnections();
  await server.close();

  const summary = (times: number[]): string =>
    `${figure(median(times))} ms, 95th percentile ${figure(quantile(times, 0.95))}, longest ${figure(Math.max(...times))}`;
  return (["move", "notice"] as const).map((what) =>
    ratioRow(
      {
        measure: `A bystander's ${what}, in the ${seconds} s in which a round of ${figure(ENTRANTS)} entrants starts`,
        ours: summary(busy[what]),
        against: `idle: ${summary(idle[what])}`,
      },
      [median(busy[what])],
      [median(idle[what])],
      { atMost: 2 },
    ),
  );
}
