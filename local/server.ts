import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { once as onlyOnce, withTimeout } from "es-toolkit";
import type { Game } from "../domain/engine/game.ts";
import { httpCourier } from "../functions/adapters/channels/courier.ts";
import { jsonLogger, type LogLevel } from "../functions/adapters/logger.ts";
import { openDatabase } from "../functions/adapters/sqlite/database.ts";
import { removeExpired } from "../functions/adapters/sqlite/records.ts";
import { asyncNoop } from "es-toolkit";
import { apiHandler } from "../functions/api/handler.ts";
import { deadlinesHandler, startRoundsEvenly } from "../functions/deadlines/handler.ts";
import { deliverHandler } from "../functions/deliver/handler.ts";
import { streamHandler } from "../functions/stream/handler.ts";
import { OUTAGE_AFTER_SECONDS, pulses, takePulse } from "../functions/use-cases/matches/outages.ts";
import { isImportUnfinished } from "../functions/use-cases/operator/import-state.ts";
import { type BrokenMatch, checkGames } from "../functions/use-cases/reactions/broken.ts";
import { Background } from "./background.ts";
import { changeConsumer, noticeConsumer } from "./consumers.ts";
import { claimDataFolder, databaseFile } from "./data-folder.ts";
import { gateway, sourceIpOf } from "./gateway.ts";
import { appendToJournal } from "./journal.ts";
import { inDataFolder, machineOf } from "./machine.ts";
import { type MailOptions, openPostOffice } from "./post-office.ts";
import { MachineSockets, SocketAwareRequest } from "./sockets.ts";
import { STALL_CHECK_MS, stallWatch } from "./stalls.ts";
import { steadyClock } from "./steady-clock.ts";

export interface ServerOptions extends MailOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly rateLimit?: "on" | "off";
  readonly allowPrivateTargets?: boolean;
  readonly webFolder?: string;
  readonly logLevel?: LogLevel;
  readonly extraGames?: readonly Game[];
}

export interface RunningServer {
  /** Where it listens. */
  readonly url: string;
  readonly publicUrl: string;
  /** For the person who started it: where mail goes and comes from. */
  readonly notes: readonly string[];
  readonly broken: readonly BrokenMatch[];
  /** Takes 13 seconds at most, whatever hangs. */
  close(): Promise<void>;
}

const SWEEP_MS = 1000;
const PING_MS = 30_000;
const REVOCATION_CHECK_MS = 5000;
const TIDY_MS = 600_000;
/** What is cut off after this is done again at the next start, as after a crash. */
const STOP_MS = 13_000;

/** The Lambda handlers on one machine. If any part cannot start, those before it are stopped again. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closers: (() => unknown)[] = [];
  const close = onlyOnce(async () => {
    const deadline = performance.now() + STOP_MS;
    for (const closer of closers.reverse()) {
      await withTimeout(async () => closer(), Math.max(0, deadline - performance.now())).catch(
        (error: unknown) =>
          jsonLogger(options.logLevel).warn("A part of the server did not stop cleanly", { error }),
      );
    }
  });
  try {
    return { ...(await start(options, (closer) => closers.push(closer))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function start(
  options: ServerOptions,
  onClose: (closer: () => unknown) => void,
): Promise<Omit<RunningServer, "close">> {
  onClose(claimDataFolder(options.data));
  const database = openDatabase(databaseFile(options.data));
  onClose(() => database.close());
  const clock = steadyClock();
  const postOffice = openPostOffice(options, clock.now);
  onClose(() => postOffice.close());
  const logger = jsonLogger(options.logLevel);
  const background = new Background(logger);

  const http = createServer({
    IncomingMessage: SocketAwareRequest,
    headersTimeout: 10_000,
    requestTimeout: 30_000,
    connectionsCheckingInterval: 2000,
    keepAliveTimeout: 65_000,
  });
  // The port opens first, since links need its number. A request that comes before the rest is ready waits.
  const early: Parameters<RequestListener>[] = [];
  let serve: RequestListener = (...exchange) => void early.push(exchange);
  http.on("request", (...exchange) => serve(...exchange));
  let finishErasures = (): unknown => undefined;
  onClose(() => finishErasures());
  onClose(() => background.stop());
  const url = await listen(http, options);
  onClose(() => {
    for (const [, response] of early) response.writeHead(503, { connection: "close" }).end();
    return stopListening(http);
  });

  const publicUrl = options.publicUrl ?? url;
  const sockets = new MachineSockets(publicUrl);
  onClose(() => sockets.stop());
  const site = {
    publicUrl,
    isRateLimited: options.rateLimit !== "off",
    sendsMail: true,
    writesMailToFolder: options.smtpUrl === undefined,
    replyAddress: postOffice.replyAddress,
    allowsPrivateTargets: options.allowPrivateTargets,
    webFolder: options.webFolder,
    outageAfterSeconds: OUTAGE_AFTER_SECONDS.machine,
  };
  const { extraGames } = options;
  const machine = machineOf({
    database,
    site,
    logger,
    now: clock.now,
    extraGames,
    sockets,
    onWork: background.wake,
  });
  const { changes, notices } = machine;
  const ports = inDataFolder(options.data, machine.ports);
  const { mailFolder } = ports;
  finishErasures = () => mailFolder.finishErasures({ isIdle: true });
  // Now, so that games which clash stop the start and not a request.
  await ports.games.catalog();
  if (await isImportUnfinished(ports))
    throw new Error(`An import into ${options.data} has not finished. Run it again with the same file.`);
  clock.resumeFrom((await pulses.get(ports, "service"))?.aliveAt);
  await takePulse(ports, { isRestart: true });
  // Even an empty journal tells a later import something: that nothing has happened.
  appendToJournal(options.data, [], ports.now());
  await mailFolder.prune();
  const broken = await checkGames(ports);
  const trustsProxy = options.trustProxy === true;
  serve = gateway(apiHandler(ports), { trustsProxy });
  http.on("upgrade", (request, stream) => {
    stream.on("error", () => stream.destroy());
    void sockets.accept(ports, request, stream, sourceIpOf(request, trustsProxy));
  });
  for (const exchange of early.splice(0)) serve(...exchange);

  changes.releaseLeases();
  notices.releaseLeases();
  const instance = { id: randomUUID(), isOnlyOne: true, stopping: background.stopping };
  background.consume(changeConsumer(changes, streamHandler(ports)));
  background.consume(
    noticeConsumer(
      notices,
      deliverHandler({
        ...ports,
        courier: httpCourier({ allowsPrivateTargets: site.allowsPrivateTargets }),
        mailer: site.writesMailToFolder ? mailFolder.guard(postOffice.mailer) : postOffice.mailer,
        instance,
      }),
    ),
  );
  // Rounds start apart from the sweep, which would otherwise wait until a large one has started.
  background.every(SWEEP_MS, deadlinesHandler(ports, asyncNoop));
  background.every(SWEEP_MS, () => startRoundsEvenly(ports, () => background.stopping.aborted));
  // Apart from the sweep, whose long run would otherwise pass for an outage.
  background.every(SWEEP_MS, () => takePulse(ports));
  background.every(TIDY_MS, () => removeExpired(database, ports.now()));
  background.every(TIDY_MS, () => mailFolder.prune());
  background.every(SWEEP_MS, () => mailFolder.finishErasures());
  background.every(PING_MS, () => sockets.ping());
  background.every(REVOCATION_CHECK_MS, () => sockets.closeRevoked(ports));
  background.every(STALL_CHECK_MS, stallWatch(database, ports));

  const reception = await postOffice.receive(ports);
  onClose(() => reception.close());
  return { url, publicUrl, broken, notes: [...postOffice.notes, ...reception.notes] };
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<string> {
  try {
    await once(http.listen({ port, host, backlog: 2048 }), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "another program has it. Choose another with --port" : message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${reason}.`, { cause });
  }
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return `http://${reachable}:${(http.address() as AddressInfo).port}`;
}

/** Requests under way get a moment to finish. */
async function stopListening(http: Server): Promise<void> {
  const impatience = setTimeout(() => http.closeAllConnections(), 2000);
  await once(http.close(), "close");
  clearTimeout(impatience);
}
