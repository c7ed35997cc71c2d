import { expect } from "vitest";
import { nextCount } from "./counts.ts";

/** The API as a player uses it, over any way of sending a request. Players are what `signUp` returns. */
export function apiOver(send, confirmationCode?) {
  async function request(player, method, path, body?, { key, headers = {}, raw, sourceIp } = {}) {
    const reply = await send({
      method,
      path,
      sourceIp,
      body: raw ?? (body === undefined ? undefined : JSON.stringify(body)),
      headers: {
        ...(player && { authorization: `Bearer ${player.token}` }),
        ...(key !== undefined && { "idempotency-key": key }),
        ...headers,
      },
    });
    const isJson = reply.text !== "" && /json/.test(reply.headers["content-type"] ?? "");
    return { ...reply, body: isJson ? JSON.parse(reply.text) : undefined };
  }

  /** The body of a request that must succeed. */
  async function ok(...request_) {
    const { status, text, body } = await request(...request_);
    if (status >= 300) expect.fail(`${request_[1]} ${request_[2]} answered ${status}: ${text}`);
    return body;
  }

  async function signUp(name = `Player ${nextCount("player")}`, { mail = false } = {}) {
    const email = mail === true ? `player${nextCount("player")}@example.org` : mail || undefined;
    const player = { ...(await ok(undefined, "POST", "/v1/players", { name, email })), email };
    if (mail) await ok(player, "POST", "/v1/me/email/confirm", { code: await confirmationCode(player) });
    return player;
  }

  const read = (player, id, query = "") => ok(player, "GET", `/v1/matches/${id}${query}`);
  const act = (player, id, decision, option, extras?) =>
    request(player, "POST", `/v1/matches/${id}/actions`, { decision, option }, extras);

  /** A started match, with helpers for playing it. `players` is a count or a list. */
  async function startMatch({ players: who = 2, mail = false, game = "bespin-brag", ...settings } = {}) {
    const players = Array.isArray(who) ? who : [];
    while (!Array.isArray(who) && players.length < who) players.push(await signUp(undefined, { mail }));
    const { id, invite } = await ok(players[0], "POST", "/v1/matches", {
      game,
      seats: players.length,
      ...settings,
    });
    for (const player of players.slice(1)) await ok(player, "POST", `/v1/matches/${id}/seats`, { invite });
    return { ...tableOf(id, players), invite };
  }

  function tableOf(id, players) {
    /** The first player who is waited for, and the match as they see it. Undefined once it has ended. */
    async function onTurn() {
      const [seat] = (await read(players[0], id)).waitingFor;
      if (seat === undefined) return undefined;
      const match = await read(players[seat], id);
      return { seat, player: players[seat], match, decision: match.decision };
    }

    /** One move; `choose` gets the decision and the match, and returns an option's id. */
    async function step(choose = (decision) => decision.default) {
      const turn = await onTurn();
      if (!turn) return undefined;
      const move = { decision: turn.decision.id, option: choose(turn.decision, turn.match) };
      return ok(turn.player, "POST", `/v1/matches/${id}/actions`, move);
    }

    async function playToEnd(choose?) {
      while (await step(choose));
      return read(players[0], id);
    }

    async function events(player, query = "") {
      const all = [];
      for (let after = 0; after !== null;) {
        const page = await ok(player, "GET", `/v1/matches/${id}/events?after=${after}${query}`);
        all.push(...page.events);
        after = page.next;
      }
      return all;
    }

    return { id, path: `/v1/matches/${id}`, players, onTurn, step, playToEnd, events };
  }

  return { request, ok, signUp, read, act, startMatch, tableOf };
}

/** For a server that really listens. */
export function sendOverHttp(url) {
  return async ({ method, path, headers, body }) => {
    const reply = await fetch(url + path, { method, headers, body });
    return { status: reply.status, headers: Object.fromEntries(reply.headers), text: await reply.text() };
  };
}

/** Also checks what every problem must have. */
export function expectProblem(reply, status, code, detail = /\w/) {
  expect({ status: reply.status, code: reply.body?.code }, reply.text).toEqual({ status, code });
  expect(reply.headers["content-type"]).toMatch(/^application\/problem\+json/);
  expect(reply.body.status).toBe(status);
  expect(reply.body.detail).toMatch(detail);
}
