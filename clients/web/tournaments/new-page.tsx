import { range } from "es-toolkit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../contract/limits.ts";
import type { GameReply } from "../../../contract/routes/service.ts";
import { type Format, FORMATS, TOURNAMENT_LIMITS } from "../../../domain/tournament/tournament.ts";
import { FORMAT_NAMES } from "../../../domain/tournament/words.ts";
import type { CallOptions } from "../../api/client.ts";
import { optionSchemasOf, useGames } from "../games.ts";
import { ClockFields, clockOf } from "../pages/clock-fields.tsx";
import { OptionFields, optionsOf } from "../pages/option-fields.tsx";
import { goTo } from "../route.ts";
import { api } from "../session.ts";
import { type Entries, Form } from "../ui/actions.tsx";
import { Check, Fold, Input, Select } from "../ui/fields.tsx";
import { Loaded } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";

const HINTS: Record<Format, string> = {
  "round-robin": `Everyone meets everyone. For up to ${TOURNAMENT_LIMITS.roundRobinEntrants} players.`,
  swiss: "Everyone plays each round, against others with like scores.",
  knockout: "Only the winners go on.",
};

export function NewTournamentPage(): VNode {
  return (
    <Page title="New tournament">
      <Loaded from={useGames()}>
        {(games) => <Settings games={games.filter(({ seats }) => seats.max > 1)} />}
      </Loaded>
    </Page>
  );
}

function Settings({ games }: { games: GameReply[] }): VNode | null {
  const [chosen, choose] = useState<string>();
  const [format, setFormat] = useState<Format>(FORMATS[0]);
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  if (!game) return null;
  const sizes = range(Math.max(2, game.seats.min), game.seats.max + 1);
  return (
    <Form
      submit="Create tournament"
      look="primary"
      onSubmit={(entries, call) => create(game, format, entries, call)}
    >
      <div class="panel stack">
        <Input label="Title" name="title" required maxLength={LIMITS.nameCharacters} />
        <div class="fields">
          <Select label="Game" choices={games.map(({ id, title }) => [id, title])} onChoose={choose} />
          <Select
            label="Players at a table"
            name="seats"
            choices={sizes.map((size) => [size, String(size)])}
          />
          <Select
            label="Format"
            choices={FORMATS.map((each) => [each, FORMAT_NAMES[each]])}
            hint={HINTS[format]}
            onChoose={(value) => setFormat(value as Format)}
          />
          {format === "swiss" && (
            <Input
              label="Rounds"
              name="rounds"
              type="number"
              min={1}
              max={TOURNAMENT_LIMITS.swissRounds}
              hint="If empty, enough to find one winner."
            />
          )}
        </div>
        <ClockFields isForTournament />
        <Check name="public" label="Public" hint="Anyone can enter, and watch the matches." />
      </div>
      {optionSchemasOf(game).length > 0 && (
        <Fold key={game.id} title="House rules">
          <OptionFields game={game} />
        </Fold>
      )}
    </Form>
  );
}

async function create(game: GameReply, format: Format, entries: Entries, call: CallOptions): Promise<void> {
  const { id } = await api.createTournament(
    {
      title: entries.text("title"),
      game: game.id,
      format,
      seats: Number(entries.text("seats")),
      rounds: entries.number("rounds"),
      options: optionsOf(game, entries),
      clock: clockOf(entries) ?? undefined,
      visibility: entries.has("public") ? "public" : "private",
    },
    call,
  );
  goTo(`/tournaments/${id}`);
}
