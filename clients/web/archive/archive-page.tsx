import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../ui/page.tsx";
import { EndedMatches } from "./ended-matches.tsx";
import { GameFilter } from "./game-filter.tsx";

export function ArchivePage(): VNode {
  const [game, setGame] = useState<string>();
  return (
    <Page title="Archive">
      <p class="muted">
        Every public match that has ended. A replay hides nothing, and checks that the match was fair.
      </p>
      <GameFilter onChoose={setGame} />
      <EndedMatches key={game} game={game} />
    </Page>
  );
}
