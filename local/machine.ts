import type { Game } from "../domain/engine/game.ts";
import type { Database } from "../functions/adapters/sqlite/database.ts";
import { CHANGE_FEED } from "../functions/adapters/sqlite/log.ts";
import { sqliteQueue, type SqliteQueue } from "../functions/adapters/sqlite/queue.ts";
import { sqliteStore } from "../functions/adapters/sqlite/store.ts";
import type { Notice } from "../functions/use-cases/ports/notice.ts";
import type { Logger, Ports, Site, Sockets } from "../functions/use-cases/ports/ports.ts";
import { wirePorts } from "../functions/wiring.ts";
import { journaling } from "./journal.ts";
import { MailKeeper } from "./mail/folder.ts";

export interface MachineParts {
  readonly database: Database;
  readonly site: Site;
  readonly logger: Logger;
  readonly now: () => number;
  readonly extraGames?: readonly Game[];
  readonly sockets?: Sockets;
  /** Called when there is new work for a consumer, so that it need not wait for its next look. */
  readonly onWork?: () => void;
}

/** The ports on one SQLite file, with the two queues that stand in for the stream and for SQS. */
export interface Machine {
  readonly ports: Ports;
  readonly changes: SqliteQueue<unknown>;
  readonly notices: SqliteQueue<Notice>;
}

export function machineOf({ database, onWork, ...parts }: MachineParts): Machine {
  const { log, records } = sqliteStore(database, parts.now);
  const notices = sqliteQueue<Notice>(database, "notices", parts.now);
  const inTurn = takingTurns();
  const ports = wirePorts({
    ...parts,
    records: {
      ...records,
      list: inTurn((partition, page) => records.list(partition, page)),
      listIndex: inTurn((partition, page) => records.listIndex(partition, page)),
    },
    log: {
      ...log,
      append: (commit) => log.append(commit).finally(onWork),
      tail: inTurn((match, range) => log.tail(match, range)),
      read: inTurn((match, range) => log.read(match, range)),
    },
    notices: { send: (messages, options) => notices.send(messages, options).finally(onWork) },
  });
  return { ports, changes: sqliteQueue(database, CHANGE_FEED, parts.now), notices };
}

/** Adds what a data folder holds beside its database: the journal and the mail. */
export function inDataFolder(data: string, ports: Ports): Ports & { mailFolder: MailKeeper } {
  return { ...ports, records: journaling(data, ports), mailFolder: new MailKeeper(data, ports) };
}

/** The longest that store reads may keep the event loop from its sockets. */
const TURN_MS = 20;

/**
 * SQLite answers at once, so a loop of reads, such as a sweep of every match, would never let a request in.
 * The function that this returns makes a read wait for the loop's next turn once this one has been long.
 */
function takingTurns(): <Call extends unknown[], Result>(
  read: (...call: Call) => Promise<Result>,
) => (...call: Call) => Promise<Result> {
  let turn: { endsAt: number; next: Promise<void> } | undefined;

  function begin(): NonNullable<typeof turn> {
    const next = new Promise<void>((resolve) => setImmediate(() => resolve((turn = undefined))));
    return { endsAt: performance.now() + TURN_MS, next };
  }

  return (read) =>
    (...call) => {
      turn ??= begin();
      return performance.now() < turn.endsAt ? read(...call) : turn.next.then(() => read(...call));
    };
}
