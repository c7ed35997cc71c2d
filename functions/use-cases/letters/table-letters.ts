import { uniq } from "es-toolkit";
import { LIMITS } from "../../../contract/limits.ts";
import type { MatchReply } from "../../../contract/match.ts";
import { awaitedForDraw } from "../../../domain/match/draws.ts";
import { speakerOf } from "../../../domain/match/addressees.ts";
import { parseDecisionId } from "../../../domain/match/match.ts";
import { listed } from "../../../domain/match/phrases.ts";
import { tryGame } from "../matches/breakdowns.ts";
import { latestCommitBy } from "../matches/load.ts";
import { readTalk } from "../matches/talk.ts";
import type { Ticket } from "../ports/letter.ts";
import { about, awaited, roleOf, talkLines } from "./scene.ts";
import { NEWS, prose, type Rows } from "./row.ts";

// News that asks no move. Each leaves the reader's decision out: that has its own notice, and a digest would list it twice.

export const TABLE_NOTICES: Rows<"start" | "draw" | "talk"> = {
  start: {
    ...NEWS,
    digestNoun: "start",
    isLeadPublic: true,
    write: about<"start">(async (scene) => {
      const { ports, loaded, seat, shown, title } = scene;
      if (shown.status !== "active" || shown.decision) return undefined;
      if ((await latestCommitBy(ports, loaded.match, seat))?.command.type === "answer") return undefined;
      return {
        subject: `Started: ${title}`,
        lead: [`${title} has started.${roleOf(scene)}`, ...awaited(shown, seat)].join(" "),
      };
    }),
  },
  draw: {
    ...NEWS,
    digestNoun: "draw offer",
    isLeadPublic: true,
    write: about<"draw">(async ({ ports, loaded, seat, shown, title }) => {
      const { game } = loaded;
      const needed =
        game && !shown.broken && (await tryGame(ports, loaded, () => awaitedForDraw(game, loaded)));
      if (!needed || !needed.ok || !needed.value.includes(seat)) return undefined;
      const wishers = shown.players.filter(({ wishesDraw, resigned }) => wishesDraw && !resigned);
      return {
        subject: `Draw? ${title}`,
        lead: `${listed(wishers.map(({ name }) => name))} offered a draw. To decline it, play on.`,
        sections: ports.site.replyAddress ? prose('Reply "accept draw" to agree.') : [],
        replyTicket: ticketToMove(shown),
        decision: undefined,
      };
    }),
  },
  talk: {
    ...NEWS,
    digestNoun: "conversation",
    write: about<"talk">(async ({ ports, shown, title }, { match, player, after }) => {
      const page = await readTalk(ports, match, player, { after, limit: LIMITS.pageSize });
      const heard = page.ok ? page.value.remarks.filter((remark) => remark.player !== player) : [];
      if (!page.ok || heard.length === 0) return undefined;
      const lines = talkLines(heard, shown);
      const speakers = heard.map(({ player, name }) =>
        speakerOf({ player, name }, { ...shown, seatNames: undefined }),
      );
      return {
        subject: `Table talk: ${title}`,
        lead: `${listed(uniq(speakers))} said something in ${title}.`,
        sections: [
          {
            heading: "Table talk",
            style: "list",
            lines: page.value.next === null ? lines : [...lines, "(The rest is in the match's table talk.)"],
          },
        ],
        replyTicket: ticketToMove(shown),
        replyHint:
          'To answer the table, reply "say" and a message. To answer one player, reply "say to NAME:" and a message.',
        decision: undefined,
      };
    }),
  },
};

/** People answer their latest mail, so it takes the move too. Not a sealed one: a line of haggling could replace it. */
function ticketToMove({ id, decision }: MatchReply): Ticket | undefined {
  const asked = decision && !decision.sealed && parseDecisionId(decision.id);
  return asked ? { match: id, seat: asked.seat, version: asked.since, hasDecision: true } : undefined;
}
