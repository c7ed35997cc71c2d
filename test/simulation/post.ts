/** What a reader could tell a mail by: its reader, its kind, and the match and decision that it is about. */
export function topicOf(address, kind, match = "", decision = "") {
  return `${kind} ${match} ${decision} to ${address}`;
}

const decisionIn = (text) => /"decision":"([\d-]+)"/.exec(text)?.[1];

function subjectOf({ id, headers, text }) {
  const kind = headers["X-Turnpost-Kind"];
  if (kind === "round") return { kind, match: id.split(".", 2).join(" stage ") };
  // A pause or a draw can be asked for more than once, and the id of such a mail names the occasion.
  const mayRecur = ["pause", "resumption", "draw"].includes(kind);
  const decision = mayRecur ? id.split(".")[2] : decisionIn(text);
  return { kind, match: headers["X-Turnpost-Match"], decision };
}

/** Every mail that the mail service took. */
export class Post {
  /** Lists of copies, by topic. */
  copies = new Map();
  /** By address. */
  codes = new Map();
  /** By match and decision: when a turn mail was first refused by an invocation that nothing else befell, and when its question went. */
  delays = new Map();
  #unfinished = [];
  #refused = [];
  #scheduler;

  constructor(scheduler) {
    this.#scheduler = scheduler;
  }

  refuse(mail, sender) {
    const { kind, match, decision } = subjectOf(mail);
    if (kind === "turn")
      this.#refused.push({ turn: `${match} ${decision}`, sender, failuresBefore: sender.failures });
  }

  accept(mail, sender, isLate) {
    const { to, text } = mail;
    const { kind, match, decision } = subjectOf(mail);
    const topic = topicOf(to.address, kind, match, decision);
    // The mail that ends a pause puts the question again, so it tells the player of their turn too.
    const delay = ["turn", "resumption"].includes(kind) && this.delays.get(`${match} ${decisionIn(text)}`);
    if (delay) delay.sentAt ??= this.#scheduler.now;
    if (kind === "confirm") this.codes.set(to.address, /^Code: (\S+)/m.exec(text)[1]);

    // A mail that lands after its sender has given up is one that the sender could not record.
    const copy = { sender, failuresBefore: sender.failures, isUnrecorded: isLate || sender.isDead };
    this.copies.set(topic, [...(this.copies.get(topic) ?? []), copy]);
    this.#unfinished.push(copy);
  }

  /** An invocation is over. Its mails may come again only if it crashed, or a call failed, after they went. */
  finish(sender) {
    for (const { turn, failuresBefore } of this.#refused.filter((refusal) => refusal.sender === sender)) {
      const isFirst =
        !this.delays.has(turn) && ![...this.copies.keys()].some((topic) => topic.startsWith(`turn ${turn} `));
      if (isFirst && sender.failures === failuresBefore)
        this.delays.set(turn, { refusedAt: this.#scheduler.now });
    }
    this.#refused = this.#refused.filter((refusal) => refusal.sender !== sender);
    for (const copy of this.#unfinished) {
      if (copy.sender === sender) copy.isUnrecorded ||= sender.failures > copy.failuresBefore;
    }
    this.#unfinished = this.#unfinished.filter((copy) => copy.sender !== sender);
  }
}
