import { Unavailable } from "../use-cases/ports/store.ts";

/** The fields that the SDK and Node put on their errors. */
export interface SdkError extends Error {
  code?: string;
  $metadata?: { httpStatusCode?: number; attempts?: number };
}

const OUTAGE_NAMES = new Set([
  "ProvisionedThroughputExceededException",
  "RequestLimitExceeded",
  "ThrottlingException",
  "TimeoutError",
  "RequestTimeout",
  "RequestTimeoutException",
  "AbortError",
]);
const NETWORK_CODE =
  /^E(CONN[A-Z]+|PIPE|TIMEDOUT|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL|MFILE|BUSY)$/;

function isOutage({ name, code = "", $metadata }: SdkError): boolean {
  const status = $metadata?.httpStatusCode ?? 0;
  return (
    OUTAGE_NAMES.has(name) || NETWORK_CODE.test(code) || status >= 500 || status === 429 || status === 408
  );
}

/** For DynamoDB. A missing table or grant is passed on as it is: waiting will not mend it. */
export function rethrow(error: SdkError): never {
  if (!isOutage(error)) throw error;
  throw new Unavailable(`DynamoDB is unavailable: ${error.code ?? error.name}.`, { cause: error });
}

const THROTTLED = /Throttl|TooManyRequests|Timeout/;

/** For the other services. No reply at all, a server's fault or throttling is an outage. A missing grant or resource is not. */
export const rethrowFrom =
  (service: string) =>
  (error: SdkError): never => {
    const status = error.$metadata?.httpStatusCode;
    const isOutage = status === undefined ? error.$metadata !== undefined : status >= 500 || status === 429;
    if (!isOutage && !THROTTLED.test(error.name)) throw error;
    throw new Unavailable(`${service} is unavailable: ${error.code ?? error.name}.`, { cause: error });
  };
