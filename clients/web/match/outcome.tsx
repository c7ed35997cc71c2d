import type { VNode } from "preact";
import type { GameReply } from "../../../contract/routes/service.ts";
import { ABANDONMENTS } from "../../../domain/match/narration.ts";
import type { Match } from "../../api/client.ts";
import { outcomeOf } from "../pages/match-list.tsx";
import { Section } from "../ui/fields.tsx";
import { Figures } from "../ui/figures.tsx";
import { Player } from "../ui/player.tsx";
import { Rematch } from "./rematch.tsx";

export function Outcome({ match, game }: { match: Match; game: GameReply | undefined }): VNode {
  return (
    <Section title={outcomeOf(match)} class="outcome" takesFocus>
      {match.abandonment && <p>{ABANDONMENTS[match.abandonment]}</p>}
      {match.result && (
        <Figures
          head={["Place", "Player", "Score"]}
          hidesHead
          rows={match.result.ranking.map(({ seat, place, score }) => [
            `${place}.`,
            <Player of={match} seat={seat} />,
            score.toLocaleString("en-US"),
          ])}
        />
      )}
      {match.seat !== null && <Rematch match={match} game={game} />}
      {(match.view !== null || match.broken) && (
        <a href={`#/matches/${match.id}/replay`}>Replay and verify</a>
      )}
    </Section>
  );
}
