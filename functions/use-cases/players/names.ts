import { uniq } from "es-toolkit";
import { tagOf, withTag } from "../../../contract/tags.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { BOT, type Match } from "../../../domain/match/match.ts";
import type { Ports } from "../ports/ports.ts";
import { cacheKind } from "../ports/memory.ts";
import { imitatesMark, likenessesOf, skeletonOf, type Spelling } from "./look-alikes.ts";
import { type ErasedPlayer, isLive, type Player, players } from "./player.ts";

/** All that comparing a name takes. */
interface Compared {
  readonly likenesses: readonly string[];
  readonly imitatesMark: boolean;
}

interface Named extends Spelling {
  /** Worked out when the name is first shown. */
  compared?: Compared;
}

// Another instance may show an erased or former name for this long.
const FRESH_MS = 60_000;
const names = cacheKind<{ named: Named; readAt: number }>(10_000);

const DELETED: Named = { name: "Deleted player" };
const A_BOT: Named = { name: "Bot" };

export function rememberName(ports: Ports, id: string, player: Player | ErasedPlayer | undefined): Named {
  const cache = ports.memory.of(names);
  const known = cache.get(id)?.named;
  const fresh = isLive(player) ? { name: player.name, skeleton: player.skeleton } : DELETED;
  const named = known !== DELETED && fresh !== DELETED && known?.name === fresh.name ? known : fresh;
  cache.set(id, { named, readAt: ports.now() });
  return named;
}

/** One batched read of those that are not cached. */
async function namesOf(ports: Ports, ids: readonly string[]): Promise<Map<string, Named>> {
  const found = new Map<string, Named>();
  for (const id of ids) {
    const known = ports.memory.of(names).get(id);
    if (id === BOT) found.set(id, A_BOT);
    else if (known && ports.now() - known.readAt < FRESH_MS) found.set(id, known.named);
  }
  const missing = uniq(ids).filter((id) => !found.has(id));
  const read = await players.getMany(ports, missing);
  missing.forEach((id, index) => found.set(id, rememberName(ports, id, read[index])));
  return found;
}

async function compare({ name, skeleton: stored }: Spelling): Promise<Compared> {
  // An account from before there were skeletons has none stored.
  const spelling = { name, skeleton: stored ?? (await skeletonOf(name)) };
  return { likenesses: likenessesOf(spelling), imitatesMark: imitatesMark(spelling) };
}

interface Shown {
  readonly name: string;
  /** Set where the name alone could be taken for another's. */
  readonly tag?: string;
}

/** Tags those who look alike among these players. `marksEquals` says that the reader marks equal names itself. */
export async function lookUpTags(
  ports: Ports,
  ids: readonly string[],
  { marksEquals = false } = {},
): Promise<(id: string) => Shown> {
  const people = await namesOf(ports, ids);
  const bearers = new Map<string, Set<string>>();
  for (const [id, named] of people) {
    named.compared ??= await compare(named);
    const bearer = marksEquals ? named.name.toLowerCase() : id;
    for (const likeness of named.compared.likenesses)
      bearers.set(likeness, (bearers.get(likeness) ?? new Set()).add(bearer));
  }
  return (id) => {
    const named = people.get(id);
    if (!named?.compared) return { name: id === BOT ? A_BOT.name : id };
    const { likenesses, imitatesMark } = named.compared;
    const isAlike = likenesses.some((likeness) => required(bearers.get(likeness), "likeness").size > 1);
    const isTagged = named !== A_BOT && named !== DELETED && (isAlike || imitatesMark);
    return { name: named.name, tag: isTagged ? tagOf(id) : undefined };
  };
}

/** The names of players who are shown together, each with its tag if it needs one. */
export async function lookUpNames(ports: Ports, ids: readonly string[]): Promise<(id: string) => string> {
  const shown = await lookUpTags(ports, ids);
  return (id) => withTag(shown(id));
}

/** Equal names stay as they are, since `withNames` marks those with their seats. */
export async function seatNames(ports: Ports, match: Match): Promise<string[]> {
  const ids = match.seats.map(({ player }) => player);
  return ids.map(await lookUpTags(ports, ids, { marksEquals: true })).map(withTag);
}
