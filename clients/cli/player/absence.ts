import { type Command, InvalidArgumentError } from "commander";
import { wordSchema } from "../../../domain/match/commands.ts";
import { describeOrder, idInWords, orderTerms } from "../../../domain/match/narration.ts";
import { readLineOfMoves } from "../../../domain/match/order-words.ts";
import { hasEnded, type Match } from "../../api/client.ts";
import { repeated, wholeNumber, withExamples } from "../arguments.ts";
import { EXIT, Failure, print } from "../terminal.ts";
import { awayText, standing, titleOf } from "./display.ts";
import { namedMatch } from "./match-names.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";

type Conditional = { ifAsked: string; answer: string };

interface OrderFlags extends PlayerFlags {
  readonly if?: Conditional[];
  readonly line?: { line: string[] }[];
  readonly stop?: string[];
  readonly clear?: true;
  readonly rounds?: number;
  readonly times?: number;
  readonly untilAffected?: true;
}

function conditional(text: string, earlier: Conditional[] = []): Conditional[] {
  const [, ifAsked, answer] = /^([^=]+)=([^=]+)$/.exec(text) ?? [];
  if (!ifAsked || !answer || ![ifAsked, answer].every((id) => wordSchema.safeParse(id).success))
    throw new InvalidArgumentError("Give a decision's kind and an option's id, as in turn=draw.");
  return [...earlier, { ifAsked, answer }];
}

function lineOfMoves(text: string, earlier: { line: string[] }[] = []): { line: string[] }[] {
  const line = readLineOfMoves(text);
  if (!line?.ok) throw new InvalidArgumentError(line?.problem ?? 'Write a line as "if Nf6 then e5".');
  return [...earlier, line.value];
}

export function printOrders(match: Match): void {
  const orders = match.orders.map((held) => {
    const { order, text } = held;
    const answer = "answer" in order ? ` answers "${idInWords(order.answer)}", and` : "";
    return `${"line" in order ? text : describeOrder(order)}${answer} ends ${orderTerms(held, match.round ?? held.lastRound).join(", or ")}.`;
  });
  const lines = [...orders, ...match.stops.map((stop) => `You are asked at the stop "${idInWords(stop)}".`)];
  print(
    lines.join("\n") || "You have no standing orders. `turnpost games` lists them.",
    `${standing(match)}.`,
  );
}

async function orders(name: string, names: string[], flags: OrderFlags): Promise<void> {
  const { rounds, times, untilAffected: stopWhenAffected, stop: stops = [], line: lines = [] } = flags;
  const given = [...(flags.if ?? []), ...names.map((order) => ({ name: order }))];
  if (given.length === 0 && (rounds ?? times ?? stopWhenAffected))
    throw new Failure("--rounds, --times and --until-affected need an order to apply to.", EXIT.usage);
  const { session, client, id } = await namedMatch(name, flags);
  const match =
    flags.clear || lines.length + given.length + stops.length > 0
      ? await client.setOrders(id, {
          orders: [...lines, ...given.map((order) => ({ ...order, rounds, times, stopWhenAffected }))],
          stops,
        })
      : await client.getMatch(id);
  session.report(match, () => printOrders(match));
}

async function vacation(days: number, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const reply = await client.takeVacationEverywhere({ days });
  const refusals = reply.matches.filter(({ granted }) => !granted);
  // The vacation is taken: a match that cannot be read must not make it look as if it were not.
  const lines = await Promise.all(
    refusals.map(
      async ({ id, detail }) => `Not in ${await client.getMatch(id).then(titleOf, () => id)}: ${detail}`,
    ),
  );
  const { awayUntil } = reply;
  session.report(reply, () => print(awayUntil ? awayText(awayUntil) : "You are not on vacation.", ...lines));
}

async function claim(name: string, flags: PlayerFlags): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  const match = await client.claimWin(id);
  session.report(
    match,
    `The player who did not move has forfeited. The match ${hasEnded(match) ? "is over" : "goes on without them"}.`,
  );
}

export function addAbsenceCommands(program: Command): void {
  const ordering = playerCommand(
    program,
    "orders <match> [order...]",
    "show your standing orders, or replace them all",
  )
    .option(
      "--if <kind=option>",
      "a conditional move, for one question unless --rounds or --times says more; may be repeated",
      conditional,
    )
    .option("--line <moves>", 'such as "if Nf6 then e5, if Nd5 then d4"; may be repeated', lineOfMoves)
    .option("--stop <name>", "be asked there even with no choice; may be repeated", repeated)
    .option("--rounds <n>", "they end after so many rounds", wholeNumber(1, 1000))
    .option("--times <n>", "each ends after so many answers", wholeNumber(1, 10_000))
    .option("--until-affected", "they end when another player does something to you")
    .option("--clear", "withdraw all orders and stops")
    .action(orders);
  withExamples(ordering, ["orders 3f9a", "orders 3f9a --if turn=draw --times 3", "orders 3f9a --clear"]);

  playerCommand(
    program,
    "vacation",
    "stop your clocks in all your matches, and in those that start meanwhile",
  )
    .argument("<days>", "from now; 0 ends a vacation", wholeNumber(0, 60))
    .action(vacation);

  playerCommand(
    program,
    "claim <match>",
    "without a clock, claim the win after 14 days without a move",
  ).action(claim);
}
