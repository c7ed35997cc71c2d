import type { Format, Withdrawal } from "./tournament.ts";

// Words about a tournament that the clients share.

export const FORMAT_NAMES: Record<Format, string> = {
  "round-robin": "Round robin",
  swiss: "Swiss",
  knockout: "Knockout",
};

export const WITHDRAWAL_NAMES: Record<Withdrawal["reason"], string> = {
  player: "withdrew",
  organiser: "withdrawn by the organiser",
  absence: "withdrawn as absent",
};

/** "2½", "1.33". */
export function pointsInWords(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : String(Number(points.toFixed(2)));
}

export function stateInWords(of: {
  status: string;
  cancelled?: boolean;
  round?: number;
  rounds?: number;
}): string {
  if (of.status === "open") return "Open for entries";
  if (of.status === "finished") return of.cancelled ? "Called off" : "Finished";
  return of.round === undefined ? "Running" : `Round ${of.round}${of.rounds ? ` of ${of.rounds}` : ""}`;
}

interface Listed {
  readonly status: string;
  readonly players: readonly string[];
  readonly substitutes?: readonly { readonly seat: number; readonly id: string; readonly name: string }[];
  readonly replay?: number;
  readonly places?: readonly number[];
  readonly forfeited?: readonly string[];
  readonly void?: boolean;
}

/** Who sits at the table now, by seat. */
export function occupantsOf({ players, substitutes }: Listed): string[] {
  return players.map((entrant, seat) => substitutes?.find((each) => each.seat === seat)?.id ?? entrant);
}

export function resultInWords(match: Listed, nameOf: (player: string) => string): string {
  const standIns = match.players.flatMap((entrant, seat) => {
    const substitute = match.substitutes?.find((each) => each.seat === seat);
    return substitute ? `, with ${substitute.name} for ${nameOf(entrant)}` : [];
  });
  return `${match.replay ? "Replay: " : ""}${outcomeInWords(match, nameOf)}${standIns.join("")}`;
}

function outcomeInWords(match: Listed, nameOf: (player: string) => string): string {
  if (match.status === "active") return "Being played";
  const forfeits = match.forfeited ? `; forfeited by ${match.forfeited.map(nameOf).join(", ")}` : "";
  if (!match.places) return match.void ? "Void" : `Abandoned${forfeits}`;
  const winners = match.players.filter((_, seat) => match.places?.[seat] === 1);
  return `${winners.length === match.players.length ? "Drawn" : `Won by ${winners.map(nameOf).join(", ")}`}${forfeits}`;
}
