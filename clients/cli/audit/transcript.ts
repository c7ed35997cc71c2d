import type { Replay, Step } from "../../../domain/audit/replay.ts";
import { nameOf, type Viewer, withNames } from "../../../domain/engine/seats.ts";
import { commandRule } from "../../../domain/match/features.ts";

const WAYS = {
  mail: " (by mail)",
  erasure: " (by deleting their account)",
  ahead: " (by steps written ahead)",
  tournament: " (through the tournament)",
};

/** So that no text in a file can pass for a line of ours. */
export function oneLine(text: string): string {
  return text.replace(/[\t-\r\u0085\u2028\u2029]+/g, " ");
}

function seatName({ names }: Replay, seat: number): string {
  return withNames(nameOf(seat), names);
}

export function actorOf(replay: Replay, { by, seat }: Step): string {
  if (by.kind === "clock" || by.kind === "operator" || by.kind === "organiser") return `The ${by.kind}`;
  if (seat === undefined) return by.kind === "player" ? by.player : "A bot";
  return by.kind === "bot" ? `The bot in seat ${seat}` : seatName(replay, seat);
}

export function stepLines(replay: Replay, step: Step): string[] {
  const { version, at, by, command, choice, events } = step;
  const way = by.kind === "player" && by.via ? WAYS[by.via] : "";
  const time = `${at.slice(0, 10)} ${at.slice(11, 19)}`;
  return [
    `${String(version).padStart(4)}  ${time}  ${actorOf(replay, step)} ${commandRule({ type: command }).deed}${way}${choice ? `: ${choice}` : ""}`,
    ...events.flatMap(({ text }) => (text === undefined ? [] : [`      ${text}`])),
  ].map(oneLine);
}

export function tableLines(replay: Replay, version: number, viewer: Viewer): string[] {
  const { viewText, waitingFor } = replay.position(version, viewer);
  const waiting = waitingFor.map((seat) => seatName(replay, seat)).join(", ");
  return [...(viewText === null ? [] : ["", viewText]), ...(waiting ? ["", `Waiting for: ${waiting}`] : [])];
}

export function headingLines(replay: Replay, viewer: Viewer): string[] {
  const seen = { open: "with every card shown", spectator: "as a spectator saw it" };
  const pointOfView = typeof viewer === "number" ? `as ${seatName(replay, viewer)} saw it` : seen[viewer];
  return [
    `${replay.game?.title ?? "A match"}, versions 1 to ${replay.lastVersion}, ${pointOfView}. Times are UTC.`,
    ...replay.names.map((name, seat) => `Seat ${seat}: ${name}`),
    "",
  ].map(oneLine);
}
