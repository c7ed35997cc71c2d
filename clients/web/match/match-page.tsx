import type { VNode } from "preact";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { useMatch } from "./use-match.ts";

export function MatchPage({ id, player }: { id: string; player: string }): VNode {
  const live = useMatch(id);
  // Fetched beside the match, so that it costs no further round trip.
  const code = useLoad(() => import("./stage.tsx"));
  const match = live.value;
  if (match)
    return <Loaded from={code}>{({ Stage }) => <Stage match={match} live={live} player={player} />}</Loaded>;
  const state = <Loaded from={live}>{() => null}</Loaded>;
  if (live.error === undefined) return state;
  return (
    <Page title="This match cannot be shown" narrow>
      {state}
      <a href="#/">Go to your matches</a>
    </Page>
  );
}
