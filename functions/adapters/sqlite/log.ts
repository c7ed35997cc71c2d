import type { StoredCommit } from "../../../domain/match/commit.ts";
import type { Log } from "../../use-cases/ports/store.ts";
import { fitCommit } from "../dynamodb/limits.ts";
import { type Database, rowLimit } from "./database.ts";
import { enqueue } from "./queue.ts";

/** The queue that stands in for DynamoDB's stream. Each new commit adds `{match, version}` to it. */
export const CHANGE_FEED = "changes";

interface Row {
  version: number;
  body: string;
  hash: string;
  seed: string | null;
  snapshot: string | null;
}

const COMMITS_FROM =
  "SELECT version, body, hash, seed, snapshot FROM commits WHERE match_id = ? AND version >= ?";

function toCommits(match: string, rows: unknown[]): StoredCommit[] {
  return (rows as Row[]).map(({ version, body, hash, seed, snapshot }) => ({
    match,
    version,
    body,
    hash,
    ...(seed !== null && { seed }),
    ...(snapshot !== null && { snapshot }),
  }));
}

export function sqliteLog(database: Database): Log {
  return {
    async append(commit) {
      const { match, version, body, hash, seed = null, snapshot = null } = fitCommit(commit);
      return database.write(() => {
        const holder = database.first(
          "SELECT hash FROM commits WHERE match_id = ? AND version = ?",
          match,
          version,
        );
        if (holder) return (holder as Pick<Row, "hash">).hash === hash;
        database.run(
          "INSERT INTO commits (match_id, version, body, hash, seed, snapshot) VALUES (?, ?, ?, ?, ?, ?)",
          ...[match, version, body, hash, seed, snapshot],
        );
        enqueue(database, CHANGE_FEED, { match, version });
        return true;
      });
    },

    async tail(match, { from, limit }) {
      const rows = database.all(
        `${COMMITS_FROM} ORDER BY version DESC LIMIT ?`,
        match,
        from,
        rowLimit(limit),
      );
      return toCommits(match, rows).reverse();
    },

    async read(match, { from, to }) {
      return toCommits(
        match,
        database.all(`${COMMITS_FROM} AND version <= ? ORDER BY version`, match, from, to),
      );
    },

    // One seek a match, and no cursor left open while the caller works.
    async *matchIds() {
      const next = (after: string): string | null =>
        (
          database.first("SELECT min(match_id) AS id FROM commits WHERE match_id > ?", after) as {
            id: string | null;
          }
        ).id;
      for (let id = next(""); id !== null; id = next(id)) yield id;
    },
  };
}
