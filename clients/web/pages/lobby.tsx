import type { VNode } from "preact";
import { api } from "../session.ts";
import { Loaded } from "../ui/load.tsx";
import { Offline } from "../ui/offline.tsx";
import { Page } from "../ui/page.tsx";
import { MatchList, ShowMore } from "./match-list.tsx";
import { usePages } from "./use-pages.ts";

export function LobbyPage(): VNode {
  const open = usePages((signal) => api.pages("listLobby", { status: "open" }, { signal }));
  const active = usePages((signal) => api.pages("listLobby", { status: "active" }, { signal }));
  return (
    <Page
      title="Lobby"
      action={
        <a class="button primary" href="#/new">
          New match
        </a>
      }
    >
      <Loaded from={open}>
        {({ matches, hasMore }) => (
          <>
            <Offline error={open.error} />
            {matches.length === 0 && (
              <p class="empty">Nobody is looking for players. Start a public match, and it will wait here.</p>
            )}
            <MatchList title="Looking for players" matches={matches} />
            {hasMore && <ShowMore onClick={open.more} />}
          </>
        )}
      </Loaded>
      <MatchList title="Being played" matches={active.value?.matches ?? []} />
      {active.value?.hasMore && <ShowMore onClick={active.more} />}
      <p class="row">
        <a class="button" href="#/tournaments">
          Tournaments
        </a>
        <a class="button" href="#/archive">
          Archive of ended matches
        </a>
      </p>
    </Page>
  );
}
