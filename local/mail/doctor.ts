import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { jsonLogger } from "../../functions/adapters/logger.ts";
import { LOOPBACK, smtpMailer } from "../../functions/adapters/mail/smtp-mailer.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { newProbe, probeState } from "../../functions/use-cases/mail/probes.ts";
import { replyAddressFor } from "../../functions/use-cases/mail/tickets.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { databaseFile } from "../data-folder.ts";
import { machineOf } from "../machine.ts";
import { describeImapFault, type ImapAccount } from "./imap-account.ts";
import { openMailbox } from "./imap-mailbox.ts";
import { watchMailbox } from "./imap-receiver.ts";
import { type MailOptions, type MailSettings, mailSettings, smtpHostOf } from "./settings.ts";
import { listenForReplies } from "./smtp-receiver.ts";

export interface DoctorOptions extends MailOptions {
  readonly host: string;
  readonly publicUrl?: string;
  /** Seconds for the test mail to come back. */
  readonly wait: number;
}

export type Report = (verdict: "ok" | "note" | "fix", text: string) => void;

/** Where the test mail will be seen to arrive. */
interface Reception {
  readonly ports: Ports;
  readonly smtpPort?: number;
  close(): unknown;
}

const LOOK_MS = 100;

/** Sends a mail to a reply address and waits for it. It stops at the first fault; false if there was one. */
export async function examineMail(options: DoctorOptions, report: Report): Promise<boolean> {
  let reception: Reception | undefined;
  try {
    const settings = mailSettings(options);
    const replyAddress = checkSettings(options, settings, report);
    reception = await (settings.imap
      ? openImap(settings.imap, replyAddress, report)
      : openPort(options, replyAddress, report));

    const token = await newProbe(reception.ports);
    const address = replyAddressFor(replyAddress, token);
    const url =
      options.smtpUrl ?? `smtp://${reachable(smtpHostOf(options))}:${reception.smtpPort}?ignoreTLS=true`;
    await sendProbe(url, settings.from, token, address);
    report("ok", `A test mail to ${address} was accepted. Waiting up to ${options.wait} s for it.`);

    for (
      const until = Date.now() + options.wait * 1000;
      (await probeState(reception.ports, token)) !== "arrived";
    ) {
      if (Date.now() > until)
        throw new Error(`The test mail did not come back. ${whyLost(options, settings)}`);
      await sleep(LOOK_MS);
    }
    report("ok", `The test mail came back: replies work${options.smtpUrl ? "" : " on this machine"}.`);
    return true;
  } catch (error) {
    report("fix", error instanceof Error ? error.message : String(error));
    return false;
  } finally {
    await reception?.close();
  }
}

function checkSettings(options: DoctorOptions, { replyAddress, imap }: MailSettings, report: Report): string {
  const { smtpUrl, publicUrl } = options;
  if (!replyAddress)
    throw new Error(
      "Nothing receives replies. Add --imap-url to read a mailbox, or --smtp-port to be a mail server.",
    );
  if (imap && !smtpUrl)
    throw new Error("Mail is only written to a folder, so nobody can reply. Add --smtp-url.");
  if (smtpUrl && replyAddress.endsWith("@localhost"))
    throw new Error(`Nobody elsewhere can write to ${replyAddress}. Set --mail-from or --reply-address.`);

  if (!smtpUrl)
    report("note", "Without --smtp-url mail is only written to a folder, so only the port is tested.");
  else if (!publicUrl || LOOPBACK.test(new URL(publicUrl).hostname))
    report(
      "note",
      "Links in mail, the one to unsubscribe too, work elsewhere only with a public --public-url.",
    );
  return replyAddress;
}

function openPorts(file: string, replyAddress: string): Reception {
  const database = openDatabase(file);
  const site = { publicUrl: "", isRateLimited: false, sendsMail: true, outageAfterSeconds: 20, replyAddress };
  const { ports } = machineOf({ database, site, logger: jsonLogger("silent"), now: Date.now });
  return { ports, close: () => database.close() };
}

/** On an empty database no player's address is good, so the doctor can never act on a real reply. */
async function openImap(account: ImapAccount, replyAddress: string, report: Report): Promise<Reception> {
  const client = await openMailbox(account).catch((cause: unknown) => {
    throw new Error(describeImapFault(cause, account), { cause });
  });
  client.close();
  report("ok", `Signed in to ${account.host} and opened ${account.folder}.`);
  const scratch = openPorts(":memory:", replyAddress);
  const watcher = watchMailbox(scratch.ports, account);
  return { ...scratch, close: () => watcher.close().then(() => scratch.close()) };
}

/** On the server's own data if there is any: a real reply that comes meanwhile must not be refused. */
async function openPort(options: DoctorOptions, replyAddress: string, report: Report): Promise<Reception> {
  const file = databaseFile(options.data);
  const opened = openPorts(existsSync(file) ? file : ":memory:", replyAddress);
  try {
    const listener = await listenForReplies(opened.ports, options);
    report("ok", `Listening on port ${listener.port} of ${smtpHostOf(options)} for this test.`);
    return { ...opened, smtpPort: listener.port, close: () => listener.close().then(() => opened.close()) };
  } catch (error) {
    const isTaken = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === "EADDRINUSE";
    if (isTaken && existsSync(file)) {
      report("note", `Port ${options.smtpPort} is in use, presumably by the server on ${options.data}.`);
      return { ...opened, smtpPort: options.smtpPort };
    }
    opened.close();
    if (isTaken) report("note", "If your server is running, name its folder with --data.");
    throw error;
  }
}

function reachable(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

async function sendProbe(url: string, from: string, id: string, address: string): Promise<void> {
  const mailer = smtpMailer({ url, from });
  try {
    const text = "This mail tests whether replies reach Turnpost. You can delete it.\n";
    const headers = { "Auto-Submitted": "auto-generated", "X-Turnpost-Kind": "probe" };
    await mailer.send({ id, to: { name: "", address }, subject: "Turnpost test mail", text, headers });
  } catch (cause) {
    const { message } = cause as Error;
    throw new Error(`${message} ${whyRefused(message)}`, { cause });
  } finally {
    mailer.close();
  }
}

function whyRefused(message: string): string {
  if (/EAUTH|\(53\d/.test(message))
    return "Check the user and password in --smtp-url; many providers want an app password.";
  if (message.includes("refused the recipient"))
    return "Check --reply-address, and that its server takes addresses with a + in them.";
  if (/MAIL FROM|RCPT TO|DATA/.test(message)) return "Check that this login may send as --mail-from.";
  return "Check the host and port in --smtp-url: smtps:// is for port 465, and smtp:// for 587.";
}

function whyLost(options: DoctorOptions, { imap, replyAddress = "" }: MailSettings): string {
  if (imap)
    return `Check that mail to ${replyAddress.replace("@", "+anything@")} lands in ${imap.folder} of ${imap.user}, and not in a spam folder.`;
  const exposure = LOOPBACK.test(smtpHostOf(options))
    ? " Only this machine can reach it now: add --smtp-host 0.0.0.0."
    : "";
  return `Check that the MX record of ${replyAddress.replace(/.*@/, "")} names this machine, and that port 25 leads to port ${options.smtpPort}.${exposure} If port 25 is blocked, use --imap-url.`;
}
