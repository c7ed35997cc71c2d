import type { Decision } from "../../domain/engine/decision.ts";
import { required } from "../../domain/engine/outcome.ts";
import type { Clock } from "../../domain/match/commands.ts";
import { decisionFor } from "../../domain/match/decisions.ts";
import { inviteOf } from "../../domain/match/fairness.ts";
import { decisionId, occupantOf } from "../../domain/match/match.ts";
import type { Login } from "../../contract/routes/accounts.ts";
import { jsonLogger } from "../../functions/adapters/logger.ts";
import { parseMail } from "../../functions/adapters/mail/parse.ts";
import { signUp } from "../../functions/use-cases/accounts/sign-up.ts";
import { createMatch } from "../../functions/use-cases/matches/create.ts";
import type { Loaded } from "../../functions/use-cases/matches/load.ts";
import { asPlayer, move } from "../../functions/use-cases/matches/play.ts";
import { joinMatch } from "../../functions/use-cases/matches/seating.ts";
import type { Mail } from "../../functions/use-cases/ports/mailer.ts";
import type { Ports, Site } from "../../functions/use-cases/ports/ports.ts";
import { receiveMail } from "../../functions/use-cases/replies/receive.ts";
import { attemptOf } from "../../functions/use-cases/shared/idempotency.ts";
import { orThrow } from "../../local/operator.ts";

// Sets matches up through the use cases, for benchmarks that measure something else.

const SITE: Site = {
  publicUrl: "https://games.example.org",
  replyAddress: "play@games.example.org",
  isRateLimited: false,
  sendsMail: true,
  outageAfterSeconds: Infinity,
};

export const USUAL_PARTS = { site: SITE, logger: jsonLogger("error"), now: Date.now };

export async function signUpMany(ports: Ports, count: number): Promise<Login[]> {
  return Promise.all(
    Array.from({ length: count }, async (_, index) =>
      orThrow(await signUp(ports, { name: `Player ${index}` }, "")),
    ),
  );
}

export async function startMatch(
  ports: Ports,
  [host, ...guests]: readonly Login[],
  settings: { game?: string; options?: object; clock?: Clock } = {},
): Promise<Loaded> {
  const request = { game: "bespin-brag", seats: guests.length + 1, ...settings };
  let loaded = orThrow(await createMatch(ports, required(host, "host").id, request));
  const joining = { invite: inviteOf(loaded.match), entropy: ports.randomHex(16) };
  for (const guest of guests)
    loaded = orThrow(await joinMatch(ports, loaded.match.id, asPlayer(guest), joining)).loaded;
  return loaded;
}

export function nextMove(
  loaded: Loaded,
  choose: (decision: Decision) => string,
): { player: string; decision: string; option: string; place: number } {
  const open = required(loaded.match.open[0], "open decision");
  const decision = required(decisionFor(required(loaded.game, "game"), loaded, open.seat), "decision");
  const option = choose(decision);
  const place = decision.options.findIndex(({ id }) => id === option) + 1;
  return { player: occupantOf(loaded.match, open.seat).player, decision: decisionId(open), option, place };
}

/** With an idempotency key, as our clients send one. */
export async function playOne(
  ports: Ports,
  loaded: Loaded,
  choose: (decision: Decision) => string,
): Promise<Loaded> {
  const { player, place, ...answer } = nextMove(loaded, choose);
  const attempt = attemptOf([player], ports.randomHex(16), answer);
  return orThrow(await move(ports, loaded.match.id, asPlayer({ id: player }), answer, attempt)).loaded;
}

/** Answers the latest turn mail to the player of that name. */
export async function replyByMail(
  ports: Ports,
  mails: readonly Mail[],
  name: string,
  text: string,
): Promise<void> {
  const asked = required(
    mails.findLast(({ to, headers }) => to.name === name && headers["X-Turnpost-Kind"] === "turn"),
    "turn mail",
  );
  const head = `From: ${asked.to.address}\r\nMessage-ID: <${mails.length}@example.org>\r\nContent-Type: text/plain; charset=utf-8`;
  const [reception] = await receiveMail(ports, [required(asked.replyTo, "reply address")], () =>
    parseMail(Buffer.from(`${head}\r\n\r\n${text}\r\n`)),
  );
  if (reception !== "done")
    throw new Error(`This reply was refused:\n${text}\n\nIt answered:\n${asked.text}`);
}

/** Builders who only sell and pass never finish, which is how a match gets to 10,000 moves. */
export function stall({ options, default: fallback }: Decision): string {
  return options.find(({ data }) => data.action === "sell")?.id ?? fallback;
}
