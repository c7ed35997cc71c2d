import { chunk } from "es-toolkit";
import { ImapFlow } from "imapflow";
import { digest } from "../../domain/engine/digest.ts";
import { DAY_MS } from "../../domain/match/limits.ts";
import { parseMail } from "../../functions/adapters/mail/parse.ts";
import { MAIL_LIMITS } from "../../functions/use-cases/mail/limits.ts";
import { tokenIn } from "../../functions/use-cases/mail/tickets.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { receiveMail } from "../../functions/use-cases/replies/receive.ts";
import { RecordKind } from "../../functions/use-cases/shared/record-kind.ts";
import type { ImapAccount } from "./imap-account.ts";

/** How far a folder has been read. Its UIDs mean something only while its `validity` stays the same. */
const bookmarks = new RecordKind<{ validity: string; uid: number }>("imap-bookmark");

/** Without a bookmark. Well within the time for which a reply is known as a duplicate. */
const LOOK_BACK_DAYS = 30;
const BATCH = 200;
/** IMAP has no envelope, but a delivering server notes it in one of the first three. */
const RECIPIENT_HEADERS = ["delivered-to", "x-original-to", "envelope-to", "to", "cc"];

/** Read-only, so that nothing in the mailbox is marked, moved or deleted. */
export async function openMailbox(account: ImapAccount): Promise<ImapFlow> {
  const client = new ImapFlow({
    host: account.host,
    port: account.port,
    secure: account.tls === "implicit",
    doSTARTTLS: account.tls === "starttls",
    auth: { user: account.user, pass: account.password },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 120_000,
  });
  client.on("error", () => client.close()); // The command under way, or the next, then fails.
  try {
    await client.connect();
    await client.mailboxOpen(account.folder, { readOnly: true });
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}

/** A reply of one digit looks like spam to a filter, and its address proves it, so the folder for spam is read too. */
export async function collectReplies(ports: Ports, client: ImapFlow, account: ImapAccount): Promise<void> {
  await collectFromFolder(ports, client, account);
  const spam = (await client.list()).find(({ specialUse }) => specialUse === "\\Junk")?.path;
  if (spam === undefined || spam === account.folder) return;
  // Ours is left open for the server to announce its new mail, and may have got some meanwhile.
  for (const folder of [spam, account.folder]) {
    await client.mailboxOpen(folder, { readOnly: true });
    await collectFromFolder(ports, client, { ...account, folder });
  }
}

/** Hands in the replies that are new, oldest first. The bookmark moves last, so a crash repeats one and loses none. */
async function collectFromFolder(ports: Ports, client: ImapFlow, account: ImapAccount): Promise<void> {
  await client.noop();
  if (!client.mailbox) throw new Error("The mailbox has closed.");
  const validity = String(client.mailbox.uidValidity);
  const id = digest(JSON.stringify([account.host, account.user, account.folder])).slice(0, 32);
  const bookmark = await bookmarks.get(ports, id);
  const after = bookmark?.validity === validity ? bookmark.uid : 0;

  const query =
    after > 0 ? { uid: `${after + 1}:*` } : { since: new Date(ports.now() - LOOK_BACK_DAYS * DAY_MS) };
  const found = await client.search(query, { uid: true });
  if (!found) throw new Error("The mailbox could not be searched.");
  // A range that ends in * always holds the newest mail, however old.
  const uids = found.filter((uid) => uid > after).sort((one, other) => one - other);

  for (const batch of chunk(uids, BATCH)) {
    const heads = await client.fetchAll(batch.join(), { headers: RECIPIENT_HEADERS }, { uid: true });
    for (const { uid, headers } of heads.sort((one, other) => one.uid - other.uid)) {
      const ours = addressesIn(headers).filter((address) => tokenIn(ports.site.replyAddress, address));
      await receiveMail(ports, ours, async () => parseMail(await download(client, uid)));
    }
    // Over a lost connection a fetch can come back empty, which must not pass for "all read".
    if (!client.usable) throw new Error("The mailbox has closed.");
    await bookmarks.update(ports, id, () => ({ validity, uid: Math.max(...batch) }));
  }
}

function addressesIn(headers: Buffer | undefined): string[] {
  return headers?.toString("latin1", 0, MAIL_LIMITS.headerBytes).split(/[\s<>,;:"'()]+/) ?? [];
}

async function download(client: ImapFlow, uid: number): Promise<Buffer> {
  const source = { start: 0, maxLength: MAIL_LIMITS.bytes + 1 };
  const mail = await client.fetchOne(String(uid), { source }, { uid: true });
  if (!mail || !mail.source) throw new Error("A mail could not be fetched.");
  return mail.source;
}
