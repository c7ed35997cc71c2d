import type { RenderableProps, VNode } from "preact";
import { counted } from "../../../domain/match/phrases.ts";
import { titleOf, useGames } from "../games.ts";
import { DeckPicker, deckOf } from "../pages/deck-picker.tsx";
import { SeatPicker } from "../pages/seat-picker.tsx";
import { api, SERVER } from "../session.ts";
import { Form } from "../ui/actions.tsx";
import { Copyable, Section } from "../ui/fields.tsx";
import { Offline } from "../ui/offline.tsx";
import { Page } from "../ui/page.tsx";
import { InviteByMail } from "./invitation.tsx";
import { freeSideOf, Seats } from "./seats.tsx";
import { Terms } from "./terms.tsx";
import type { StageProps } from "./use-match.ts";

export function WaitingRoom({ match, live, children }: RenderableProps<Omit<StageProps, "player">>): VNode {
  const { id, invite } = match;
  const games = useGames().value;
  const game = games?.find((one) => one.id === match.game);
  return (
    <Page title={titleOf(games, match.game)}>
      <Offline error={live.error} />
      <Section title={`Waiting for ${counted(match.seats - match.players.length, "more player")}`}>
        <Seats match={match} />
        <Terms match={match} game={game} />
      </Section>
      {invite !== undefined && (
        <Section title="Fill the table">
          <Copyable
            label="Invitation link"
            text={`${SERVER}/#/join/${id}/${invite}`}
            hint="Anyone who has it can take a seat."
          />
          <InviteByMail id={id} />
          <hr />
          <Form
            submit="Seat a bot"
            onSubmit={(entries, call) =>
              api.seatBot(id, { deck: deckOf(entries), seat: entries.number("seat") }, call).then(live.accept)
            }
          >
            <SeatPicker label="A bot's seat" of={match} />
            <DeckPicker game={game} label="A bot's deck" side={freeSideOf(match)} />
          </Form>
        </Section>
      )}
      {children}
    </Page>
  );
}
