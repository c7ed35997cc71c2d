import type { Client, Match } from "../../api/client.ts";

interface MatchCommand {
  readonly description: string;
  /** With this help, `play` takes the command too, after a slash. */
  readonly inPlay?: string;
  readonly send: (client: Client, id: string) => Promise<Match>;
}

/** The commands that take nothing but a match, and show it afterwards. A new one is one more row. */
export const MATCH_COMMANDS: Readonly<Record<string, MatchCommand>> = {
  undo: {
    description: "take your last move back, if it showed nothing new",
    inPlay: "takes your last move back",
    send: (client, id) => client.takeBack(id),
  },
  pause: {
    description: "ask for a pause; the clocks stop once everyone has",
    send: (client, id) => client.pause(id),
  },
  resume: { description: "restart the clocks", send: (client, id) => client.resume(id) },
  "offer-draw": {
    description: "offer a draw, or agree to one",
    inPlay: "offers a draw, or agrees to one",
    send: (client, id) => client.offerDraw(id),
  },
  "withdraw-draw": {
    description: "take your offer of a draw back",
    inPlay: "takes that back",
    send: (client, id) => client.withdrawDraw(id),
  },
  "withdraw-steps": {
    description: "withdraw the steps that you have written ahead",
    send: (client, id) => client.withdrawSteps(id),
  },
};
