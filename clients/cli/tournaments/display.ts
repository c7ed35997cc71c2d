import type { TournamentVerification } from "../../../contract/audit/verify-tournament.ts";
import type { TournamentReply, TournamentSummary } from "../../../contract/tournament.ts";
import { counted, duration, listed, quoted } from "../../../domain/match/phrases.ts";
import {
  FORMAT_NAMES,
  pointsInWords,
  resultInWords,
  stateInWords,
  WITHDRAWAL_NAMES,
} from "../../../domain/tournament/words.ts";
import { columns, print, printStyled } from "../terminal.ts";
import { linkTo } from "./naming.ts";

export function printTournaments(tournaments: readonly TournamentSummary[]): void {
  const rows = tournaments.map((each) => [
    each.id,
    each.game,
    FORMAT_NAMES[each.format],
    stateInWords(each),
    each.title,
  ]);
  print(
    ...(rows.length > 0
      ? columns([["TOURNAMENT", "GAME", "FORMAT", "STATE", "TITLE"], ...rows])
      : ["There is none."]),
  );
}

export function printTournament(url: string, tournament: TournamentReply, round = tournament.round): void {
  const { id, title, game, format, seats, clock, organiser, entrants, reserves, seedHash, invite } =
    tournament;
  printStyled("bold", `${title} (${id})`);
  print(
    `${FORMAT_NAMES[format]} of ${game} at tables of ${seats}, with ${duration(clock.turnSeconds * 1000)} a decision. Organised by ${organiser.name}.`,
    `${stateInWords(tournament)}, with ${counted(entrants.length, "entrant")}.`,
  );
  if (round !== undefined) printPlay(tournament, round);
  else if (entrants.length > 0) print(`Entered: ${listed(entrants.map(({ name }) => name))}.`);
  if (reserves.length > 0) print(`Reserves: ${listed(reserves.map(({ name }) => name))}.`);
  printStyled("dim", `Hash of the seed: ${seedHash}`);
  if (invite && tournament.status === "open")
    print("Players enter in a browser, or with `turnpost tournament enter LINK`:", linkTo(url, tournament));
}

function printPlay(
  { entrants, standings, tieBreaks, matches, byes, walkovers }: TournamentReply,
  round: number,
): void {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const nameOf = (player: string): string => byId.get(player)?.name ?? player;
  const names = (players: readonly string[]): string => players.map(nameOf).join(", ");
  const inRound = <Item extends { round: number }>(items: Item[]): Item[] =>
    items.filter((item) => item.round === round);
  const tables = [
    ...inRound(matches).map((match) => [match.id, names(match.players), resultInWords(match, nameOf)]),
    ...inRound(walkovers).map(({ players, forfeited }) => [
      "-",
      names(players),
      `Forfeited by ${names(forfeited)}`,
    ]),
    ...inRound(byes).map(({ player }) => ["-", nameOf(player), "Bye"]),
  ];
  const rows = standings.map(({ place, points, player, tieBreaks: values }) => {
    const reason = byId.get(player)?.withdrawn;
    const name = `${nameOf(player)}${reason ? ` (${WITHDRAWAL_NAMES[reason]})` : ""}`;
    return [`${place}.`, ...[points, ...values].map(pointsInWords), name];
  });
  print(
    "",
    ...columns([[`ROUND ${round}`, "PLAYERS", "RESULT"], ...tables]),
    "",
    ...columns([["PLACE", "POINTS", ...tieBreaks.map(({ name }) => name.toUpperCase()), "PLAYER"], ...rows]),
    "",
  );
}

/** For the report of `verify`. */
export function describeAudited({
  title,
  terms,
  players,
  standings,
}: NonNullable<TournamentVerification["tournament"]>): string[] {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return [
    `Tournament ${terms.id}, ${quoted(title)}: ${terms.game}, ${terms.system.format}.`,
    ...standings.map(
      ({ place, player, points }) =>
        `  ${place}. ${quoted(names.get(player) ?? player)}, ${player}, ${counted(points, "point")}`,
    ),
  ];
}
