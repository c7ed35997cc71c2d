import type { VNode } from "preact";
import type { GameReply } from "../../../contract/routes/service.ts";
import { occupantsOf, WITHDRAWAL_NAMES } from "../../../domain/tournament/words.ts";
import type { CallOptions, Input } from "../../api/client.ts";
import { enterWithEntropy } from "../../api/tournaments.ts";
import { BUILDER_GAME } from "../decks/saved-decks.ts";
import { DeckPicker, decksOf } from "../pages/deck-picker.tsx";
import { api, ownKey } from "../session.ts";
import { remember } from "../storage.ts";
import { Action, Form, Notice } from "../ui/actions.tsx";
import { Section } from "../ui/fields.tsx";
import type { Parts } from "./parts.ts";

/** The reader's own part: entering, their match, and leaving. */
export function Entry(
  props: Parts & { game: GameReply | undefined; invite: string | undefined },
): VNode | null {
  const { tournament, player, game, invite, onChange } = props;
  const { id, status, seedHash } = tournament;
  const own = tournament.entrants.find((entrant) => entrant.id === player);
  const isReserve = tournament.reserves.some((reserve) => reserve.id === player);
  const isOrganiser = tournament.organiser.id === player;
  const match = tournament.matches.find(
    (each) => each.status === "active" && occupantsOf(each).includes(player),
  );

  async function enter(input: Input<"enterTournament">, call: CallOptions): Promise<void> {
    const { entropy } = await enterWithEntropy(api, tournament, { ...input, invite }, call);
    if (!input.reserve) remember(ownKey(`entry:${id}`), { seedHash, entropy });
    onChange();
  }

  if (own?.withdrawn)
    return <Notice>You are out of this tournament: {WITHDRAWAL_NAMES[own.withdrawn]}.</Notice>;
  if (own || isReserve) {
    const isPlaying = own && status === "active";
    return (
      <div class="panel row spread">
        <p>
          {own
            ? "You have entered, and will be told of each round."
            : `You are a reserve. The organiser ${match ? "has given" : "may give"} you a seat.`}
        </p>
        <div class="row">
          {match && (
            <a class="button primary" href={`#/matches/${match.id}`}>
              Open your match
            </a>
          )}
          <Action
            look="quiet"
            question={isPlaying ? "Withdraw? You forfeit a running match, and cannot come back." : undefined}
            run={(call) => api.withdrawFromTournament(id, { player }, call).then(onChange)}
          >
            Withdraw
          </Action>
        </div>
      </div>
    );
  }
  if (isOrganiser && status !== "open") return null;
  return (
    <Section title={isOrganiser ? "Play too, if you like" : "Take part"}>
      {status === "open" && (
        <Form
          submit="Enter"
          look={isOrganiser ? undefined : "primary"}
          onSubmit={(entries, call) => enter({ decks: decksOf(entries) }, call)}
        >
          {game?.id === BUILDER_GAME ? (
            <>
              <DeckPicker game={game} label="Your Light Side deck" side="light" />
              <DeckPicker game={game} label="Your Dark Side deck" side="dark" />
            </>
          ) : (
            <DeckPicker game={game} />
          )}
        </Form>
      )}
      {!isOrganiser && (
        <div>
          <Action run={(call) => enter({ reserve: true }, call)}>Offer to be a substitute</Action>
        </div>
      )}
    </Section>
  );
}
