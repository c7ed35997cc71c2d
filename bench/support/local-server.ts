import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { join } from "node:path";
import type { MatchReply } from "../../contract/match.ts";
import type { Login } from "../../contract/routes/accounts.ts";
import { required } from "../../domain/engine/outcome.ts";
import { type Child, startChild } from "./child.ts";
import type { Seated } from "./load.ts";
import { ROOT } from "./root.ts";

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

/** The server as its users run it, but for rate limits and a log line for each request, which the peer has neither of. */
export function startLocalServer(data: string): Promise<Child> {
  const flags = ["--port", "0", "--data", data, "--rate-limit", "off", "--log-level", "warn"];
  return startChild(process.execPath, [join(ROOT, "dist/cli.js"), "serve", ...flags], /listening on (\S+)/);
}

/** Plain `node:http`, since the load generator shares the machine and `fetch` costs several times as much. */
export function call<Reply>(url: string, token: string, body?: object): Promise<Reply> {
  const headers = { authorization: `Bearer ${token}`, ...(body && { "idempotency-key": randomUUID() }) };
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent, headers, method: body ? "POST" : "GET" }, (reply) => {
      let text = "";
      reply.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
      reply.on("end", () =>
        (reply.statusCode ?? 500) < 300 ? resolve(JSON.parse(text) as Reply) : reject(new Error(text)),
      );
    });
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}

/** Nothing is pushed, so whenever the turn passes, the next player first has to read the match. */
export function playersOf(
  url: string,
  match: MatchReply,
  tokenOf: (player: string) => string,
  pick: <Item>(items: readonly Item[]) => Item,
): Seated {
  const path = `${url}/v1/matches/${match.id}`;
  return {
    async move() {
      const [seat] = match.waitingFor;
      if (seat === undefined) return undefined;
      const token = tokenOf(required(match.players[seat], "player").id);
      const decision = required(match.decision ?? (await call<MatchReply>(path, token)).decision, "decision");
      const sent = performance.now();
      match = await call(`${path}/actions`, token, {
        decision: decision.id,
        option: pick(decision.options).id,
      });
      return performance.now() - sent;
    },
    leave: () => undefined,
  };
}

export async function seatNewPlayers(
  url: string,
  pick: <Item>(items: readonly Item[]) => Item,
): Promise<Seated> {
  const signUp = (name: string): Promise<Login> => call(`${url}/v1/players`, "", { name });
  const [host, guest] = [await signUp("Han"), await signUp("Lando")];
  const { id, invite } = await call<MatchReply>(`${url}/v1/matches`, host.token, {
    game: "bespin-brag",
    seats: 2,
  });
  const match = await call<MatchReply>(`${url}/v1/matches/${id}/seats`, guest.token, { invite });
  return playersOf(url, match, (player) => (player === host.id ? host : guest).token, pick);
}
