import type { VNode } from "preact";
import { lazy, Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { Moment } from "../ui/use-task.ts";
import { turnOf, useMatch } from "./use-match.ts";

const WaitingRoom = lazy(async () => (await import("./waiting-room.tsx")).WaitingRoom);

export function MatchPage({ id, player }: { id: string; player: string }): VNode {
  const live = useMatch(id);
  // Fetched beside the match and not after it, since most matches that are opened have started.
  const playing = useLoad(() => import("./playing.tsx"));
  const match = live.value;
  if (match) {
    const stage = { match, live, player };
    return (
      <Moment.Provider value={turnOf(match)}>
        {match.status === "open" ? (
          <WaitingRoom {...stage} />
        ) : (
          <Loaded from={playing}>{({ Playing }) => <Playing {...stage} />}</Loaded>
        )}
      </Moment.Provider>
    );
  }
  const state = <Loaded from={live}>{() => null}</Loaded>;
  if (live.error === undefined) return state;
  return (
    <Page title="This match cannot be shown" narrow>
      {state}
      <a href="#/">Go to your matches</a>
    </Page>
  );
}
