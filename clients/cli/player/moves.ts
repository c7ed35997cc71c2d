import type { Command } from "commander";
import { hasEnded, isMyTurn as isAskedNow, isTransient } from "../../api/client.ts";
import { repeated, withExamples } from "../arguments.ts";
import { EXIT, Failure, print, printStyled, progress } from "../terminal.ts";
import { answerWith } from "./answers.ts";
import { ask, isYes } from "./asking.ts";
import {
  isMyTurn,
  myDeadline,
  printEvents,
  printMatch,
  printMatches,
  printUnderstood,
  remarkLines,
  standing,
  titleOf,
} from "./display.ts";
import { readMoveFile } from "./files.ts";
import { MATCH_COMMANDS } from "./match-commands.ts";
import { invitationLink, namedMatch } from "./match-names.ts";
import { seatsNamed } from "./seats.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";
import { seconds } from "./settings.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

async function inbox(flags: PlayerFlags & { mine?: true; all?: true }): Promise<void> {
  const session = new Session(flags);
  const matches = (await session.signedIn().all("listMyMatches", { turn: flags.mine && "mine" }))
    .filter((match) => flags.all || !hasEnded(match))
    .sort(
      (one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)) || myDeadline(one) - myDeadline(other),
    );
  const nothing = flags.mine
    ? "No match is waiting for you."
    : "You have no match under way. Try: turnpost new --help";
  session.report({ matches }, matches.length > 0 ? () => printMatches(matches) : nothing);
}

async function move(
  name: string,
  words: string[],
  flags: PlayerFlags & { decision?: string; then?: string[]; file?: string },
): Promise<void> {
  if (words.length > 0 === (flags.file !== undefined))
    throw new Failure("Give a move, or --file with a file that holds it.", EXIT.usage);
  const lines = flags.file === undefined ? words.join(" ") : await readMoveFile(flags.file);
  const { session, client, id } = await namedMatch(name, flags);
  const before = await client.getMatch(id);
  const { decision } = before;
  if (!decision) throw new Failure(`You have no decision to make. ${standing(before)}.`, EXIT.notNow);
  const meant = flags.decision ?? session.evidence.lastQuestionOf(before) ?? decision.id;
  if (meant !== decision.id) {
    const which = flags.decision === undefined ? "The question that you last saw" : `Decision ${meant}`;
    const advice = `\`turnpost show ${id}\` shows the one that is.`;
    throw new Failure(`${which} is not open for you, so no move was made. ${advice}`, EXIT.notNow);
  }

  // If the reply is lost, the same command must not answer the next question.
  session.evidence.keepQuestion(before);
  const after = await answerWith(client, before, lines.split(/\r\n|[\r\n]/), flags.then).catch(
    (error: unknown) => {
      if (!isTransient(error)) throw error;
      const advice = `The move may have been made. Repeat it with --decision ${decision.id}, so that it cannot count twice.`;
      throw new Failure(`${error.message} ${advice}`, EXIT.tryLater);
    },
  );
  session.evidence.keepReceipt(after);
  // The move is made: a failure to read its story must not look like a failure to move.
  const events = flags.json
    ? []
    : await client.all("listEvents", id, { after: before.version }).catch(() => []);
  session.show(after, () => {
    if (decision.input) printUnderstood(after);
    printEvents(events);
    if (after.stepsStopped && !after.ahead) printStyled("red", after.stepsStopped);
    print("");
    printMatch(after);
  });
}

async function wait(name: string, flags: PlayerFlags & { timeout?: number }): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  const { timeout } = flags;
  // Whatever the timeout, it looks once: "not your turn" must not stand for "the server did not answer".
  const now = await client.getMatch(id);
  if (isAskedNow(now) || hasEnded(now)) return session.show(now);
  const signal =
    timeout === undefined ? undefined : AbortSignal.timeout(Math.min(timeout * 1000, LONGEST_TIMER_MS));
  const waiting = progress("Waiting for your turn…");
  const match = await client
    .waitForTurn(id, { signal })
    .catch((error: Error) =>
      Promise.reject(signal?.aborted ? new Failure("It is not your turn yet.", EXIT.notNow) : error),
    )
    .finally(() => waiting.done());
  session.show(match);
}

async function resign(name: string, flags: PlayerFlags & { yes?: true }): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  if (
    !flags.yes &&
    process.stdin.isTTY &&
    !isYes(await ask(`Resign from ${titleOf(await client.getMatch(id))} for good? [y/N] `))
  )
    throw new Failure("You are still in the match.");
  const match = await client.resign(id);
  session.report(match, `You have left ${titleOf(match)}. ${standing(match)}.`);
}

export function addMoveCommands(program: Command): void {
  playerCommand(program, "inbox", "list your matches, your turn first")
    .option("--mine", "only those that wait for you")
    .option("--all", "those that have ended, too")
    .action(inbox);

  const play = playerCommand(
    program,
    "play [match]",
    "play interactively; by default, the most pressing match",
    {
      json: false,
    },
  ).action(async (name: string | undefined, flags: PlayerFlags) =>
    (await import("./play.ts")).play(name, flags),
  );
  withExamples(play, ["play", "play 3f9a       (the end of a match's id is enough)"]);

  playerCommand(program, "show <match>", "show the table and your options").action(
    async (name: string, flags: PlayerFlags) => {
      const { session, client, id, invite } = await namedMatch(name, flags);
      const match = await client.getMatch(id, { invite });
      session.show(match, () => {
        printMatch(match);
        if (match.invite) print(invitationLink(session.url, match));
      });
    },
  );

  const moving = playerCommand(
    program,
    "move <match> [move...]",
    'make a move: an option, steps parted by ";", or a typed move',
  )
    .option(
      "-f, --file <file>",
      "read the move from a file, a step or an order on each line; - is standard input",
    )
    .option("--decision <id>", "the decision to answer; by default, the one that you were last shown")
    .option("--then <option>", "a further step, by id or label; may be repeated", repeated)
    .action(move);
  withExamples(moving, [
    "move 3f9a 2",
    "move 3f9a draw --then keep",
    "move 3f9a 'Activate all; Deploy Leia to Mos Eisley'",
    "move 3f9a Nf3",
    "move 3f9a --file orders.txt",
    "move 3f9a default --json",
  ]);

  const waiting = playerCommand(program, "wait <match>", "wait for your turn, or for the end")
    .option("--timeout <time>", "give up after so long, with exit code 4", seconds)
    .action(wait);
  withExamples(waiting, ["wait 3f9a --timeout 10m", "wait 3f9a --timeout 0s   (only asks)"]);

  playerCommand(program, "log <match>", "tell what has happened, as you saw it").action(
    async (name: string, flags: PlayerFlags) => {
      const { session, client, id } = await namedMatch(name, flags);
      const events = await client.all("listEvents", id);
      session.report({ events }, () => printEvents(events));
    },
  );

  for (const [word, { description, send }] of Object.entries(MATCH_COMMANDS)) {
    playerCommand(program, `${word} <match>`, description).action(
      async (name: string, flags: PlayerFlags) => {
        const { session, client, id } = await namedMatch(name, flags);
        const match = await send(client, id);
        session.show(match);
      },
    );
  }

  playerCommand(program, "talk <match> [text...]", "read the table talk, or add to it")
    .option("--to <player>", "say it only to this player or seat; may be repeated", repeated)
    .action(async (name: string, words: string[], flags: PlayerFlags & { to?: string[] }) => {
      if (flags.to && words.length === 0) throw new Failure("--to needs something to say.", EXIT.usage);
      const { session, client, id } = await namedMatch(name, flags);
      const match = await client.getMatch(id);
      if (words.length > 0)
        await client.say(id, { text: words.join(" "), to: flags.to && seatsNamed(match, flags.to) });
      const remarks = await client.all("listTalk", id);
      session.report({ remarks }, remarkLines(remarks, match).join("\n") || "Nobody has said anything.");
    });

  playerCommand(program, "resign <match>", "resign; before the start, leave or cancel")
    .option("-y, --yes", "do not ask")
    .action(resign);
}
