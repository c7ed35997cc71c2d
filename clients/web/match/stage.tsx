import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasEnded } from "../../api/client.ts";
import { titleOf, useGames } from "../games.ts";
import type { ModerationProps } from "../moderation/match.tsx";
import { useTitle } from "../route.ts";
import { loadTable } from "../tables/tables.ts";
import { Fold, Section } from "../ui/fields.tsx";
import { lazy, useLoad } from "../ui/load.tsx";
import { Offline } from "../ui/offline.tsx";
import { Moment } from "../ui/use-task.ts";
import { Absence } from "./absence.tsx";
import { Board } from "./board.tsx";
import { Commands } from "./commands.tsx";
import { Guide } from "./guide.tsx";
import { History } from "./history.tsx";
import { NotationButton } from "./notation.tsx";
import type { OrdersProps } from "./orders.tsx";
import { DrawOffer } from "./pending.tsx";
import { Talk } from "./talk.tsx";
import { Terms } from "./terms.tsx";
import { type StageProps, turnOf } from "./use-match.ts";

const Orders = lazy(async () => (await import("./orders.tsx")).Orders);
const MatchModeration = lazy(async () => (await import("../moderation/match.tsx")).MatchModeration);
const Outcome = lazy(async () => (await import("./outcome.tsx")).Outcome);
const WaitingRoom = lazy(async () => (await import("./waiting-room.tsx")).WaitingRoom);

/** A match's page, before its start or after. */
export function Stage({ match, live, player }: StageProps): VNode {
  const { status, seat, players } = match;
  const [blocks, setBlocks] = useState(0);
  return (
    <Moment.Provider value={turnOf(match)}>
      {status === "open" ? (
        <WaitingRoom match={match} live={live}>
          {seat !== null && players.length > 1 && (
            <>
              <Talk key={blocks} match={match} player={player} />
              <ModerationFold match={match} onBlock={() => setBlocks(blocks + 1)} />
            </>
          )}
          <div class="row">
            {seat === null ? (
              <a class="button primary" href={`#/join/${match.id}`}>
                Join this match
              </a>
            ) : (
              <Commands place="waiting-room" match={match} accept={live.accept} />
            )}
          </div>
        </WaitingRoom>
      ) : (
        <Playing match={match} live={live} player={player} />
      )}
    </Moment.Provider>
  );
}

/** Its code, and the player's earlier questions, are fetched only for someone who opens it. */
function OrdersFold(props: OrdersProps): VNode {
  const [wasOpened, setOpened] = useState(false);
  const { orders, takesLines } = props.match;
  const title = takesLines ? "Conditional moves and orders" : "Standing orders";
  return (
    <Fold
      title={orders.length > 0 ? `${title} (${orders.length} in force)` : title}
      onOpen={() => setOpened(true)}
    >
      {wasOpened && <Orders {...props} />}
    </Fold>
  );
}

/** It reads the talk anew each time that it is opened. */
function ModerationFold(props: ModerationProps): VNode {
  const [openings, setOpenings] = useState(0);
  return (
    <Fold title="Mute, block or report" onOpen={() => setOpenings(openings + 1)}>
      {openings > 0 && <MatchModeration key={openings} {...props} />}
    </Fold>
  );
}

function Playing({ match, live, player }: StageProps): VNode {
  const games = useGames().value;
  const game = games?.find(({ id }) => id === match.game);
  const title = titleOf(games, match.game);
  useTitle(match.decision && !match.decision.answer ? `Your turn in ${title}` : title);
  const table = useLoad(() => loadTable(match));
  const [blocks, setBlocks] = useState(0);
  const isPlaying = match.status === "active" && match.seat !== null && !match.players[match.seat]?.resigned;
  return (
    <div class="match">
      <header class="row spread">
        <h1>{title}</h1>
        <Terms match={match} game={game} />
      </header>
      <div class="stack">
        <Offline error={live.error} />
        {hasEnded(match) && <Outcome match={match} game={game} />}
        {match.broken && !hasEnded(match) && (
          <Section title="This match is stopped" takesFocus>
            <p>
              The game's code fails on it, through no fault of any player. The clocks stand still, so nobody
              runs out of time. It goes on once whoever runs this server has mended the game.
            </p>
            {isPlaying && (
              <div class="row">
                <Commands place="broken" match={match} accept={live.accept} />
              </div>
            )}
          </Section>
        )}
        {match.status === "active" && <DrawOffer match={match} accept={live.accept} />}
        <Board match={match} live={live} table={table} />
      </div>
      <div class="side">
        <History match={match} table={table.value} />
        {match.seat !== null && <Talk key={blocks} match={match} player={player} />}
        {game && <Guide game={game} points={table.value?.guide} />}
        {isPlaying && !match.broken && game && (
          <OrdersFold match={match} game={game} table={table.value} accept={live.accept} />
        )}
        {isPlaying && !match.broken && <Absence match={match} accept={live.accept} />}
        {match.seat !== null && <ModerationFold match={match} onBlock={() => setBlocks(blocks + 1)} />}
        <NotationButton match={match} />
      </div>
    </div>
  );
}
