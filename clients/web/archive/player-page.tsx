import type { VNode } from "preact";
import type { PlayerRecord } from "../../../contract/routes/archive.ts";
import { tagOf } from "../../../contract/tags.ts";
import { titleOf, useGames } from "../games.ts";
import { BlockButton } from "../moderation/block-button.tsx";
import { api } from "../session.ts";
import { Section } from "../ui/fields.tsx";
import { Figures } from "../ui/figures.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { EndedMatches } from "./ended-matches.tsx";

export function PlayerPage({ id, reader }: { id: string; reader: string }): VNode {
  const record = useLoad(() => api.getPlayer(id));
  return (
    <Page
      title={record.value?.name ?? "Player"}
      action={record.value && id !== reader && <BlockButton player={id} />}
    >
      <Loaded from={record}>
        {({ ratings }) => (
          <>
            <p class="muted">Several players can have one name. This one has the tag {tagOf(id)}.</p>
            <Section title="Record">
              {ratings.length === 0 ? <p class="muted">No rated match yet.</p> : <Record ratings={ratings} />}
            </Section>
            <h2>Public matches</h2>
            <EndedMatches player={id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Record({ ratings }: Pick<PlayerRecord, "ratings">): VNode {
  const games = useGames().value;
  return (
    <Figures
      head={["Rating", "Game", "Won", "Drawn", "Lost"]}
      rows={ratings.map(({ game, rating, won, drawn, lost }) => [
        rating.toFixed(1),
        titleOf(games, game),
        won,
        drawn,
        lost,
      ])}
    />
  );
}
