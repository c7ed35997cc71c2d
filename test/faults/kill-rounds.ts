import { range, sumBy } from "es-toolkit";
import { expect } from "vitest";
import { diceOf } from "../simulation/dice.ts";
import { listenAs } from "../support/live.ts";
import { CLI, eventually, spawnServer } from "../support/server-process.ts";
import { Cups } from "./cups.ts";
import { Load, QUIET } from "./load.ts";

const FLAGS = [...QUIET, "--game", "examples/chess.ts", "--game", "examples/sealed-bid.ts"];

/** Kills a server again and again while it serves moves, typed moves, tournaments and a socket. Gives the totals. */
export async function killRounds(rounds, cli = CLI) {
  const dice = diceOf(1);
  const start = (data?) => spawnServer({ flags: FLAGS, data, command: [process.execPath, cli, "serve"] });
  let server = await start();
  // These have no address, since the turn mail of a player with a socket waits for minutes.
  const entrants = await Promise.all(range(4).map(() => server.signUp()));
  const watched = [entrants.slice(0, 2), entrants.slice(2)];
  const casual = [
    await Load.start(server, 5),
    await Load.start(server, 1, { game: "chess" }),
    ...(await Promise.all(watched.map((players) => Load.start(server, 1, { players })))),
  ];
  const cups = new Cups(entrants);
  const loads = [...casual, cups.load];
  const acknowledged = () => sumBy(loads, (load) => load.acknowledged);
  let [interrupted, socketMessages] = [0, 0];

  for (const round of range(rounds)) {
    // In turns, since the sockets of a killed server count against their player for half a minute.
    const listener = entrants[round % entrants.length];
    const heard = await listenUntilTold(
      server,
      listener,
      casual.find(({ players }) => players.includes(listener)),
    );

    const { child } = server;
    const killAt = acknowledged() + 10 + dice.below(60);
    // The delay spreads the kills over all that the server does between two replies.
    let timer;
    function isEnough() {
      if (acknowledged() >= killAt) timer ??= setTimeout(() => child.kill("SIGKILL"), dice.below(10));
      return false;
    }
    const playing = cups.play(server);
    const failures = (await Promise.all(casual.map((load) => load.play(server, isEnough)))).flat();
    await server.stop("SIGKILL");
    expect([...failures, ...(await playing)].filter((failure) => !(failure instanceof TypeError))).toEqual(
      [],
    );
    interrupted += loads.flatMap(({ tables }) => tables).filter(({ unanswered }) => unanswered).length;

    server = await start(server.data);
    for (const load of loads) await load.expectNothingLost(server);
    for (const [id, version] of new Map(heard.map((news) => [news.match, news.version])))
      expect(
        (await server.read(listener, id)).version,
        "A socket hears only of what is kept",
      ).toBeGreaterThanOrEqual(version);
    socketMessages += heard.length;
    for (const load of casual) await load.fill(server);
  }
  await cups.expectSound(server);
  for (const load of casual) await load.expectSoundLogs(server);
  return {
    moves: acknowledged(),
    typedMoves: casual[1].acknowledged + cups.load.acknowledged,
    interrupted,
    matches: sumBy(loads, ({ tables }) => tables.length),
    tournaments: cups.ids.length,
    socketMessages,
  };
}

/** Opens a socket, which must hear of a move whatever the last server left behind. Gives the list that its news goes to. */
async function listenUntilTold(server, player, load) {
  const heard = [];
  const { socket } = await listenAs(server, player);
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  // The first move may be one from before the kill, which is only sent again.
  const [table] = load.running;
  const enough = table.moves.length + 2;
  expect(await load.play(server, ({ moves }) => moves.length >= enough)).toEqual([]);
  const { version } = table.moves.at(-1).receipt;
  const isTold = () => heard.some((news) => news.match === table.id && news.version >= version);
  if (table.moves.length === enough)
    await eventually(() => expect(isTold(), "A socket hears of a move").toBe(true));
  return heard;
}
