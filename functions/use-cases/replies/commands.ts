import { accepted, type Outcome, refused, required } from "../../../domain/engine/outcome.ts";
import type { Game } from "../../../domain/engine/game.ts";
import { plainWords } from "../../../domain/match/choice.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import type { WordedOrder } from "../../../domain/match/interpret.ts";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { isForOneQuestion, occupantOf } from "../../../domain/match/match.ts";
import { describeOrder } from "../../../domain/match/narration.ts";
import {
  readLineOfMoves,
  readOrder,
  remainderOf,
  spaced,
  withOrders,
} from "../../../domain/match/order-words.ts";
import { counted } from "../../../domain/match/phrases.ts";
import { claimWin } from "../hosting/claim.ts";
import { isRematchOpen, rematch } from "../hosting/rematch.ts";
import { webLink } from "../mail/links.ts";
import type { Holder } from "../mail/tickets.ts";
import type { Loaded } from "../matches/load.ts";
import { asPlayer } from "../matches/play.ts";
import { type Submission, submit, type Submitted } from "../matches/submit.ts";
import type { Ports } from "../ports/ports.ts";
import type { Attempt } from "../shared/idempotency.ts";
import { problem } from "../shared/problem.ts";
import { barings } from "./phrasing.ts";

export interface Reply {
  readonly ports: Ports;
  readonly holder: Holder;
  readonly attempt: Attempt;
  /** By its Date header, if it has one that can be believed. */
  readonly writtenAt?: number;
  /** The name that its sender's mail program gives. */
  readonly sender?: string;
  /** Its Message-ID header, which its sender's mail program made up. */
  readonly messageId?: string;
}

export interface Done {
  readonly note: string;
  readonly submitted?: Submitted;
  /** A reply to the mail with this note can confirm a resignation. */
  readonly mayResign?: true;
  /** A part of the reply was refused, so it gets this answer even if a turn mail follows. */
  readonly mustBeTold?: true;
}

/** The names of a game's standing orders and stops. */
export interface Vocabulary {
  readonly orders: readonly string[];
  readonly stops?: readonly string[];
  readonly allowsDraws?: boolean;
  readonly takesLines?: boolean;
}

/** One thing that a reply can ask for besides a move. `Terms` is what its words say beyond that. */
interface MailCommand<Terms> {
  /** From plain words or, where case matters, from the `text`. Undefined if they are not this command. */
  readonly read: (words: string, vocabulary: Vocabulary, text: string) => Outcome<Terms> | undefined;
  /** One reply can have several of these, beside a move. */
  readonly goesWithMove?: true;
  readonly help?: (game: Game | undefined) => string[];
  readonly act: (reply: Reply, terms: Terms) => Outcome<Done> | Promise<Outcome<Done>>;
}

const row = <Terms>(command: MailCommand<Terms>): MailCommand<Terms> => command;

/** Every command word of mail, in the order of the help. A new one is one more row. */
const ROWS = {
  help: row({
    read: saying(/^(help|commands|\?)$/),
    act: ({ holder }): Outcome<Done> => accepted({ note: helpFor(holder.loaded.game) }),
  }),
  "take-back": row({
    read: saying(/^(take ?(it |that )?back|undo)$/),
    help: () => ['"take back" undoes your latest move, if it showed nobody anything new.'],
    act: (reply) => change(reply, { type: "take-back" }, "Your move is taken back."),
  }),
  "stop-steps": row({
    read: saying(/^(stop|cancel|withdraw) (my |all |the )?steps$/),
    help: () => ['"stop steps" withdraws the steps that you have written ahead.'],
    act: (reply) => change(reply, { type: "withdraw-steps" }, "No step of yours is waiting now."),
  }),
  "offer-draw": row<{ isAccepting: boolean }>({
    read(words, { allowsDraws }) {
      const parts =
        /^(?:(?:i )?(?:offer|propose|(accept|agree(?: to)?)) (?:an? |the |your )?draw(?: offer)?|draw\?)$/.exec(
          words,
        );
      return parts && allowsDraws ? accepted({ isAccepting: parts[1] !== undefined }) : undefined;
    },
    goesWithMove: true,
    help: (game) =>
      game?.allowsDraws
        ? [
            '"offer draw" offers a draw, and "accept draw" agrees to one. An offer lapses when another player moves.',
          ]
        : [],
    act: offerDraw,
  }),
  "withdraw-draw": row({
    read: (words, { allowsDraws }) =>
      allowsDraws
        ? saying(/^(i )?(withdraw|cancel|retract) (my |the )?(draw( offer)?|offer( of a draw)?)$/)(words)
        : undefined,
    goesWithMove: true,
    help: (game) => (game?.allowsDraws ? ['"withdraw draw" takes your offer back.'] : []),
    act: (reply) => change(reply, { type: "withdraw-draw" }, "You no longer offer a draw."),
  }),
  "decline-draw": row({
    read: (words, { allowsDraws }) =>
      allowsDraws
        ? saying(/^((i )?(decline|refuse|reject) (the |your )?draw( offer)?|no draw)$/)(words)
        : undefined,
    goesWithMove: true,
    act: (): Outcome<Done> => accepted({ note: "Playing on declines an offer of a draw." }),
  }),
  order: row<{ order: WordedOrder }>({
    read(_, { orders, takesLines }, text) {
      const order = (takesLines ? readLineOfMoves(text) : undefined) ?? readOrder(text, orders);
      return order?.ok ? accepted({ order: order.value }) : order;
    },
    goesWithMove: true,
    help: (game) => [
      ...Object.entries(game?.orders ?? {}).map(
        ([name, { description }]) => `"order ${name}" leaves a standing order. ${description}`,
      ),
      '"order if asked KIND answer OPTION" leaves a conditional move for one question, in the ids on the game\'s page of the manual.',
      'After an order, "for 5 rounds" says how long it lasts, and "until affected" ends it when someone does something to you.',
      ...(game?.hasNoSecrets
        ? [
            '"if Nf6 then e5" answers that move for you, and ", if Nd5 then d4" after it goes a move deeper. Give each alternative a line of its own.',
          ]
        : []),
    ],
    act: (reply, { order }) =>
      changeOrders(
        reply,
        ({ orders }) => ({ orders: withOrders(orders, [order]) }),
        ({ game }, commit) => orderIsSet(order, commit, game),
      ),
  }),
  "stop-orders": row({
    read: saying(/^(stop|cancel|withdraw) (my |all )?(standing )?orders?$/),
    goesWithMove: true,
    help: () => ['"stop orders" withdraws all your standing orders.'],
    act: (reply) => changeOrders(reply, () => ({ orders: [] }), "Your standing orders are withdrawn."),
  }),
  "stop-at": row<{ name: string }>({
    read(words, { stops = [] }) {
      const name = stops.find((stop) => spaced(words) === `stop at ${spaced(stop)}`);
      return name === undefined ? undefined : accepted({ name });
    },
    goesWithMove: true,
    help: (game) =>
      Object.entries(game?.stops ?? {}).map(([name, what]) => `"stop at ${name}" sets a stop. ${what}`),
    act: (reply, { name }) =>
      changeOrders(
        reply,
        ({ stops }) => ({ stops: [...new Set([...stops, name])] }),
        `Your stop "${name}" is set. Reply "no stops" to withdraw it.`,
      ),
  }),
  "no-stops": row({
    read: saying(/^no stops$/),
    goesWithMove: true,
    help: (game) => (Object.keys(game?.stops ?? {}).length > 0 ? ['"no stops" withdraws your stops.'] : []),
    act: (reply) => changeOrders(reply, () => ({ stops: [] }), "Your stops are withdrawn."),
  }),
  pause: row({
    read: saying(/^pause$/),
    help: () => ['"pause" asks to stop the clocks, which happens once everyone has asked.'],
    act: (reply) =>
      change(reply, { type: "pause" }, ({ match }) =>
        match.pausedAt === undefined
          ? "You have asked for a pause. The clocks stop once everyone has."
          : 'The clocks are stopped. Reply "resume" to restart them.',
      ),
  }),
  resume: row({
    read: saying(/^(resume|unpause)$/),
    help: () => ['"resume" restarts the clocks after a pause.'],
    act: (reply) => change(reply, { type: "resume" }, "The clocks are running."),
  }),
  vacation: row({
    read: readVacation,
    help: () => ['"vacation 3" stops your own clock in this match for 3 days. "vacation 0" ends that early.'],
    act: (reply, { days }) =>
      change(
        reply,
        { type: "vacation", days },
        days > 0
          ? `Your clock in this match is stopped for ${counted(days, "day")}.`
          : "Your vacation is over.",
      ),
  }),
  "stand-in": row<{ bot: boolean }>({
    read: (words) =>
      /^bot o(n|ff)$/.test(spaced(words)) ? accepted({ bot: words.endsWith("on") }) : undefined,
    help: () => ['"bot on" lets a bot play your seat, until you reply "bot off".'],
    act: (reply, { bot }) =>
      change(
        reply,
        { type: "set-stand-in", bot },
        bot ? 'A bot now plays your seat. Reply "bot off" to take it back.' : "You play your seat again.",
      ),
  }),
  "ask-to-resign": row({
    read: saying(/^(i )?(resign|concede|give up)$/),
    help: () => [
      '"resign" leaves the match, once you have confirmed it in a reply to the mail that follows.',
    ],
    act: askToConfirmResignation,
  }),
  resign: row({
    read: saying(/^(confirm resign(ation)?|resign confirm)$/),
    act: (reply) =>
      reply.holder.ticket.mayResign
        ? change(reply, { type: "resign" }, "You have resigned.")
        : askToConfirmResignation(),
  }),
  claim: row({
    read: saying(/^(i )?claim (the |my |a )?(win|victory)$/),
    help: () => [
      `"claim win" makes an opponent forfeit who has not moved for ${MATCH_LIMITS.claimDays} days, in a match without a clock.`,
    ],
    async act({ ports, holder: { ticket, player }, attempt }): Promise<Outcome<Done>> {
      const claimed = await claimWin(ports, ticket.match, asPlayer(player, "mail"), attempt);
      return claimed.ok
        ? accepted({ note: "The player who did not move has forfeited.", submitted: claimed.value })
        : refused(claimed.problem.detail);
    },
  }),
  rematch: row({
    read: saying(/^rematch$/),
    help: () => [
      '"rematch" offers or accepts another match with the same players and decks, once this one has ended.',
    ],
    act: takeSeatInRematch,
  }),
};

type Word = keyof typeof ROWS;
type TermsOf = { [Type in Word]: (typeof ROWS)[Type] extends MailCommand<infer Terms> ? Terms : never };
export type Instruction<Types extends Word = Word> = {
  [Type in Types]: { readonly type: Type } & TermsOf[Type];
}[Types];

const COMMANDS: { readonly [Type in Word]: MailCommand<TermsOf[Type]> } = ROWS;

/** Only a line that is nothing but the instruction counts. */
export function readInstruction(line: string, vocabulary: Vocabulary): Outcome<Instruction> | undefined {
  for (const text of barings(line)) {
    for (const [type, command] of Object.entries(COMMANDS)) {
      const terms = command.read(plainWords(text), vocabulary, text);
      if (terms) return terms.ok ? accepted({ ...terms.value, type } as Instruction) : terms;
    }
  }
  return undefined;
}

export function goesWithMove({ type }: Instruction): boolean {
  return COMMANDS[type].goesWithMove === true;
}

export async function obey<Type extends Word>(
  reply: Reply,
  instruction: Instruction<Type>,
): Promise<Outcome<Done>> {
  const { type, ...terms } = instruction;
  return COMMANDS[type].act(reply, terms as TermsOf[Type]);
}

/** A lead, and then an item a line. */
function helpFor(game: Game | undefined): string {
  return [
    "Put one of these on a line of its own, above or below the quoted mail.",
    ...(game?.typed
      ? ["Where the mail gives a hint in place of a numbered list, write your move as the hint says."]
      : []),
    "An option's number or its words makes that move. A part of a title will do, if it fits only one option.",
    "Further steps go on the next lines, in words. They wait while another player is asked, and stop at the first that does not fit.",
    '"say" and a message talks to the table, and "say to Han: " and a message to Han alone.',
    "Talk, orders and stops can go with a move and with each other.",
    ...Object.values(COMMANDS).flatMap(({ help }) => help?.(game) ?? []),
  ].join("\n");
}

function saying(pattern: RegExp): (words: string) => Outcome<object> | undefined {
  return (words) => (pattern.test(spaced(words)) ? accepted({}) : undefined);
}

type Note = string | ((after: Loaded, commit: Commit) => string);

async function change(
  { ports, holder: { ticket, player }, attempt }: Reply,
  command: Submission["command"],
  note: Note,
): Promise<Outcome<Done>> {
  const changed = await submit(ports, {
    match: ticket.match,
    by: asPlayer(player, "mail"),
    attempt,
    command,
  });
  if (!changed.ok) return refused(changed.problem.detail);
  return accepted({
    note: typeof note === "string" ? note : note(changed.value.loaded, changed.value.commit),
    submitted: changed.value,
  });
}

/** The confirmation goes to the player's own address, so someone who holds a forwarded mail never gets it. */
function askToConfirmResignation(): Outcome<Done> {
  return accepted({
    note: 'Nothing has changed yet. Resigning cannot be undone: to leave this match for good, reply to this very mail with "confirm resign".',
    mayResign: true,
  });
}

function readVacation(words: string): Outcome<{ days: number }> | undefined {
  const parts = /^(?:vacation|holiday):?(?: for)?(?: (\d{1,9})(?: days?)?)?$/.exec(spaced(words));
  if (!parts) return undefined;
  const days = Number(parts[1]);
  return days <= MATCH_LIMITS.maxVacationDays
    ? accepted({ days })
    : refused(`Give a vacation's days, from 0 to ${MATCH_LIMITS.maxVacationDays}, as in "vacation 3".`);
}

async function takeSeatInRematch({ ports, holder, messageId }: Reply): Promise<Outcome<Done>> {
  const { player, ticket } = holder;
  // Entropy that we have read before the seed is drawn would prove nothing.
  const entropy = (await isRematchOpen(ports, ticket.match)) ? messageId : undefined;
  const seated = await rematch(ports, ticket.match, player.id, { entropy });
  if (!seated.ok) return refused(seated.problem.detail);
  const { id, status, size, seats } = seated.value.match;
  const missing = size - seats.length;
  const progress = {
    open: `It starts once ${counted(missing, "more player")} ${missing === 1 ? "has" : "have"} joined.`,
    active: "It has started.",
    finished: "It is over.",
    abandoned: "It is over.",
  };
  const link = webLink(ports, "Open the rematch", `matches/${id}`);
  return accepted({
    note: `You have a seat in the rematch. ${progress[status]}\n${link.label}: ${link.url}`,
  });
}

/** An acceptance that comes after the offer has lapsed must not turn into an offer. */
function offerDraw(reply: Reply, { isAccepting }: { isAccepting: boolean }): Promise<Outcome<Done>> {
  const { seat } = reply.holder.ticket;
  const command: Submission["command"] = ({ match }) =>
    isAccepting &&
    match.status === "active" &&
    !match.seats.some(({ wishesDraw }, other) => wishesDraw && other !== seat)
      ? problem("no-draws", 'Nobody offers a draw now. To offer one yourself, reply "offer draw".')
      : accepted({ type: "offer-draw" });
  return change(reply, command, ({ match }) =>
    match.isDrawAgreed
      ? "The draw is agreed."
      : 'You offer a draw, until another player moves or you reply "withdraw draw".',
  );
}

/** A line is repeated as the game understood it. It is the first of the orders, being the newest. */
function orderIsSet(given: WordedOrder, { command }: Commit, game: Game | undefined): string {
  const order =
    "line" in given ? required(command.type === "set-orders" ? command.orders[0] : undefined, "line") : given;
  const end = isForOneQuestion(order) ? " It ends with the question that it is meant for." : "";
  return `${describeOrder(order, game)} is set.${end}`;
}

interface Orders {
  readonly orders: readonly WordedOrder[];
  readonly stops: string[];
}

function changeOrders(
  reply: Reply,
  edit: (standing: Orders) => Partial<Orders>,
  note: Note,
): Promise<Outcome<Done>> {
  const command: Submission["command"] = ({ match, game, table }) => {
    const { orders = [], stops = [] } = occupantOf(match, reply.holder.ticket.seat);
    const round = game && table !== undefined ? game.round(table) : undefined;
    const standing = { orders: orders.map((held) => remainderOf(held, round)), stops: [...stops] };
    const wanted = { ...standing, ...edit(standing) };
    return wanted.orders.length > MATCH_LIMITS.ordersPerSeat
      ? problem("match-limit", `You can have at most ${MATCH_LIMITS.ordersPerSeat} standing orders.`)
      : accepted({ type: "set-orders", ...wanted });
  };
  return change(reply, command, note);
}
