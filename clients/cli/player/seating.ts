import { type Command, Option } from "commander";
import type { GameReply } from "../../../contract/routes/service.ts";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import type { Input, Match } from "../../api/client.ts";
import { repeated, wholeNumber, withExamples } from "../arguments.ts";
import { columns, EXIT, Failure, print, printError, printStyled } from "../terminal.ts";
import { printMatch, printMatches } from "./display.ts";
import { readCardSet, readDeck } from "./files.ts";
import { invitationLink, namedMatch } from "./match-names.ts";
import { seatCalled } from "./seats.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";
import { gameSetting, timeBetween } from "./settings.ts";

type DeckFlags = PlayerFlags & { readonly deck?: string; readonly seat?: string };

interface NewFlags extends DeckFlags {
  readonly seats?: number;
  readonly bots: number;
  readonly option?: Record<string, unknown>;
  readonly turn?: number;
  readonly bank?: number;
  readonly onTimeout?: "default" | "resign";
  readonly cardSet?: string;
  readonly public?: true;
  readonly unrated?: true;
  readonly invite?: string[];
  readonly quiet?: true;
}

function printGame({ id, title, summary, seats, options, decks, orders, stops }: GameReply): void {
  const properties = (options.properties ?? {}) as Record<
    string,
    { default?: unknown; description?: string }
  >;
  const size = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  printStyled("bold", `${id}: ${title}, for ${size} players`);
  print(
    `  ${summary}`,
    ...Object.entries(properties).map(
      ([name, { default: usual, description = "" }]) =>
        `  --option ${name}=${JSON.stringify(usual) ?? "…"}  ${description}`,
    ),
    ...columns(
      Object.entries({ "--deck": decks, order: orders, stop: stops }).flatMap(([what, list]) =>
        list.map(({ name, description }) => [`  ${what} ${name}`, description]),
      ),
    ),
    "",
  );
}

function reportSeat(session: Session, match: Match): void {
  session.show(match, () => {
    printMatch(match);
    if (match.invite)
      print("Others join in a browser, or with `turnpost join LINK`:", invitationLink(session.url, match));
  });
}

function clockOf({ turn, bank, onTimeout }: NewFlags): Input<"createMatch">["clock"] {
  if (turn !== undefined) return { turnSeconds: turn, bankSeconds: bank, onTimeout: onTimeout ?? "default" };
  if (bank === undefined && onTimeout === undefined) return undefined;
  throw new Failure("--bank and --on-timeout need a clock: add --turn, such as --turn 2d.", EXIT.usage);
}

async function create(game: string, flags: NewFlags): Promise<void> {
  const { bots, invite: addresses = [] } = flags;
  if (flags.seats !== undefined && bots >= flags.seats)
    throw new Failure(`${flags.seats} seats leave room for ${flags.seats - 1} bots at most.`, EXIT.usage);
  const session = new Session(flags);
  const client = session.signedIn();
  if (addresses.length > 0 && !(await client.getAccount()).email)
    throw new Failure("To invite by mail, confirm an address of your own first: turnpost email ADDRESS");
  const entry = (await client.listGames()).games.find(({ id }) => id === game);
  const seats = flags.seats ?? Math.max(entry?.seats.min ?? 2, 1 + bots + addresses.length);
  let match = await client.createMatch({
    game,
    seats,
    seat: flags.seat === undefined ? undefined : seatCalled(flags.seat, entry?.seatNames),
    options: flags.option,
    clock: clockOf(flags),
    visibility: flags.public && "public",
    rated: flags.unrated && false,
    deck: await readDeck(flags.deck),
    cardSet: await readCardSet(flags.cardSet),
  });
  try {
    for (let seated = 0; seated < bots; seated++) match = await client.seatBot(match.id);
    for (const email of addresses) await client.invite(match.id, { email });
  } catch (error) {
    printError(`Match ${match.id} is open, but not all its bots and invitations are in place.`);
    print(invitationLink(session.url, match));
    throw error;
  }
  if (flags.quiet) print(match.id);
  else reportSeat(session, match);
}

export function addSeatingCommands(program: Command): void {
  const deckOption = (): Option => new Option("--deck <name-or-file>", "a built-in deck, or a deck file");
  const seatOption = (): Option =>
    new Option("--seat <name-or-number>", "a free seat, such as Black; numbers count from 0");

  playerCommand(program, "games", "list the games, with their options, decks and orders").action(
    async (flags: PlayerFlags) => {
      const session = new Session(flags);
      const reply = await session.anonymous.listGames();
      session.report(reply, () => reply.games.forEach(printGame));
    },
  );

  playerCommand(program, "lobby", "list public matches that have a free seat").action(
    async (flags: PlayerFlags) => {
      const session = new Session(flags);
      const matches = await session.signedIn().all("listLobby");
      session.report(
        { matches },
        matches.length > 0 ? () => printMatches(matches) : "No public match has a free seat.",
      );
    },
  );

  const creation = playerCommand(program, "new <game>", "create a match")
    .alias("create")
    .option(
      "--seats <n>",
      "by default, enough for the game, you, the bots and the invited",
      wholeNumber(1, 100),
    )
    .option("--bots <n>", "fill so many seats with bots", wholeNumber(0, 99), 0)
    .option("--invite <address>", "invite someone by mail; may be repeated", repeated)
    .option("--public", "let anyone join and watch")
    .option("--unrated", "keep the result out of the ratings")
    .option("--option <name=value>", "one of the game's options; may be repeated", gameSetting)
    .option(
      "--turn <time>",
      "the time for each decision, such as 2d",
      timeBetween(MATCH_LIMITS.minTurnSeconds, MATCH_LIMITS.maxTurnSeconds),
    )
    .option("--bank <time>", "extra time for the whole match", timeBetween(0, MATCH_LIMITS.maxBankSeconds))
    .addOption(
      new Option("--on-timeout <what>", "take the default, or resign").choices(["default", "resign"]),
    )
    .addOption(deckOption())
    .addOption(seatOption())
    .option("--card-set <file>", "extra cards, as JSON")
    .addOption(new Option("-q, --quiet", "print only the match's id").conflicts("json"))
    .action(create);
  withExamples(creation, [
    "new bespin-brag --bots 2",
    "new bespin-brag --seats 4 --turn 2d --invite han@example.org --option maxTurns=200",
    "new swccg --deck ./my-deck.txt",
  ]);

  const joining = playerCommand(program, "join <link-or-id> [invite]", "take a seat")
    .addOption(deckOption())
    .addOption(seatOption())
    .action(async (name: string, given: string | undefined, flags: DeckFlags) => {
      const { session, client, id, invite = given } = await namedMatch(name, flags);
      const seat =
        flags.seat === undefined
          ? undefined
          : seatCalled(flags.seat, (await client.getMatch(id, { invite })).seatNames);
      reportSeat(session, await client.joinMatch(id, { invite, deck: await readDeck(flags.deck), seat }));
    });
  withExamples(joining, [
    "join 'https://games.example.org/#/join/MATCH/INVITE'",
    "join MATCH INVITE --deck ./dark.xml",
    "join MATCH INVITE --seat France",
  ]);

  playerCommand(
    program,
    "rematch <match>",
    "offer or accept a rematch; you keep your deck unless you name another",
  )
    .addOption(deckOption())
    .addOption(seatOption())
    .action(async (name: string, flags: DeckFlags) => {
      const { session, client, id } = await namedMatch(name, flags);
      const deck = await readDeck(flags.deck);
      const named = await client.getMatch(id);
      const seat = flags.seat === undefined ? undefined : seatCalled(flags.seat, named.seatNames);
      const next = named.rematchOf ? { ...named, seated: named.seat !== null } : named.rematch;
      // Joining shows the seed's hash first, and only entropy that is sent after that protects the player.
      const isJoining = next?.status === "open" && !next.seated;
      const seated = isJoining
        ? client.joinMatch(next.id, { deck, seat })
        : client.rematch(named.rematchOf ?? id, { deck, seat });
      reportSeat(session, await seated);
    });
}
