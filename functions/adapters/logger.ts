import { Logger as PowertoolsLogger } from "@aws-lambda-powertools/logger";
import { pick, pickBy } from "es-toolkit";
import type { LogFields, Logger } from "../use-cases/ports/ports.ts";

export type LogLevel = "info" | "warn" | "error" | "silent";

/** Errors whose messages our own adapters write, and keep free of secrets. */
const SAFE_TO_QUOTE = new Set(["Unavailable", "Undeliverable"]);
const FRAMES = 12;
const CAUSES = 4;
/** What Node, SQLite, the AWS SDK and the mail libraries put beside a message. None holds an address. */
const FACTS = ["code", "syscall", "responseCode"];

/** A message can quote anything that its thrower held, a hand of cards included, so codes and the stack have to do. */
function describeError(error: unknown, mapFrame: (frame: string) => string, depth = 0): LogFields {
  if (!(error instanceof Error)) return { name: typeof error };
  const fields = error as Error & Record<string, unknown> & { $metadata?: { httpStatusCode?: number } };
  const frames = error.stack?.replace(error.message, "").split("\n") ?? [];
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    name: error.name,
    ...pickBy(pick(fields, FACTS), (fact) => typeof fact === "string" || typeof fact === "number"),
    httpStatus: fields.$metadata?.httpStatusCode,
    message: SAFE_TO_QUOTE.has(error.name) ? error.message : undefined,
    stack: frames
      .filter((line) => /^\s+at /.test(line))
      .slice(0, depth === 0 ? FRAMES : 1)
      .map((line) => mapFrame(line.trim())),
    cause: cause instanceof Error && depth < CAUSES ? describeError(cause, mapFrame, depth + 1) : undefined,
  };
}

/** One line of JSON for each entry. */
export function jsonLogger(level: LogLevel = "info", mapFrame = (frame: string): string => frame): Logger {
  const logger = new PowertoolsLogger({ serviceName: "turnpost", logLevel: level });
  const safe = (fields: LogFields = {}): Record<string, unknown> =>
    "error" in fields ? { ...fields, error: describeError(fields.error, mapFrame) } : fields;
  return {
    info: (message, fields) => logger.info(message, safe(fields)),
    warn: (message, fields) => logger.warn(message, safe(fields)),
    error: (message, fields) => logger.error(message, safe(fields)),
  };
}
