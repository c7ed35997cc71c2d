import type { ComponentChildren, VNode } from "preact";
import type { RatingReply } from "../../../contract/routes/audit.ts";
import type { GameReply } from "../../../contract/routes/service.ts";
import { tagOf } from "../../../contract/tags.ts";
import { useGames } from "../games.ts";
import { api } from "../session.ts";
import { Section } from "../ui/fields.tsx";
import { Figures, PlayerLink } from "../ui/figures.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";

const SHOWN = 50;

export function RatingsPage({ player }: { player: string }): VNode {
  const own = useLoad(() => api.getPlayerRatings(player)).value?.ratings;
  return (
    <Page title="Ratings" action={<a href="#/archive">Archive</a>}>
      <p class="muted">A rating is a cautious estimate of skill. It starts at 0, and firms up as you play.</p>
      <Loaded from={useGames()}>
        {(games) =>
          games.map((game) => (
            <Ladder key={game.id} game={game} own={own?.find((rating) => rating.game === game.id)} />
          ))
        }
      </Loaded>
    </Page>
  );
}

async function readBest(game: string): Promise<RatingReply[]> {
  const best: RatingReply[] = [];
  for await (const { ratings } of api.pages("listRatings", game, { limit: SHOWN }))
    if (best.push(...ratings) >= SHOWN) break;
  return best.slice(0, SHOWN);
}

function Ladder({ game, own }: { game: GameReply; own: RatingReply | undefined }): VNode {
  const row = ({ player, name, rating, won, played }: RatingReply, place?: number): ComponentChildren[] => [
    place === undefined ? "…" : `${place + 1}.`,
    <>
      <PlayerLink id={player} name={name} isReader={player === own?.player} />{" "}
      <span class="muted small">{tagOf(player)}</span>
    </>,
    `${won} of ${played}`,
    rating.toFixed(1),
  ];
  const rowsOf = (best: RatingReply[]): ComponentChildren[][] =>
    own && !best.some(({ player }) => player === own.player) ? [...best.map(row), row(own)] : best.map(row);
  return (
    <Section title={game.title}>
      <Loaded from={useLoad(() => readBest(game.id))}>
        {(best) =>
          best.length === 0 ? (
            <p class="muted">Nobody has a rating yet.</p>
          ) : (
            <Figures head={["Rank", "Player", "Won", "Rating"]} rows={rowsOf(best)} />
          )
        }
      </Loaded>
    </Section>
  );
}
