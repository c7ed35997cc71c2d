import { flatMapAsync, uniqBy } from "es-toolkit";
import { tagOf } from "../../../contract/tags.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import type { Client } from "../../api/client.ts";
import { EXIT, Failure } from "../terminal.ts";

export const PLAYER_ID = /^p[0-9a-f]{16}$/;

export function theOne<Item>(found: readonly Item[], what: string, name: string, advice: string): Item {
  const [only, another] = found;
  if (only !== undefined && another === undefined) return only;
  throw new Failure(
    `${quoted(name)} names ${only === undefined ? "no" : "more than one"} ${what}. ${advice}`,
    EXIT.usage,
  );
}

/** By id, name or tag. A shell takes `#` for a comment, so a tag can be given without it. */
export function namedPerson<Person extends { id: string; name: string }>(
  people: readonly Person[],
  given: string,
  what: string,
): Person {
  const wanted = given.toLowerCase();
  const found = people.filter(({ id, name }) =>
    [id, name.toLowerCase(), tagOf(id), tagOf(id).slice(1)].includes(wanted),
  );
  return theOne(found, what, given, "Give a name or, for namesakes, a tag or an id.");
}

/** Any player by their id, and one who has a rating by their name or tag too. */
export async function playerIdOf(client: Client, given: string): Promise<string> {
  if (PLAYER_ID.test(given)) return given;
  const { games } = await client.listGames();
  const ratings = await flatMapAsync(games, ({ id }) => client.all("listRatings", id));
  const people = ratings.map(({ player: id, name }) => ({ id, name }));
  return namedPerson(
    uniqBy(people, ({ id }) => id),
    given,
    "rated player",
  ).id;
}
