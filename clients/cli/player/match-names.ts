import { flatMapAsync } from "es-toolkit";
import { quoted } from "../../../domain/match/phrases.ts";
import type { Client, Match } from "../../api/client.ts";
import { EXIT, Failure } from "../terminal.ts";
import { type PlayerFlags, Session } from "./session.ts";

export interface NamedMatch {
  readonly session: Session;
  readonly client: Client;
  readonly id: string;
  readonly invite?: string;
}

const LINK = /^<?(https?:\/\/[^\s#]+?)\/?#\/(?:join|matches)\/(\w+)(?:\/([0-9a-f]{8,}))?/i;
const WHOLE_ID = 20;
const SHORTEST_ENDING = 4;

export function invitationLink(server: string, { id, invite }: Match): string {
  return `${server}/#/join/${id}/${invite}`;
}

/** From a link, an id, or the last few characters of the id of a match of the player's, or of their tournaments. */
export async function namedMatch(text: string, flags: PlayerFlags): Promise<NamedMatch> {
  const [, server, named = text.trim(), invite] = LINK.exec(text.trim()) ?? [];
  const ending = named.toLowerCase();
  if (!/^[0-9a-z]+$/.test(ending) || ending.length < SHORTEST_ENDING) {
    const advice = `Give its link, its id, or at least the last ${SHORTEST_ENDING} characters of its id.`;
    throw new Failure(`${quoted(text)} names no match. ${advice}`, EXIT.usage);
  }
  const session = new Session(flags, server);
  const client = session.signedIn();
  if (ending.length >= WHOLE_ID) return { session, client, id: ending, invite };

  const fitting = (matches: readonly { id: string }[]): string[] =>
    matches.map(({ id }) => id).filter((id) => id.endsWith(ending));
  const own = fitting(await client.all("listMyMatches"));
  const ids = own.length > 0 ? own : fitting(await tournamentMatches(client));
  const [id] = ids;
  if (id === undefined)
    throw new Failure(`No id of your matches ends in ${ending}. \`turnpost inbox\` lists them.`);
  if (ids.length > 1)
    throw new Failure(`Several of your matches end in ${ending}: ${ids.join(", ")}.`, EXIT.usage);
  return { session, client, id };
}

/** An organiser has no seat in these, so the inbox lacks them. */
async function tournamentMatches(client: Client): Promise<{ id: string }[]> {
  const running = (await client.all("listTournaments")).filter(({ status }) => status === "active");
  return flatMapAsync(running, async ({ id }) => (await client.getTournament(id)).matches);
}
