import { folderMailer } from "../functions/adapters/mail/folder-mailer.ts";
import { smtpMailer } from "../functions/adapters/mail/smtp-mailer.ts";
import { noteHearing } from "../functions/use-cases/matches/outages.ts";
import type { Mailer } from "../functions/use-cases/ports/mailer.ts";
import type { Ports } from "../functions/use-cases/ports/ports.ts";
import { mailFolder } from "./data-folder.ts";
import { type MailOptions, type MailSettings, mailSettings } from "./mail/settings.ts";

export type { MailOptions };

interface Running {
  /** For the person who started the server. */
  readonly notes: readonly string[];
  close(): unknown;
}

/** How mail leaves and reaches one machine. */
export interface PostOffice extends Running {
  readonly mailer: Mailer;
  readonly replyAddress?: string;
  receive(ports: Ports): Promise<Running>;
}

export function openPostOffice(options: MailOptions, now: () => number): PostOffice {
  const { data, smtpUrl } = options;
  const settings = mailSettings(options);
  const { from, replyAddress } = settings;
  const smtp = smtpUrl === undefined ? undefined : smtpMailer({ url: smtpUrl, from });
  return {
    mailer: smtp ?? folderMailer({ folder: mailFolder(data), from, now }),
    replyAddress,
    notes: [smtp ? "Mail goes out by SMTP." : `Mail is not sent, but written to ${mailFolder(data)}.`],
    receive: (ports) => receive(ports, options, settings),
    close: () => smtp?.close(),
  };
}

/** The libraries are loaded only by a server that uses them. */
async function receive(
  ports: Ports,
  options: MailOptions,
  { imap, replyAddress }: MailSettings,
): Promise<Running> {
  const listener =
    options.smtpPort === undefined
      ? undefined
      : await (await import("./mail/smtp-receiver.ts")).listenForReplies(ports, options);
  const watcher = imap && (await import("./mail/imap-receiver.ts")).watchMailbox(ports, imap);
  // An earlier run may have ended while its mailbox failed.
  if (!imap) await noteHearing(ports);
  const replies = `Replies to ${replyAddress?.replace("@", "+…@")}`;
  return {
    notes: [
      ...(listener ? [`${replies} are received on port ${listener.port}.`] : []),
      ...(imap ? [`${replies} are read from ${imap.folder} at ${imap.host}.`] : []),
    ],
    close: () => Promise.all([listener?.close(), watcher?.close()]),
  };
}
