import { mean, range } from "es-toolkit";
import { digest } from "../domain/engine/digest.ts";
import { required } from "../domain/engine/outcome.ts";
import { swccg } from "../domain/games/swccg/game.ts";
import type { State } from "../domain/games/swccg/table/state.ts";
import { openDatabase } from "../functions/adapters/sqlite/database.ts";
import { deliverHandler } from "../functions/deliver/handler.ts";
import { streamHandler } from "../functions/stream/handler.ts";
import { confirmEmail } from "../functions/use-cases/accounts/email.ts";
import { signUp } from "../functions/use-cases/accounts/sign-up.ts";
import { loadMatch } from "../functions/use-cases/matches/load.ts";
import { findPlayer } from "../functions/use-cases/players/player.ts";
import type { Mail } from "../functions/use-cases/ports/mailer.ts";
import { changeConsumer, noticeConsumer } from "../local/consumers.ts";
import { machineOf } from "../local/machine.ts";
import { orThrow } from "../local/operator.ts";
import { replyByMail, startMatch, USUAL_PARTS } from "./support/club.ts";
import { quantile } from "./support/figures.ts";
import { writeTurn } from "./swccg/whole-turn.ts";

const NAMES = ["Ann", "Bob"];
const TURNS = 18;

interface Played {
  /** To both players, from the start of the match. */
  readonly mails: Mail[];
  readonly replies: { readonly turn: number; readonly kind: string }[];
  readonly turns: number;
}

/** The real use cases on SQLite, with the default settings. The bots send each step as its label, and `orders` with their first reply. */
async function playByMail(seed: number, orders: readonly string[]): Promise<Played> {
  const machine = machineOf({ ...USUAL_PARTS, database: openDatabase(":memory:") });
  let drawn = 0;
  const randomHex = (bytes: number): string => digest(`${seed} ${drawn++}`).slice(0, 2 * bytes);
  const ports = { ...machine.ports, randomHex };
  const mails: Mail[] = [];
  const mailer = { send: (mail: Mail) => Promise.resolve(void mails.push(mail)) };
  const consumers = [
    changeConsumer(machine.changes, streamHandler(ports)),
    noticeConsumer(
      machine.notices,
      deliverHandler({ ...ports, mailer, instance: { id: "bench", isOnlyOne: true } }),
    ),
  ];
  async function settle(): Promise<void> {
    const work = consumers.flatMap((consumer) => consumer.poll() ?? []);
    if (work.length > 0) await Promise.all(work).then(settle);
  }

  const players = [];
  for (const name of NAMES) {
    const login = orThrow(await signUp(ports, { name, email: `${name}@example.org` }, ""));
    await settle();
    const code = required(mails.pop()?.text.match(/^Code: (\S+)$/m)?.[1], "code");
    orThrow(await confirmEmail(ports, required(await findPlayer(ports, login.id), "player"), code));
    players.push(login);
  }
  const { id } = (await startMatch(ports, players, { game: "swccg", options: { maxTurns: TURNS } })).match;

  const replies: Played["replies"] = [];
  for (;;) {
    await settle();
    const { match, table } = required(await loadMatch(ports, id), "match");
    const state = table as State;
    const [open] = match.open;
    if (!open) return { mails, replies, turns: state.turn };
    const steps = writeTurn(swccg, state, open.seat)
      .slice(0, 51)
      .map(({ label }) => label);
    const { kind } = required(
      swccg.decisions(state).find(({ seat }) => seat === open.seat),
      "decision",
    );
    const isFirst = state.turn === 0 && replies.length < NAMES.length;
    const text = [...steps, ...(isFirst ? orders.map((name) => `order ${name}`) : [])].join("\n");
    await replyByMail(ports, mails, required(NAMES[open.seat], "name"), text);
    replies.push({ turn: state.turn, kind });
  }
}

function repliesTo(...kinds: string[]): (played: Played) => number {
  return ({ replies }) => replies.filter(({ kind }) => kinds.includes(kind)).length;
}

async function measureByMail(
  orders: readonly string[],
  games = 20,
): Promise<Record<string, Record<string, number>>> {
  const played: Played[] = [];
  for (const seed of range(games)) played.push(await playByMail(seed, orders));
  const full = played.filter(({ turns }) => turns === TURNS);
  const turnMails = played.flatMap(({ mails }) =>
    mails.filter(({ headers }) => headers["X-Turnpost-Kind"] === "turn"),
  );
  const lineOf = (pattern: RegExp, { text }: Mail): number =>
    text.split("\n").findIndex((line) => pattern.test(line)) + 1;
  const counts = {
    "replies a turn": played.flatMap(({ replies, turns }) =>
      range(1, turns + 1).map((turn) => replies.filter((reply) => reply.turn === turn).length),
    ),
    [`replies in ${TURNS} turns`]: full.map(({ replies }) => replies.length),
    [`mails in ${TURNS} turns`]: full.map(({ mails }) => mails.length),
    "… acknowledgements": full.map(
      ({ mails }) => mails.filter(({ headers }) => headers["X-Turnpost-Kind"] === "ack").length,
    ),
    "… asking for a response": full.map(repliesTo("respond", "weapons")),
    "… asking what to lose": full.map(repliesTo("lose-force")),
    "line of the first option": turnMails.map((mail) => lineOf(/^1\. /, mail)),
    "line of the last option": turnMails.map((mail) => lineOf(/^Reply with /, mail) - 2),
  };
  return Object.fromEntries(
    Object.entries(counts).map(([name, values]) => [
      name,
      {
        count: values.length,
        median: quantile(values, 0.5),
        mean: Math.round(10 * mean(values)) / 10,
        ninetieth: quantile(values, 0.9),
        most: Math.max(...values),
      },
    ]),
  );
}

export async function reportByMail(): Promise<void> {
  for (const orders of [[], ["lose-from-reserve"], ["lose-from-reserve", "pass-when-nothing"]]) {
    console.log(`Standing orders: ${orders.join(", ") || "none"}`);
    console.table(await measureByMail(orders));
  }
}
