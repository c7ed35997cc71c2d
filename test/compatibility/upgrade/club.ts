import { expect } from "vitest";
import { seededRandom } from "../../../domain/engine/random.ts";
import { eventually } from "../../support/server-process.ts";
import { lastingPart } from "../corpus.ts";

export const PUBLIC_URL = "https://turnpost.test";
export const SENDER = "turns@turnpost.test";

const CLOCK = { turnSeconds: 3 * 86_400, onTimeout: "default", bankSeconds: 3600, vacationDays: 5 };
const GAMES = {
  "bespin-brag": { options: { maxTurns: 40 }, order: "pass-on-sales" },
  swccg: { options: { maxTurns: 6 }, order: "lose-from-reserve" },
};

export const headerOf = ({ headers }, name) => headers.find(({ key }) => key === `x-turnpost-${name}`)?.value;

/** Takes the first option, above the quoted mail. */
export function replyTo({ to, replyTo: [{ address }], text }) {
  return { from: to[0].address, to: address, text: `1\n\n${text.replace(/^/gm, "> ")}` };
}

/** Matches of both games in every state. Some wait for the answer to a mail, and the mails in `owed` are still queued. */
export async function foundClub(server) {
  const players = [];
  for (const name of ["Ana", "Ben", "Cy", "Di"]) players.push(await server.signUp(name, { mail: true }));
  const [ana, ben] = players;
  const random = seededRandom("club");
  const tables = [];
  const mailsOf = (player, kind, match?) =>
    server
      .mails()
      .filter((mail) => mail.to[0].address === player.email && headerOf(mail, "kind") === kind)
      .filter((mail) => !match || headerOf(mail, "match") === match);

  async function told(table) {
    const { player, decision } = await table.onTurn();
    const isAbout = ({ text }) => text.includes(`"decision":"${decision.id}"`);
    await eventually(() => expect(mailsOf(player, "turn", table.id).some(isAbout)).toBe(true));
  }

  async function handOver(table) {
    const { player } = await table.onTurn();
    while ((await table.onTurn()).player === player)
      await table.step(({ options }) => random.pick(options).id);
  }

  async function start(game, state) {
    const { options, order } = GAMES[game];
    const table = await server.startMatch({
      game,
      players: [ana, ben],
      options,
      clock: CLOCK,
      visibility: "public",
    });
    await server.ok(ben, "PUT", `${table.path}/orders`, { orders: [{ name: order }] });
    for (let turns = 0; turns < 4; turns++) await handOver(table);
    await server.ok(ana, "POST", `${table.path}/talk`, { text: "Good luck!" });
    await told(table);
    tables.push({ ...table, name: `${game} ${state}` });
    return table;
  }

  const later = [];
  for (const game of Object.keys(GAMES)) {
    const mailed = await start(game, "mailed");
    const { player, decision } = await mailed.onTurn();
    const other = player === ana ? ben : ana;
    const orders = [{ ifAsked: decision.kind, answer: decision.default }];
    await server.ok(other, "PUT", `${mailed.path}/orders`, { orders });
    await server.ok(other, "POST", `${mailed.path}/vacation`, { days: 2 });
    const paused = await start(game, "paused");
    for (const each of [ana, ben]) await server.ok(each, "POST", `${paused.path}/pause`);
    later.push([await start(game, "queued"), await start(game, "resigned")]);
  }

  server.provider.isDown = true;
  const owed = [];
  const owe = (player, kind, match?) =>
    owed.push({ to: player.email, kind, match, earlier: mailsOf(player, kind, match).length });
  for (const [queued, resigned] of later) {
    await handOver(queued);
    owe((await queued.onTurn()).player, "turn", queued.id);
    await server.ok(ben, "POST", `${resigned.path}/resignation`);
    for (const player of [ana, ben]) owe(player, "result", resigned.id);
  }
  const { id } = await server.ok(ana, "POST", "/v1/matches", {
    game: "bespin-brag",
    seats: 3,
    options: GAMES["bespin-brag"].options,
  });
  await server.ok(ana, "POST", `/v1/matches/${id}/invitations`, { email: "guest@example.org" });
  owe({ email: "guest@example.org" }, "invitation");
  tables.push({ id, players: [ana, ben], name: "open" });
  const { invite } = await server.read(ana, id);
  await server.ok(ben, "POST", `/v1/matches/${id}/seats`, { invite });
  await server.ok(undefined, "POST", "/v1/players", { name: "Ed", email: "ed@example.org" });
  owe({ email: "ed@example.org" }, "confirm");
  await server.ok(undefined, "POST", "/v1/recovery", { email: players[2].email });
  owe(players[2], "recovery");
  await eventually(() => expect(server.provider.refused).toContain(players[2].email));

  const matches = [];
  for (const { id, name, players: seated } of tables) {
    const replies = await Promise.all(seated.map((player) => server.read(player, id)));
    matches.push({ id, name, players: seated, replies: replies.map(lastingPart) });
  }
  return { players, matches, owed, keys: await server.ok(undefined, "GET", "/v1/keys") };
}
