import { parseSender } from "../../functions/adapters/mail/compose.ts";
import { replyAddressFault } from "../../functions/use-cases/mail/tickets.ts";
import { type ImapAccount, parseImapUrl } from "./imap-account.ts";

export interface MailOptions {
  readonly data: string;
  readonly host?: string;
  readonly smtpUrl?: string;
  readonly mailFrom?: string;
  readonly replyAddress?: string;
  readonly smtpHost?: string;
  readonly smtpPort?: number;
  readonly smtpCert?: string;
  readonly smtpKey?: string;
  readonly imapUrl?: string;
}

export interface MailSettings {
  readonly from: string;
  /** Absent if nothing receives mail. */
  readonly replyAddress?: string;
  readonly imap?: ImapAccount;
}

/** Where `--smtp-port` listens. */
export function smtpHostOf({ smtpHost, host = "127.0.0.1" }: MailOptions): string {
  return smtpHost ?? host;
}

/** Throws, saying which flag to change, if the options cannot work together. */
export function mailSettings(options: MailOptions): MailSettings {
  const { smtpPort, smtpCert, smtpKey, imapUrl, mailFrom } = options;
  if ((smtpCert === undefined) !== (smtpKey === undefined))
    throw new Error("Give both --smtp-cert and --smtp-key.");
  if (options.smtpHost !== undefined && smtpPort === undefined)
    throw new Error("--smtp-host says where --smtp-port listens. Give that too.");
  const imap = imapUrl === undefined ? undefined : parseImapUrl(imapUrl);
  const given = options.replyAddress ?? (imap?.user.includes("@") ? imap.user : undefined);
  const from = mailFrom ?? `Turnpost <${given ?? "turnpost@localhost"}>`;
  if (!imap && smtpPort === undefined) {
    if (given !== undefined)
      throw new Error("Nothing would read mail to --reply-address. Add --smtp-port or --imap-url.");
    return { from };
  }

  const replyAddress = (given ?? parseSender(from).address).toLowerCase();
  const fault = replyAddressFault(replyAddress);
  if (fault) throw new Error(`${fault} Choose another than ${replyAddress} with --reply-address.`);
  return { from, replyAddress, imap };
}
