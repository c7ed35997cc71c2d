import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Viewer } from "../../../domain/engine/seats.ts";
import type { Match, MatchExport } from "../../api/client.ts";
import { titleOf, useGames } from "../games.ts";
import { NotationButton } from "../match/notation.tsx";
import { useTitle } from "../route.ts";
import { api } from "../session.ts";
import { Sentence } from "../tables/sentence.tsx";
import type { GameTable } from "../tables/table.ts";
import { loadTable } from "../tables/tables.ts";
import { Section, Select } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { nameAt } from "../ui/player.tsx";
import { Audit } from "./audit.tsx";
import { type Film, filmOf } from "./film.ts";
import { ScorePlot } from "./score-plot.tsx";

interface Reel {
  readonly match: Match;
  readonly exported: MatchExport;
  readonly table: GameTable;
  readonly film: Film;
}

async function loadReel(id: string): Promise<Reel> {
  const [match, exported] = await Promise.all([api.getMatch(id), api.exportMatch(id)]);
  const table = await loadTable(match);
  return { match, exported, table, film: filmOf(match, exported, table) };
}

export function ReplayPage({ id }: { id: string }): VNode {
  const reel = useLoad(() => loadReel(id));
  const games = useGames().value;
  const title = reel.value ? `${titleOf(games, reel.value.match.game)} replay` : "Replay";
  useTitle(title);
  return (
    <div class="match replay">
      <header class="row spread">
        <h1>{title}</h1>
        <a href={`#/matches/${id}`}>Back to the match</a>
      </header>
      <Loaded from={reel}>{(loaded) => <Projector {...loaded} />}</Loaded>
    </div>
  );
}

function Projector({ match, exported, table, film }: Reel): VNode {
  const { first, last } = film;
  const [version, setVersion] = useState(first);
  const [viewer, setViewer] = useState<Viewer>("open");
  const [chosen, choose] = useState<string>();
  const frame = useLoad((signal) => film.frame(version, viewer, signal), [version, viewer]);
  const step = (by: number, label: string, sign: string): VNode => (
    <button
      type="button"
      class="button"
      aria-label={label}
      onClick={() => setVersion(Math.min(last, Math.max(first, version + by)))}
    >
      {sign}
    </button>
  );
  const position = `Step ${version - first + 1} of ${last - first + 1}`;
  const touching = {
    playable: new Set<string>(),
    chosen,
    touch: (handle: string) => choose(handle === chosen ? undefined : handle),
  };
  return (
    <>
      <div class="stack">
        <section class="panel stack controls" aria-label="Replay controls">
          <div class="joined">
            {step(-1, "Step back", "←")}
            <input
              type="range"
              aria-label="Moment of the match"
              aria-valuetext={position}
              min={first}
              max={last}
              value={version}
              onInput={(event) => setVersion(event.currentTarget.valueAsNumber)}
            />
            {step(1, "Step forward", "→")}
          </div>
          <p class="scroller sentences small" tabIndex={0} role="status">
            <strong>{position}.</strong>{" "}
            {frame.value?.events.map(
              (event, index) =>
                event.text &&
                frame.value && (
                  <Sentence
                    key={index}
                    table={table}
                    scene={frame.value.scene}
                    event={event}
                    text={` ${event.text}`}
                  />
                ),
            )}
          </p>
        </section>
        <Loaded from={frame}>
          {({ scene }) =>
            scene.view !== null && (
              <>
                <table.Table scene={scene} touching={touching} />
                {chosen && table.Detail && (
                  <div class="panel stack decision">
                    <table.Detail scene={scene} handle={chosen} />
                    <button type="button" class="button quiet" onClick={() => choose(undefined)}>
                      Close
                    </button>
                  </div>
                )}
              </>
            )
          }
        </Loaded>
      </div>
      <div class="side">
        <div class="panel">
          <Select
            label="Point of view"
            choices={[
              ["open", "Nothing hidden"],
              ...match.players.map(({ seat }) => [seat, nameAt(match, seat)] as const),
              ["spectator", "A spectator"],
            ]}
            onChoose={(value) => setViewer(value === "open" || value === "spectator" ? value : Number(value))}
          />
        </div>
        {table.score && film.samples.length > 0 && (
          <Section title={table.score.name}>
            <ScorePlot match={match} film={film} name={table.score.name} version={version} />
          </Section>
        )}
        <Audit match={match} exported={exported} />
        <NotationButton match={match} />
      </div>
    </>
  );
}
