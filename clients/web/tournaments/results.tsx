import { range } from "es-toolkit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  occupantsOf,
  pointsInWords,
  resultInWords,
  WITHDRAWAL_NAMES,
} from "../../../domain/tournament/words.ts";
import { Section, Select } from "../ui/fields.tsx";
import { Figures, PlayerLink } from "../ui/figures.tsx";
import { namerOf, type Parts } from "./parts.ts";

export function Standings({ tournament, player: reader }: Parts): VNode {
  const { standings, tieBreaks, entrants } = tournament;
  const nameOf = namerOf(tournament);
  const reasons = new Map(
    entrants.map(({ id, withdrawn }) => [id, withdrawn && WITHDRAWAL_NAMES[withdrawn]]),
  );
  return (
    <Section title="Standings">
      <Figures
        head={["Place", "Player", "Points", ...(tieBreaks.length > 0 ? ["Tie-breaks"] : [])]}
        rows={standings.map(({ player, place, points, tieBreaks: values }) => [
          `${place}.`,
          <>
            <PlayerLink id={player} name={nameOf(player)} isReader={player === reader} />{" "}
            <span class="small muted">{reasons.get(player)}</span>
          </>,
          pointsInWords(points),
          <span class="small muted">{values.map(pointsInWords).join(" · ")}</span>,
        ])}
      />
      <p class="hint">
        {tieBreaks.length > 0
          ? `Ties are broken by ${tieBreaks.map(({ description }) => description).join("; then by ")}.`
          : "Players are placed by how far they came."}
      </p>
    </Section>
  );
}

export function Rounds({ tournament, player }: Parts): VNode | null {
  const [chosen, choose] = useState<number>();
  const { round: latest, matches, byes, walkovers, visibility, organiser } = tournament;
  if (latest === undefined) return null;
  const round = chosen ?? latest;
  const nameOf = namerOf(tournament);
  const seesAll = visibility === "public" || organiser.id === player;
  const inRound = <Item extends { round: number }>(items: Item[]): Item[] =>
    items.filter((item) => item.round === round);
  const row = (players: readonly string[], result: string, match?: string): VNode => (
    <li key={match ?? players.join()}>
      <p>
        {match ? (
          <a href={`#/matches/${match}`}>{players.map(nameOf).join(" – ")}</a>
        ) : (
          players.map(nameOf).join(" – ")
        )}
      </p>
      <p class="small muted">{result}</p>
    </li>
  );
  return (
    <Section title="Pairings">
      <Select
        key={latest}
        label="Round"
        choices={range(1, latest + 1).map((each) => [each, `Round ${each}`])}
        initial={round}
        onChoose={(value) => choose(Number(value))}
      />
      <ul class="stack">
        {inRound(matches).map((match) =>
          row(
            match.players,
            resultInWords(match, nameOf),
            seesAll || occupantsOf(match).includes(player) ? match.id : undefined,
          ),
        )}
        {inRound(walkovers).map(({ players, forfeited }) =>
          row([...players, ...forfeited], `Forfeited by ${forfeited.map(nameOf).join(", ")}`),
        )}
        {inRound(byes).map((bye) => row([bye.player], "Bye"))}
      </ul>
    </Section>
  );
}
