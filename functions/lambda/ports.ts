import { once } from "es-toolkit";
import { dynamoClient } from "../adapters/dynamodb/client.ts";
import { dynamoStore } from "../adapters/dynamodb/store.ts";
import { OUTAGE_AFTER_SECONDS } from "../use-cases/matches/outages.ts";
import type { Notice } from "../use-cases/ports/notice.ts";
import type { Downloads, Logger, Ports } from "../use-cases/ports/ports.ts";
import { wirePorts } from "../wiring.ts";
import { isOn, optionalVariable, variable } from "./environment.ts";
import { EXTRA_GAMES } from "./extra-games.ts";

interface Extras {
  readonly logger: Logger;
  readonly downloads?: Downloads;
}

/** A move needs neither SQS, S3 nor API Gateway, so their clients are loaded at first use and no cold start pays for them. */
function lazyNotices(): Ports["notices"] {
  const url = variable("NOTICE_QUEUE_URL");
  const queue = once(async () => (await import("../adapters/sqs/queue.ts")).sqsQueue<Notice>({ url }));
  return { send: async (messages, options) => (await queue()).send(messages, options) };
}

/** Only the functions that may reach sockets are told where they are. */
function lazySockets(): Ports["sockets"] {
  const url = optionalVariable("LIVE_URL");
  if (url === undefined) return undefined;
  const sockets = once(async () => (await import("../adapters/api-gateway/sockets.ts")).gatewaySockets(url));
  return {
    url,
    send: async (id, news) => (await sockets()).send(id, news),
    isOpen: async (id) => (await sockets()).isOpen(id),
    close: async (id) => (await sockets()).close(id),
  };
}

export function lazyDownloads(): Downloads {
  const bucket = variable("DOWNLOAD_BUCKET");
  const downloads = once(async () => (await import("../adapters/s3/downloads.ts")).s3Downloads(bucket));
  return {
    origin: variable("DOWNLOAD_ORIGIN"),
    publish: async (name, parts) => (await downloads()).publish(name, parts),
  };
}

export function lambdaPorts({ logger, downloads }: Extras): Ports {
  const now = Date.now;
  const tables = { logTable: variable("LOG_TABLE"), recordsTable: variable("RECORDS_TABLE") };
  return wirePorts({
    ...dynamoStore({ client: dynamoClient(), ...tables, now }),
    notices: lazyNotices(),
    sockets: lazySockets(),
    downloads,
    site: {
      publicUrl: variable("PUBLIC_URL"),
      isRateLimited: isOn("RATE_LIMIT"),
      sendsMail: optionalVariable("MAIL_FROM") !== undefined,
      replyAddress: optionalVariable("REPLY_ADDRESS"),
      allowsPrivateTargets: isOn("PRIVATE_TARGETS"),
      defaultSettings: JSON.parse(
        optionalVariable("DEFAULT_SETTINGS") ?? "{}",
      ) as Ports["site"]["defaultSettings"],
      outageAfterSeconds: OUTAGE_AFTER_SECONDS.aws,
    },
    extraGames: EXTRA_GAMES,
    logger,
    now,
  });
}
