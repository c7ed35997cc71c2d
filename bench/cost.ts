import { sum } from "es-toolkit";
import { figure } from "./support/figures.ts";
import { type MoveUsage, usageOfAMove, type Way } from "./support/moves.ts";

/** US dollars for a million of each, at list prices in us-east-1, without any free tier. */
const PRICE = {
  writeUnit: 0.625,
  readUnit: 0.125,
  apiRequest: 1,
  cloudFrontRequest: 1,
  cloudFrontByte: 0.085 / 1024,
  firewallRequest: 0.6,
  socketMessage: 1,
  socketMinute: 0.25,
  lambdaRequest: 0.2,
  lambdaGbSecond: 13.3334,
  sqsRequest: 0.4,
  mail: 100,
  receivedMail: 100,
  receivedByte: 90 / (256 * 1024),
  s3Put: 5,
  s3Get: 0.4,
  snsPublish: 0.5,
  logByte: 0.5 / 1024,
  storedByteMonth: (0.25 + 0.2) / 1024,
};

/** Assumed, since nothing here ran on Lambda. */
const INVOCATION = { gigabytes: 1, seconds: 0.1, logBytes: 700 };
const SQS_REQUESTS_A_NOTICE = 3;
const ITEM_OVERHEAD_BYTES = 100;
/** Assumed too. A reply by mail usually quotes the whole notice. */
const [HTTP_REPLY_BYTES, MAIL_REPLY_BYTES] = [4 * 1024, 32 * 1024];
/** Both players' sockets, if a move takes a minute. */
const SOCKET_MINUTES_A_MOVE = 2;

const WAYS: Record<Way, string> = {
  polled: "HTTP, no notices",
  live: "HTTP and sockets",
  mailed: "HTTP and turn mail",
  "by-mail": "replies by mail",
};

const RECEIVED_MAIL = sum([
  PRICE.receivedMail + MAIL_REPLY_BYTES * PRICE.receivedByte,
  PRICE.s3Put + PRICE.s3Get,
  PRICE.snsPublish + SQS_REQUESTS_A_NOTICE * PRICE.sqsRequest,
]);

type Lines = Record<string, (usage: MoveUsage) => number>;

const writeUnits = (usage: MoveUsage): number => usage.logWriteUnits + usage.recordWriteUnits;

const COUNTS: Lines = {
  "Write units a move": writeUnits,
  "Read units a move": ({ readUnits }) => readUnits,
  "Invocations a move": ({ invocations }) => invocations,
  "Moves a game": ({ games }) => 1 / games,
  "Mails a game": ({ mails, games }) => mails / games,
};

/** In dollars for a million moves. */
const BILL: Lines = {
  "DynamoDB writes": (usage) => writeUnits(usage) * PRICE.writeUnit,
  "DynamoDB reads": ({ readUnits }) => readUnits * PRICE.readUnit,
  CloudFront: ({ httpRequests }) =>
    httpRequests * (PRICE.cloudFrontRequest + HTTP_REPLY_BYTES * PRICE.cloudFrontByte),
  Firewall: ({ httpRequests }) => httpRequests * PRICE.firewallRequest,
  "HTTP API": ({ httpRequests }) => httpRequests * PRICE.apiRequest,
  "WebSocket API": ({ socketMessages }) =>
    socketMessages > 0
      ? socketMessages * PRICE.socketMessage + SOCKET_MINUTES_A_MOVE * PRICE.socketMinute
      : 0,
  Lambda: ({ invocations }) =>
    invocations * (PRICE.lambdaRequest + INVOCATION.gigabytes * INVOCATION.seconds * PRICE.lambdaGbSecond),
  "CloudWatch Logs": ({ invocations }) => invocations * INVOCATION.logBytes * PRICE.logByte,
  SQS: ({ notices }) => notices * SQS_REQUESTS_A_NOTICE * PRICE.sqsRequest,
  "Sending mail": ({ mails }) => mails * PRICE.mail,
  "Receiving mail": ({ replies }) => replies * RECEIVED_MAIL,
};

const TOTALS: Lines = {
  "**A million moves**": (usage) => sum(Object.values(BILL).map((dollars) => dollars(usage))),
  "Keeping them for a month, with backups": ({ logBytes }) =>
    (logBytes + ITEM_OVERHEAD_BYTES) * PRICE.storedByteMonth,
};

export async function reportCost(): Promise<string> {
  const usages: MoveUsage[] = [];
  for (const way of Object.keys(WAYS) as Way[]) usages.push(await usageOfAMove(way));
  const rows = (lines: Lines, show: (value: number) => string): string[][] =>
    Object.entries(lines).map(([name, of]) => [name, ...usages.map(of).map(show)]);
  const head = ["", ...Object.values(WAYS)];
  return [
    head,
    head.map(() => "---"),
    ...rows(COUNTS, figure),
    ...rows({ ...BILL, ...TOTALS }, (dollars) => `$${dollars.toFixed(2)}`),
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
