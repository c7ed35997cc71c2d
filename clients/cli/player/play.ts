import type { RemarkReply } from "../../../contract/routes/talk.ts";
import { Bell } from "../../api/bell.ts";
import {
  type Client,
  type Decision,
  hasEnded,
  isMyTurn as isAskedNow,
  isProblem,
  isTransient,
  type Match,
} from "../../api/client.ts";
import { LIVE_LOOK_MS } from "../../api/live.ts";
import { sleep } from "../../api/timing.ts";
import { EXIT, Failure, print, printStyled, wrapped } from "../terminal.ts";
import { answerWith, chosenOption } from "./answers.ts";
import { isYes } from "./asking.ts";
import {
  isMyTurn,
  myDeadline,
  printEvents,
  printPosition,
  printStepsAhead,
  printUnderstood,
  remarkLines,
  standing,
} from "./display.ts";
import { Keyboard } from "./keyboard.ts";
import { invitationLink, namedMatch } from "./match-names.ts";
import { PLAY_COMMANDS } from "./play-commands.ts";
import { type PlayerFlags, Session } from "./session.ts";

const HELP =
  'Type your move, with further steps after ";". /table shows the table, /help the rest, and /quit leaves.';
const LONGEST_PAUSE_MS = 3000;
/** Talk does not change the match, so without a socket it is asked for by itself. */
const TALK_PAUSE_MS = 10_000;
const RECAP_COMMITS = 10;
const RECAP_REMARKS = 5;
/** A longer table is shown once a round, and otherwise on request. */
const SHORT_TABLE_LINES = 20;

/** Sending such a move line by line would make its first line the whole answer. */
function takesSeveralLines({ input, sealed }: Decision): boolean {
  const type = input?.schema.type;
  return (
    type === "array" || (sealed === true && input !== undefined && type !== "integer" && type !== "number")
  );
}

function isOverForMe(match: Match): boolean {
  return hasEnded(match) || match.players.some(({ seat, resigned }) => resigned && seat === match.seat);
}

/** One person at one match. It listens to the keyboard and the server at once. */
class Sitting {
  readonly #client: Client;
  readonly #keyboard: Keyboard;
  readonly #talk = new Bell();
  #match: Match;
  /** What has been printed: events up to a version, and the decision or else that there is none. */
  #told: { version: number; state?: string };
  #lastRemark: string | undefined;
  /** The round in which a long table was last shown. */
  #tableRound: number | undefined;
  /** The lines so far of a move that has several. */
  #draft: string[] = [];

  constructor(client: Client, match: Match, keyboard: Keyboard) {
    this.#client = client;
    this.#match = match;
    this.#keyboard = keyboard;
    this.#told = { version: Math.max(0, match.version - RECAP_COMMITS) };
  }

  get match(): Match {
    return this.#match;
  }

  async run(): Promise<void> {
    if (isOverForMe(this.#match)) return this.#tell();
    const stopListening = this.#client.listen((news) => {
      if (!news || (news.talk && news.match === this.#match.id)) this.#talk.ring();
    });
    await this.#sit().finally(stopListening);
  }

  async #sit(): Promise<void> {
    for (await this.#tell(); !isOverForMe(this.#match); await this.#tell()) {
      const next = await this.#lineOrChange();
      if (next === undefined && !this.#keyboard.isTerminal && this.#draft.length > 0) return this.#obey("");
      if (next === undefined || (typeof next === "string" && this.#isQuit(next))) return;
      if (typeof next !== "string") this.#match = next;
      else await this.#obey(next).catch((error: unknown) => this.#excuse(error));
    }
  }

  /** A game may have an option called "Quit". */
  #isQuit(line: string): boolean {
    const { decision } = this.#match;
    return /^\/?(q|quit|exit)$/i.test(line) && !(decision && chosenOption(decision, line)?.ok);
  }

  async #tell(): Promise<void> {
    const match = this.#match;
    const state = isAskedNow(match)
      ? match.decision?.id
      : match.status === "active"
        ? "waiting"
        : standing(match);
    const isNewState = state !== this.#told.state;
    const isFirst = this.#told.state === undefined;
    const events =
      match.version === this.#told.version
        ? []
        : await this.#client.all("listEvents", match.id, { after: this.#told.version });
    const remarks = await this.#newRemarks();
    this.#keyboard.hidePrompt();
    printEvents(events.filter(({ version }) => version <= match.version));
    for (const line of remarkLines(isFirst ? remarks.slice(-RECAP_REMARKS) : remarks, match))
      print(wrapped(line));
    this.#told = { version: match.version, state };
    if (!isNewState) return;
    // What was typed for an earlier decision, or before there was one, must not answer this one.
    this.#keyboard.forgetTyping();
    this.#draft = [];
    if (!isAskedNow(match) && !isOverForMe(match) && !(isFirst && match.decision?.answer)) {
      if (!match.decision) printStepsAhead(match);
      return printStyled("dim", `${standing(match)}…`);
    }
    print("");
    const isShort = (match.viewText ?? "").split("\n").length <= SHORT_TABLE_LINES;
    printPosition(match, { hasTable: isShort || match.round !== this.#tableRound });
    if (!isShort) this.#tableRound = match.round;
    if (match.decision && takesSeveralLines(match.decision))
      printStyled("dim", "An empty line sends what you have typed.");
  }

  /** The match goes on without its talk, if that cannot be had just now. */
  async #newRemarks(): Promise<RemarkReply[]> {
    if (this.#match.seat === null) return [];
    const remarks = await this.#client
      .all("listTalk", this.#match.id, { after: this.#lastRemark })
      .catch((error: unknown) => {
        if (!isTransient(error)) throw error;
        return [];
      });
    this.#lastRemark = remarks.at(-1)?.id ?? this.#lastRemark;
    return remarks;
  }

  async #lineOrChange(): Promise<string | Match | undefined> {
    const stop = new AbortController();
    const change = this.#change(stop.signal);
    // Piped lines are a script of moves, so each waits for its decision.
    const isListening = this.#keyboard.isTerminal || isAskedNow(this.#match);
    const talkPauseMs = this.#client.isLive() ? LIVE_LOOK_MS : TALK_PAUSE_MS;
    const quiet = this.#talk.pause(talkPauseMs, stop.signal).then(() => this.#match);
    const line = isListening ? [this.#keyboard.awaitLine(this.#draft.length > 0 ? "… " : "> ")] : [];
    const changed = await Promise.race([...line, change, quiet]);
    stop.abort();
    return changed ?? this.#keyboard.takeLine();
  }

  async #change(signal: AbortSignal): Promise<Match> {
    for (;;) {
      try {
        const watch = this.#client.watchMatch(this.#match.id, { signal, maxIntervalMs: LONGEST_PAUSE_MS });
        for await (const match of watch) if (match.version !== this.#match.version) return match;
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      await sleep(LONGEST_PAUSE_MS, signal);
    }
  }

  async #obey(line: string): Promise<void> {
    const match = this.#match;
    const { decision } = match;
    const [, slash, word = "", words = ""] = /^(\/?)(\S*)\s*(.*)$/.exec(line === "?" ? "/help" : line) ?? [];
    const command = Object.hasOwn(PLAY_COMMANDS, word.toLowerCase())
      ? PLAY_COMMANDS[word.toLowerCase()]
      : undefined;
    const isCommand =
      slash || (command && !command.usage && !words && !(decision && chosenOption(decision, line)));
    if (isCommand) {
      if (!command) throw new Failure(`There is no command /${word}. /help lists them.`);
      const seated = { client: this.#client, match, confirm: (question: string) => this.#confirm(question) };
      this.#match = (await command.run(seated, words)) ?? match;
    } else if (decision) await this.#answer(decision, line);
    else if (line !== "") throw new Failure(`${standing(match)}.`);
  }

  async #answer(decision: Decision, line: string): Promise<void> {
    const isWhole = this.#draft.length === 0 && (line.includes(";") || chosenOption(decision, line));
    if (takesSeveralLines(decision) && line !== "" && !isWhole) return void this.#draft.push(line);
    // Lines that were pasted together are one move and its steps.
    const lines = [...this.#draft, line, ...this.#keyboard.takePasted()].filter(Boolean);
    this.#draft = [];
    if (lines.length === 0) return;
    this.#match = await answerWith(this.#client, this.#match, lines);
    if (decision.input) printUnderstood(this.#match);
  }

  async #confirm(question: string): Promise<boolean> {
    await this.#keyboard.awaitLine(question);
    return isYes(this.#keyboard.takeLine() ?? "");
  }

  #excuse(error: unknown): void {
    // A script must not go on: its next line was meant for another decision.
    if (!this.#keyboard.isTerminal || !(error instanceof Failure || isProblem(error) || isTransient(error)))
      throw error;
    printStyled("red", error.message);
  }
}

async function mostPressing(flags: PlayerFlags): Promise<string> {
  const running = (await new Session(flags).signedIn().all("listMyMatches")).filter(
    (match) => !hasEnded(match) && match.seat !== null,
  );
  const waiting = running.filter(isMyTurn).sort((one, other) => myDeadline(one) - myDeadline(other));
  const match = waiting[0] ?? (running.length === 1 ? running[0] : undefined);
  if (!match) throw new Failure("No match is waiting for you. `turnpost inbox` lists yours.", EXIT.notNow);
  return match.id;
}

export async function play(name: string | undefined, flags: PlayerFlags): Promise<void> {
  const { session, client, id } = await namedMatch(name ?? (await mostPressing(flags)), flags);
  const match = await client.getMatch(id);
  printStyled("bold", `${match.game} ${id}`);
  printStyled("dim", wrapped(HELP));
  if (match.invite) print(`Others join at ${invitationLink(session.url, match)}`);

  const keyboard = new Keyboard(process.stdin, process.stdout);
  const sitting = new Sitting(client, match, keyboard);
  try {
    await sitting.run();
  } finally {
    // A look at a match that is long over must not replace the receipt that could contradict it.
    if (!hasEnded(match)) session.evidence.keepReceipt(sitting.match);
    session.evidence.keepQuestion(sitting.match);
    keyboard.close();
  }
}
