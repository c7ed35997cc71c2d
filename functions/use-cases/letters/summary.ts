import { webLink } from "../mail/links.ts";
import type { Player } from "../players/player.ts";
import type { Letter, Summary } from "../ports/letter.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { deadlineLines } from "./digest.ts";
import { NOTICES } from "./notices.ts";
import { prose } from "./row.ts";

export function summaryOf(ports: Ports, notice: Notice, player: Player, letter: Letter): Summary {
  const { isLeadPublic, isLinkSecret } = NOTICES[notice.kind];
  const lines = letter.digest?.parts.map((part) =>
    [part.subject, ...deadlineLines(part, player)].join(". "),
  ) ?? [...(isLeadPublic ? [letter.lead] : []), ...deadlineLines(letter, player)];
  const link = letter.link && !isLinkSecret ? letter.link.url : `${ports.site.publicUrl}/`;
  return { title: letter.subject, lines, link };
}

/** An address that no signed-in device has accepted may be a stranger's, so it gets only the summary. */
export function letterForMail(
  ports: Ports,
  notice: Notice,
  reader: Player | undefined,
  letter: Letter,
): Letter {
  if (!reader?.unaccepted || NOTICES[notice.kind].isAboutAccount) return letter;
  const { title, lines, link } = summaryOf(ports, notice, reader, letter);
  return {
    kind: letter.kind,
    match: letter.match,
    subject: title,
    lead: title,
    sections: [
      ...prose(...lines),
      {
        style: "prose",
        lines: [
          "This mail leaves out your cards and takes no move, because this address was confirmed in a browser that was not signed in. To get whole mails, accept it on the device where you gave it, under Account or with `turnpost email ADDRESS --accept`.",
        ],
        link: webLink(ports, "Open your account", "account"),
      },
    ],
    link: { label: "Open Turnpost", url: link },
  };
}
