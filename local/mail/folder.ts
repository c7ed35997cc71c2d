import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { escapeRegExp, Mutex } from "es-toolkit";
import PostalMime from "postal-mime";
import { DAY_MS } from "../../domain/match/limits.ts";
import { compose } from "../../functions/adapters/mail/compose.ts";
import { MAIL_FILE, timeInName } from "../../functions/adapters/mail/folder-mailer.ts";
import { html } from "../../functions/use-cases/mail/html.ts";
import { mailErasures } from "../../functions/use-cases/operator/backup.ts";
import { rememberName } from "../../functions/use-cases/players/names.ts";
import { isLive, players } from "../../functions/use-cases/players/player.ts";
import type { Mail, Mailer } from "../../functions/use-cases/ports/mailer.ts";
import type { MailFolder, Ports, Traces } from "../../functions/use-cases/ports/ports.ts";
import { mailFolder } from "../data-folder.ts";
import { giveToServer } from "../journal.ts";

const KEPT = { days: 30, mails: 20_000 };
/** Longer than a mail takes from being written in words to being a file. */
const SETTLE_MS = 3000;
/** An erasure that has not ended by then has failed, and will be asked for again. */
const PATIENCE_MS = 3_600_000;
const PENDING = "pending";

const NAMELESS = "Deleted player";
/** A link to unsubscribe or to confirm starts its key with the id of the player whom the mail is for. */
const OWN_LINK = /\/(p[0-9a-f]{16})-/;
/** What must go on working even if the name is "1" or "matches": options' numbers, links and markup. */
const MACHINERY = { text: String.raw`^\d+\. |https?://\S*/(?:v1|mail|#)/\S*`, html: String.raw`<[^<>]*>` };

function isFor(mail: Mail, { player, name, formerNames = [], addresses }: Traces): boolean {
  const reader = OWN_LINK.exec(mail.text)?.[1];
  if (reader !== undefined) return reader === player;
  const isTheirAddress = addresses.some((address) => address.toLowerCase() === mail.to.address.toLowerCase());
  return isTheirAddress && ["", name, ...formerNames].includes(mail.to.name);
}

function mentionsMatch(text: string, { matches }: Traces): boolean {
  const mentioned = new Set(text.match(/\bm[0-9a-z]{19}\b/g));
  return mentioned.size > 0 && matches.some((match) => mentioned.has(match));
}

function without(text: string, words: readonly string[], machinery: string): string {
  const whole = String.raw`(?<![\p{L}\p{N}]|&#)(?:${words.map(escapeRegExp).join("|")})(?![\p{L}\p{N}])`;
  return text.replace(new RegExp(`(${machinery})|${whole}`, "gmu"), (_, kept?: string) => kept ?? NAMELESS);
}

/** How each part of a mail writes a list of remarks, and the start and the end of one item. */
const TALK = {
  text: { list: /^Table talk.*:\n(?:- .*\n)+/gm, before: "^- ", after: "$" },
  html: {
    list: /<h2[^<>]*>Table talk[^<>]*<\/h2>\s*<ul[^]*?<\/ul>/g,
    before: String.raw`<li>(?:\| )?`,
    after: "</li>",
  },
};

function withoutTalk(
  text: string,
  names: readonly string[],
  { list, before, after }: typeof TALK.text,
): string {
  // A tag, a seat or an audience may follow the name.
  const speaker = String.raw`(?:${names.map(escapeRegExp).join("|")})(?:(?: #| \(|, privately to ).*?)?`;
  const remark = new RegExp(`(${before}${speaker}: ).*?(?=${after})`, "gm");
  return text.replace(list, (items) => items.replace(remark, "$1(erased)"));
}

/** Undefined if the mail is the player's own. Only mail about their matches is changed, since others may share the name. */
function redacted(mail: Mail, traces: Traces): Mail | undefined {
  if (isFor(mail, traces)) return undefined;
  if (!mentionsMatch([mail.headers["X-Turnpost-Match"], mail.text].join(" "), traces)) return mail;
  // The longest first, since one name may begin another.
  const words = [...traces.addresses, traces.name, ...(traces.formerNames ?? [])].sort(
    (one, other) => other.length - one.length,
  );
  const escaped = words.map((word) => html`${word}`.markup);
  return {
    ...mail,
    subject: without(mail.subject, words, MACHINERY.text),
    text: without(withoutTalk(mail.text, words, TALK.text), words, MACHINERY.text),
    html: mail.html && without(withoutTalk(mail.html, escaped, TALK.html), escaped, MACHINERY.html),
  };
}

async function parseFile(raw: Buffer): Promise<{ mail: Mail; from: Mail["to"] }> {
  const { from, to: [to] = [], subject = "", text = "", html: markup, headers } = await PostalMime.parse(raw);
  const kept = headers.filter(({ key }) => !/^(from|to|subject|mime-version|content-.*)$/.test(key));
  const mailbox = (one: typeof from): Mail["to"] => ({ name: one?.name ?? "", address: one?.address ?? "" });
  return {
    from: mailbox(from),
    // The headers that are kept include the Message-ID, which takes the place of this id.
    mail: {
      id: "kept",
      to: mailbox(to),
      subject,
      text,
      html: markup,
      headers: Object.fromEntries(kept.map(({ originalKey, value }) => [originalKey, value])),
    },
  };
}

/** Keeps `DIR/mail` small, and free of deleted accounts. */
export class MailKeeper implements MailFolder {
  readonly #data: string;
  readonly #folder: string;
  readonly #ports: Ports;
  readonly #rewriting = new Mutex();
  readonly #erasedAt = new Map<string, number>();

  constructor(data: string, ports: Ports) {
    this.#data = data;
    this.#folder = mailFolder(data);
    this.#ports = ports;
  }

  /** The traces are stored for a moment, since the server may still be writing mail with the name. */
  async forget(traces: Traces): Promise<void> {
    const expiresAt = this.#ports.now() + PATIENCE_MS;
    await mailErasures.update(this.#ports, [PENDING, traces.player], () => traces, { expiresAt });
    await this.#clear(traces);
  }

  /** A mailer that writes nothing of an account that is being erased. */
  guard(mailer: Mailer): Mailer {
    return {
      send: async (original) => {
        let mail: Mail | undefined = original;
        for await (const { value } of mailErasures.walk(this.#ports, PENDING)) mail &&= redacted(mail, value);
        if (mail) await mailer.send(mail);
      },
    };
  }

  /** Looks once more for each erased account, when no mail with its name can be under way, and drops its traces. */
  async finishErasures({ isIdle = false } = {}): Promise<void> {
    const ports = this.#ports;
    for await (const { sort: id, value: traces } of mailErasures.walk(ports, PENDING)) {
      const account = await players.get(ports, id);
      if (isLive(account)) continue;
      // An operator's command cannot reach this process's cache.
      rememberName(ports, id, account);
      const erasedAt = this.#erasedAt.get(id) ?? ports.now();
      this.#erasedAt.set(id, erasedAt);
      if (!isIdle && ports.now() - erasedAt < SETTLE_MS) continue;
      await this.#clear(traces);
      await mailErasures.delete(ports, [PENDING, id]);
      this.#erasedAt.delete(id);
    }
  }

  async prune(): Promise<void> {
    const names = await this.#names();
    const oldestKept = timeInName(this.#ports.now() - KEPT.days * DAY_MS);
    const pruned = names.filter((name, place) => name < oldestKept || place < names.length - KEPT.mails);
    for (const name of pruned) await rm(join(this.#folder, name), { force: true });
  }

  /** Oldest first. */
  async #names(): Promise<string[]> {
    return existsSync(this.#folder)
      ? (await readdir(this.#folder)).filter((name) => MAIL_FILE.test(name)).sort()
      : [];
  }

  async #clear(traces: Traces): Promise<void> {
    await this.#rewriting.acquire();
    try {
      const addresses = new Set(traces.addresses);
      for (const name of await this.#names()) {
        const address = await this.#clearFile(name, traces);
        if (address !== undefined) addresses.add(address);
      }
      // Their own mail has shown addresses that they had before.
      if (addresses.size > new Set(traces.addresses).size)
        for (const name of await this.#names())
          await this.#clearFile(name, { ...traces, addresses: [...addresses] });
    } finally {
      this.#rewriting.release();
    }
  }

  /** Gives the address of a mail that was the player's own. */
  async #clearFile(name: string, traces: Traces): Promise<string | undefined> {
    const file = join(this.#folder, name);
    const raw = await readFile(file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!raw) return undefined;
    // Parsing every file would take minutes. Ids and addresses can be seen without.
    const plain = raw.toString().replaceAll("=\r\n", "").toLowerCase();
    const signs = [traces.player, ...traces.addresses.map((address) => address.toLowerCase())];
    if (!(signs.some((sign) => plain.includes(sign)) || mentionsMatch(plain, traces))) return undefined;

    const { mail, from } = await parseFile(raw);
    const cleared = redacted(mail, traces);
    if (!cleared) {
      await rm(file, { force: true });
      return mail.to.address;
    }
    if (cleared.subject === mail.subject && cleared.text === mail.text && cleared.html === mail.html)
      return undefined;
    const draft = join(this.#folder, `.${randomUUID()}.tmp`);
    await writeFile(draft, await compose(cleared, from, { eightBit: true }), { mode: 0o600, flush: true });
    giveToServer(this.#data, draft);
    await rename(draft, file);
    return undefined;
  }
}
