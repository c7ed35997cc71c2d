import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ruling } from "../../../contract/routes/tournaments.ts";
import { DAY_SECONDS } from "../../../domain/match/limits.ts";
import type { CallOptions } from "../../api/client.ts";
import { TIME_CHOICES } from "../pages/clock-fields.tsx";
import { api, SERVER } from "../session.ts";
import { Action, type Entries, Form } from "../ui/actions.tsx";
import { Copyable, Fold, Section, Select } from "../ui/fields.tsx";
import { useLoad } from "../ui/load.tsx";
import { namerOf, type Parts } from "./parts.ts";

const RULINGS: Record<Ruling["type"], string> = {
  "add-time": "Give a player more time",
  substitute: "Seat a substitute",
  forfeit: "Rule that a player forfeits",
  void: "Declare the match void",
};

export function Organising(props: Parts): VNode {
  const { tournament, onChange } = props;
  const { id, status, invite, entrants, matches } = tournament;
  const playing = entrants.filter(({ withdrawn }) => !withdrawn);
  async function withdraw(entries: Entries, call: CallOptions): Promise<void> {
    if (!confirm("Withdraw this player? Once the tournament has started, they cannot come back.")) return;
    await api.withdrawFromTournament(id, { player: entries.text("player") }, call).then(onChange);
  }
  return (
    <>
      {status !== "finished" && (
        <Section title="Organise">
          <Copyable
            label={status === "open" ? "Send this link to the players" : "Send this link to reserves"}
            text={`${SERVER}/#/tournaments/${id}/${invite}`}
          />
          <div class="row">
            {status === "open" && (
              <Action
                look="primary"
                question="Close the entries and start round 1?"
                run={(call) => api.startTournament(id, {}, call).then(onChange)}
              >
                Start the tournament
              </Action>
            )}
            <Action
              look="quiet"
              question="Call the tournament off for good?"
              run={(call) => api.cancelTournament(id, {}, call).then(onChange)}
            >
              Call it off
            </Action>
          </div>
        </Section>
      )}
      {matches.some((match) => match.status === "active") && <Rulings {...props} />}
      {status !== "finished" && playing.length > 0 && (
        <Fold title="Withdraw a player">
          <Form submit="Withdraw the player" look="danger" onSubmit={withdraw}>
            <Select label="Entrant" name="player" choices={playing.map((each) => [each.id, each.name])} />
          </Form>
        </Fold>
      )}
    </>
  );
}

function rulingOf(type: Ruling["type"], entries: Entries): Ruling {
  const seat = Number(entries.text("seat"));
  switch (type) {
    case "add-time":
      return { type, seat, seconds: Number(entries.text("seconds")) };
    case "substitute":
      return { type, seat, player: entries.text("reserve") };
    case "forfeit":
      return { type, seat };
    case "void":
      return { type };
  }
}

function Rulings({ tournament, onChange }: Parts): VNode | null {
  const running = tournament.matches.filter(({ status }) => status === "active");
  const [chosen, choose] = useState<string>();
  const [type, setType] = useState<Ruling["type"]>("add-time");
  const id = (running.find((match) => match.id === chosen) ?? running[0])?.id;
  // The match knows who is in each seat now, and whose clock runs.
  const current = useLoad(async () => (id === undefined ? undefined : api.getMatch(id)), [id]);
  if (id === undefined) return null;
  const nameOf = namerOf(tournament);
  const { players = [], waitingFor = [] } = current.value ?? {};
  const rule = async (entries: Entries, call: CallOptions): Promise<string | undefined> => {
    if (type !== "add-time" && !confirm(`${RULINGS[type]}? This cannot be undone.`)) return undefined;
    await api.ruleOnMatch(id, rulingOf(type, entries), call);
    current.wake();
    onChange();
    return "The ruling is in the match's history, where its players see it.";
  };
  return (
    <Fold title="Rule on a match" onOpen={current.wake}>
      <Form submit="Make the ruling" onSubmit={rule}>
        <div class="fields">
          <Select
            label="Match"
            choices={running.map((match) => [match.id, match.players.map(nameOf).join(" – ")])}
            onChoose={choose}
          />
          <Select
            label="Ruling"
            choices={Object.entries(RULINGS)}
            onChoose={(value) => setType(value as Ruling["type"])}
          />
          {type !== "void" && (
            <Select
              label="Player"
              name="seat"
              required
              choices={players
                .filter(
                  ({ seat, resigned }) => !resigned && (type !== "add-time" || waitingFor.includes(seat)),
                )
                .map(({ seat, name }) => [seat, name])}
            />
          )}
          {type === "add-time" && (
            <Select label="Time" name="seconds" choices={TIME_CHOICES} initial={DAY_SECONDS} />
          )}
          {type === "substitute" && (
            <Select
              label="Reserve"
              name="reserve"
              required
              choices={tournament.reserves.map((each) => [each.id, each.name])}
              hint="A player becomes one by opening your link, and offering to be a substitute."
            />
          )}
        </div>
      </Form>
    </Fold>
  );
}
