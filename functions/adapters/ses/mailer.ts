import { domainToASCII } from "node:url";
import { SendEmailCommand, SESv2Client, type SESv2ClientConfig } from "@aws-sdk/client-sesv2";
import { type Mailer, Undeliverable } from "../../use-cases/ports/mailer.ts";
import { rethrowFrom, type SdkError } from "../aws-errors.ts";
import { compose, parseSender } from "../mail/compose.ts";

export interface SesMailerOptions {
  readonly client: SESv2Client;
  readonly from: string;
  /** Its event destination reports bounces and complaints. */
  readonly configurationSet: string;
}

const MALFORMED_ADDRESS = /illegal address|local address contains|domain (contains|starts|ends)/i;

/** SES takes ASCII only. A domain has such a spelling, but a local part has none. */
function asciiAddress(address: string): string {
  const at = address.lastIndexOf("@");
  const [local, domain] = [address.slice(0, at), domainToASCII(address.slice(at + 1))];
  if (!/^[ -~]+$/.test(local) || domain === "") throw new Undeliverable("SES cannot spell the recipient.");
  return `${local}@${domain}`;
}

/** The sandbox, a quota or an unverified sender is the operator's to mend, and must not cost a player their mail. */
function rethrow(error: SdkError): never {
  if (error.name === "BadRequestException" && MALFORMED_ADDRESS.test(error.message)) {
    throw new Undeliverable("SES refused the recipient as malformed.");
  }
  return rethrowFrom("SES")(error);
}

/** SES cannot tell a repeated request from a new one, so the SDK must never repeat one by itself. */
export function sesClient(config: SESv2ClientConfig): SESv2Client {
  return new SESv2Client({ ...config, maxAttempts: 1 });
}

export function sesMailer({ client, from, configurationSet }: SesMailerOptions): Mailer {
  const sender = parseSender(from);
  return {
    async send(mail) {
      const address = asciiAddress(mail.to.address);
      const command = new SendEmailCommand({
        Destination: { ToAddresses: [address] },
        Content: { Raw: { Data: await compose(mail, sender) } },
        ConfigurationSetName: configurationSet,
      });
      await client.send(command).catch(rethrow);
    },
  };
}
