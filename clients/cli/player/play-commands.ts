import { readAddressed } from "../../../domain/match/addressees.ts";
import type { WordedOrder } from "../../../domain/match/interpret.ts";
import { readLineOfMoves, readOrder, remainderOf, withOrders } from "../../../domain/match/order-words.ts";
import type { Client, Match } from "../../api/client.ts";
import { columns, Failure, print, wrapped } from "../terminal.ts";
import { printOrders } from "./absence.ts";
import { companyOf, printPosition } from "./display.ts";
import { MATCH_COMMANDS } from "./match-commands.ts";

interface Seated {
  readonly client: Client;
  readonly match: Match;
  readonly confirm: (question: string) => Promise<boolean>;
}

interface PlayCommand {
  readonly usage?: string;
  readonly help: string;
  /** Gives the match, if it has changed. */
  readonly run: (seated: Seated, words: string) => Promise<Match | undefined> | undefined;
}

const matchCommands = Object.entries(MATCH_COMMANDS).flatMap(
  ([word, { inPlay, send }]): [string, PlayCommand][] =>
    inPlay === undefined
      ? []
      : [[word, { help: inPlay, run: ({ client, match }) => send(client, match.id) }]],
);

/** What `play` takes after a slash. */
export const PLAY_COMMANDS: Readonly<Record<string, PlayCommand>> = {
  table: { help: "shows the table and the question", run: ({ match }) => void printPosition(match) },
  say: {
    usage: "TEXT",
    help: "talks to the table",
    run: ({ client, match }, text) => client.say(match.id, { text }).then(() => undefined),
  },
  tell: {
    usage: "NAME: TEXT",
    help: "talks to some players alone",
    async run({ client, match }, words) {
      const remark = readAddressed(words, companyOf(match));
      if (!remark.ok) throw new Failure(remark.problem);
      await client.say(match.id, remark.value);
      return undefined;
    },
  },
  order: { usage: "NAME", help: 'adds a standing order; "for 5 rounds" can follow', run: addOrder },
  if: {
    usage: "MOVE then MOVE",
    help: 'adds a conditional move, as "/if asked KIND answer OPTION" does too',
    run: (seated, words) => addOrder(seated, `if ${words}`),
  },
  orders: { help: "shows your orders", run: ({ match }) => void printOrders(match) },
  stop: {
    usage: "orders|steps",
    help: "withdraws your orders, or the steps that you have written ahead",
    run({ client, match }, what) {
      if (what === "steps") return client.withdrawSteps(match.id);
      if (what !== "orders") throw new Failure("Type /stop orders or /stop steps.");
      return setOrders(client, match, []);
    },
  },
  ...Object.fromEntries(matchCommands),
  resign: {
    help: "leaves the match for good",
    run: async ({ client, match, confirm }) =>
      (await confirm("Resign for good? [y/N] ")) ? client.resign(match.id) : undefined,
  },
  help: { help: "shows this", run: () => void printHelp() },
};

function printHelp(): void {
  const rows = Object.entries(PLAY_COMMANDS).map(([word, { usage = "", help }]) => [
    `  /${word} ${usage}`,
    help,
  ]);
  print(
    wrapped(
      'Type an option\'s number or words, or a typed move. Part further steps by ";", as in "Activate all; Draw 2".',
    ),
    ...columns([...rows, ["  /quit", "leaves; the match waits, and its clock runs"]]),
  );
}

async function addOrder({ client, match }: Seated, words: string): Promise<Match> {
  const game = (await client.listGames()).games.find(({ id }) => id === match.game);
  const names = game?.orders.map(({ name }) => name) ?? [];
  const order = readLineOfMoves(words) ?? readOrder(`order ${words}`, names);
  if (!order)
    throw new Failure(`That is no order. This game's standing orders are: ${names.join(", ") || "none"}.`);
  if (!order.ok) throw new Failure(order.problem);
  const held = match.orders.map((standing) => remainderOf(standing, match.round));
  return setOrders(client, match, withOrders(held, [order.value]));
}

async function setOrders(client: Client, match: Match, orders: readonly WordedOrder[]): Promise<Match> {
  const changed = await client.setOrders(match.id, {
    orders: orders.map((order) => ("line" in order ? { line: [...order.line] } : order)),
    stops: match.stops,
  });
  printOrders(changed);
  return changed;
}
