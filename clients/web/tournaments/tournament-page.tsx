import type { VNode } from "preact";
import type { TournamentReply } from "../../../contract/tournament.ts";
import { FORMAT_NAMES, stateInWords } from "../../../domain/tournament/words.ts";
import { wholeExport } from "../../api/tournaments.ts";
import { titleOf, useGames } from "../games.ts";
import { Terms } from "../match/terms.tsx";
import { api, ownKey } from "../session.ts";
import { recall } from "../storage.ts";
import { Action, Notice } from "../ui/actions.tsx";
import { download } from "../ui/download.ts";
import { Copyable, Fold, Section } from "../ui/fields.tsx";
import { Loaded } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { usePolled } from "../ui/use-poll.ts";
import { Entry } from "./entry.tsx";
import { Organising } from "./organising.tsx";
import { Rounds, Standings } from "./results.tsx";

const PACE = { minMs: 3000, maxMs: 60_000 };

export function TournamentPage({
  id,
  invite,
  player,
}: {
  id: string;
  invite?: string;
  player: string;
}): VNode {
  const games = useGames().value;
  const polled = usePolled((signal) => api.getTournament(id, { invite }, { signal }), PACE);
  const shown = polled.value;
  const game = games?.find((one) => one.id === shown?.game);
  return (
    <Page
      title={shown?.title ?? "Tournament"}
      action={shown && <span class="badge">{stateInWords(shown)}</span>}
    >
      <Loaded from={polled}>
        {(tournament) => {
          const parts = { tournament, player, onChange: polled.wake };
          const { organiser, status, round, format, seats } = tournament;
          return (
            <>
              <div>
                <p>
                  {FORMAT_NAMES[format]} of {titleOf(games, tournament.game)} at tables of {seats}, organised
                  by <bdi>{organiser.name}</bdi>.
                </p>
                <Terms match={tournament} game={game} />
              </div>
              {organiser.id === player && <Organising {...parts} />}
              {status !== "finished" && <Entry {...parts} game={game} invite={invite} />}
              {round === undefined ? <Entrants tournament={tournament} /> : <Standings {...parts} />}
              <Rounds {...parts} />
              <Fairness tournament={tournament} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Entrants({ tournament: { entrants } }: { tournament: TournamentReply }): VNode {
  return (
    <Section title={`Entrants (${entrants.length})`}>
      {entrants.length === 0 && <p class="muted">Nobody has entered yet.</p>}
      <div class="row">
        {entrants.map(({ id, name }) => (
          <bdi key={id} class="badge">
            {name}
          </bdi>
        ))}
      </div>
    </Section>
  );
}

function Fairness({
  tournament: { id, status, cancelled, seedHash },
}: {
  tournament: TournamentReply;
}): VNode {
  const kept = recall(ownKey(`entry:${id}`)) as { seedHash: string; entropy: string } | undefined;
  const proofs = kept ? ` --seed-hash ${kept.seedHash} --entropy ${kept.entropy}` : "";
  const isExportable = status === "finished" && !cancelled;
  const isChanged = kept !== undefined && kept.seedHash !== seedHash;
  return (
    <Fold title="Check that it was fair" needsAttention={isExportable || isChanged}>
      {isChanged && <Notice isProblem>The seed is not the one that you were shown when you entered.</Notice>}
      <p>
        The draw and every deal come from one seed, which was fixed before anyone entered. At the end, anyone
        in the tournament can download it all and check the pairings, deals and standings offline.
      </p>
      <Copyable label="Hash of the seed" text={seedHash} />
      {isExportable && (
        <>
          <div>
            <Action
              run={async () =>
                download(`${id}.json`, JSON.stringify(await wholeExport(api, id)), "application/json")
              }
            >
              Download the export
            </Action>
          </div>
          <Copyable label="To check it, run" text={`turnpost verify ${id}.json${proofs}`} />
        </>
      )}
    </Fold>
  );
}
