import { accepted, required } from "../../../domain/engine/outcome.ts";
import { BOT, hasEnded, humansOf, seatOf } from "../../../domain/match/match.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { loadAsPlayer } from "../matches/access.ts";
import { allotMatchId, checkNewMatch, openMatch } from "../matches/create.ts";
import { type Loaded, loadMatch } from "../matches/load.ts";
import { asPlayer } from "../matches/play.ts";
import { neverStarted, rematches, reservations } from "../matches/reservations.ts";
import { readCardSet } from "../matches/rules.ts";
import { addEntropy, formerDeck, type Joining, joinMatch, seatBot, withDeck } from "../matches/seating.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, attemptOf, partOf, planOnce } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";
import { reserveOlderRematch } from "./unreserved.ts";

/** The first to ask creates the new match, and the others join it. The stream tells them of it. */
export async function rematch(
  ports: Ports,
  id: string,
  player: string,
  request: Joining,
  attempt?: Attempt,
): Promise<Served<Loaded>> {
  const former = await loadAsPlayer(ports, id, player);
  if (!former.ok) return former;
  if (!hasEnded(former.value.match))
    return problem("match-not-over", "A rematch can be arranged once this match has ended.");

  const nextId = await planOnce(ports, attempt, async () => {
    const next = await findOrOpen(ports, former.value, player, request);
    return next.ok ? accepted(next.value.match.id) : next;
  });
  if (!nextId.ok) return nextId;
  const next = required(await loadMatch(ports, nextId.value), "rematch");

  const seat = seatOf(next.match, player);
  if (seat === CREATOR && next.match.status === "open")
    return accepted(await host(ports, former.value, next, player, request.entropy));
  if (seat !== undefined) return accepted(next);
  const joined = await joinMatch(
    ports,
    nextId.value,
    asPlayer({ id: player }),
    request,
    partOf(attempt, "join"),
  );
  if (joined.ok) return accepted(joined.value.loaded);
  // A copy of this request has just taken the seat.
  if (joined.problem.code === "already-seated") return rematch(ports, id, player, request, attempt);
  return joined.problem.code === "not-found"
    ? problem("match-full", "The rematch has started without you, or was called off.")
    : joined;
}

export async function isRematchOpen(ports: Ports, former: string): Promise<boolean> {
  const id = await rematches.get(ports, former);
  return id !== undefined && (await loadMatch(ports, id))?.match.status === "open";
}

/** A rematch that was cancelled, or never filled, makes way for a new one. */
async function findOrOpen(
  ports: Ports,
  former: Loaded,
  player: string,
  { deck, seat }: Joining,
): Promise<Served<Loaded>> {
  const { id: formerId, game, size: seats, options, clock, visibility, cardSet: hash } = former.match;
  const latestId = await rematches.get(ports, formerId);
  const latest = latestId === undefined ? undefined : await loadMatch(ports, latestId);
  if (latest && !neverStarted(latest.match)) {
    await reserveOlderRematch(ports, latest.match.id);
    return accepted(latest);
  }

  const catalog = await ports.games.catalog();
  const cardSet = hash === undefined ? undefined : await readCardSet(ports, hash);
  const formerSeat = seatOf(former.match, player);
  const checked = withDeck(deck, formerDeck(former, formerSeat), (text) =>
    checkNewMatch(ports, catalog, {
      game,
      seats,
      options,
      clock,
      visibility,
      rated: !former.match.isUnrated,
      cardSet,
      deck: text,
      seat: seat ?? formerSeat,
    }),
  );
  if (!checked.ok) return checked;
  const allotted = await allotMatchId(ports, player);
  if (!allotted.ok) return allotted;

  const id = await rematches.update(ports, formerId, (agreed) =>
    agreed === undefined || agreed === latest?.match.id ? allotted.value : agreed,
  );
  await reservations.create(ports, id, { former: formerId, players: humansOf(former.match) });
  return openMatch(ports, id, player, checked.value);
}

/** The creator's part, each step of which is safe to repeat: entropy, and the former bots with their decks and seats. */
async function host(
  ports: Ports,
  former: Loaded,
  opened: Loaded,
  player: string,
  entropy?: string,
): Promise<Loaded> {
  const { id, seats } = opened.match;
  const by = asPlayer({ id: player });
  let loaded = opened;

  if (entropy !== undefined && seats[CREATOR]?.entropy === undefined) {
    const added = await addEntropy(ports, id, by, entropy);
    if (added.ok) loaded = added.value.loaded;
  }
  for (const [seat, occupant] of former.match.seats.entries()) {
    if (occupant.player !== BOT) continue;
    const once = attemptOf([id, "rematch"], String(seat), null);
    const seated = await seatBot(ports, id, by, {}, once, { deck: formerDeck(former, seat), seat });
    if (seated.ok) loaded = seated.value.loaded;
  }
  return loaded;
}
