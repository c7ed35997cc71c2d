import { stringify } from "csv-stringify/sync";
import { omit } from "es-toolkit";
import type { Replay, Step } from "../../../domain/audit/replay.ts";
import { harmless } from "../terminal.ts";
import { actorOf, oneLine } from "./transcript.ts";

const NOT_DATA = ["type", "text", "version", "at"] as const;

type Cell = string | number | undefined;

/** Where commas are not the separator, a spreadsheet may start a cell at a semicolon, even one in quotes. */
function inert(text: string): string {
  return harmless(oneLine(text))
    .trim()
    .replace(/;(?=[\s"]*[-+=@])/g, ";'");
}

function csv(rows: readonly Cell[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)));
  return stringify(cells, { escape_formulas: true, record_delimiter: "windows" });
}

/** The byte order mark makes Excel read the names as UTF-8. */
export const CSV_HEADING = `\uFEFF${csv([["version", "time", "by", "seat", "actor", "command", "choice", "event", "text", "data"]])}`;

/** One row for each event; a commit of which the viewer saw nothing still has one. */
export function csvRows(replay: Replay, step: Step): string {
  const { version, at, by, seat, command, choice } = step;
  const commit = [version, at, by.kind, seat, actorOf(replay, step), command, choice];
  const events = step.events.map((event) => [event.type, event.text, JSON.stringify(omit(event, NOT_DATA))]);
  return csv((events.length > 0 ? events : [["", "", ""]]).map((event) => [...commit, ...event]));
}
