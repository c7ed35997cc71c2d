import type { TournamentReply, TournamentSummary } from "../../../contract/tournament.ts";
import type { Client } from "../../api/client.ts";
import { theOne } from "../player/people.ts";
import { type PlayerFlags, Session } from "../player/session.ts";

const LINK = /^(https?:\/\/[^#\s]+?)\/?#\/tournaments\/(\w+)(?:\/(\w+))?\W*$/;
const WHOLE_ID = /^t[0-9a-z]{19}$/;

export interface Named {
  readonly session: Session;
  readonly client: Client;
  readonly tournament: TournamentReply;
  readonly invite?: string;
}

export function linkTo(url: string, { id, invite }: TournamentReply): string {
  return `${url}/#/tournaments/${id}${invite ? `/${invite}` : ""}`;
}

/** By its link, its id or, among the player's own and then the public ones, the end of its id or its title. */
export async function namedTournament(name: string, flags: PlayerFlags, given?: string): Promise<Named> {
  const [, server, linked, invite = given] = LINK.exec(name.trim()) ?? [];
  const session = new Session(flags, server);
  const client = session.signedIn();
  const id = linked ?? (WHOLE_ID.test(name) ? name : await idOf(client, name));
  return { session, client, invite, tournament: await client.getTournament(id, { invite }) };
}

async function idOf(client: Client, name: string): Promise<string> {
  const among = async (scope: "mine" | "public"): Promise<TournamentSummary[]> =>
    (await client.all("listTournaments", { scope })).filter(
      ({ id, title }) =>
        (name.length >= 4 && id.endsWith(name)) || title.toLowerCase() === name.toLowerCase(),
    );
  const own = await among("mine");
  const found = own.length > 0 ? own : await among("public");
  return theOne(found, "tournament", name, "`turnpost tournament list` shows the ids, also with --public.")
    .id;
}
