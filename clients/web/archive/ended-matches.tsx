import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ArchivedMatch } from "../../../contract/routes/archive.ts";
import { titleOf, useGames } from "../games.ts";
import { outcomeOf, ShowMore } from "../pages/match-list.tsx";
import { usePages } from "../pages/use-pages.ts";
import { api } from "../session.ts";
import { Select } from "../ui/fields.tsx";
import { PlayerLink } from "../ui/figures.tsx";
import { Loaded } from "../ui/load.tsx";
import { nameAt } from "../ui/player.tsx";

const PAGE = 25;
const EVERY_GAME = "*";

/** The archive, or one player's part of it, with a choice of the game. */
export function EndedMatches({ player }: { player?: string }): VNode {
  const games = useGames().value ?? [];
  const [game, setGame] = useState(EVERY_GAME);
  return (
    <>
      <Select
        label="Game"
        choices={[[EVERY_GAME, "All games"], ...games.map(({ id, title }) => [id, title] as const)]}
        onChoose={setGame}
      />
      <Filtered key={game} game={game === EVERY_GAME ? undefined : game} player={player} />
    </>
  );
}

function Filtered({ game, player }: { game?: string; player?: string }): VNode {
  const pages = usePages((signal) => api.pages("listArchive", { game, player, limit: PAGE }, { signal }));
  return (
    <Loaded from={pages}>
      {({ matches, hasMore }) =>
        matches.length === 0 ? (
          <p class="empty">No such public match has ended yet.</p>
        ) : (
          <>
            <ul class="stack">
              {matches.map((match) => (
                <EndedMatch key={match.id} match={match} />
              ))}
            </ul>
            {hasMore && <ShowMore onClick={pages.more} />}
          </>
        )
      }
    </Loaded>
  );
}

function EndedMatch({ match }: { match: ArchivedMatch }): VNode {
  const title = titleOf(useGames().value, match.game);
  const day = new Date(match.updatedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  return (
    <li class="panel row spread">
      <div>
        <strong>{title}</strong> <span class="muted">{day}</span>
        <p>
          {match.players.map(({ id, seat }) => (
            <span key={seat}>
              {seat > 0 && " – "}
              {id === "bot" ? nameAt(match, seat) : <PlayerLink id={id} name={nameAt(match, seat)} />}
            </span>
          ))}
        </p>
      </div>
      <div class="row">
        <span class="badge">{outcomeOf(match)}</span>
        {match.rated === false && <span class="badge">unrated</span>}
        {match.voided && <span class="badge">voided</span>}
        <a class="button" href={`#/matches/${match.id}/replay`} aria-label={`Replay ${title} of ${day}`}>
          Replay
        </a>
      </div>
    </li>
  );
}
