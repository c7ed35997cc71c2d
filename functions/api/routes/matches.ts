import { matchRoutes } from "../../../contract/routes/matches.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { reserveOlderRematch } from "../../use-cases/hosting/unreserved.ts";
import { createMatch } from "../../use-cases/matches/create.ts";
import { asPlayer } from "../../use-cases/matches/play.ts";
import { readCards, readEvents, readMatch } from "../../use-cases/matches/read.ts";
import { addEntropy, joinMatch } from "../../use-cases/matches/seating.ts";
import { readInbox } from "../../use-cases/listings/inbox.ts";
import { act, commanded, shown } from "../match-replies.ts";
import { endpointsOf } from "../endpoints.ts";

export const matchEndpoints = endpointsOf(matchRoutes, {
  createMatch: (ports, { caller, body, attempt }) =>
    shown(ports, caller, createMatch(ports, caller.id, body, attempt())),
  getMatch: (ports, { caller, parameters, query }) => readMatch(ports, parameters.id, caller.id, query),
  addEntropy: (ports, { caller, parameters, body, attempt }) =>
    shown(ports, caller, addEntropy(ports, parameters.id, asPlayer(caller), body.entropy, attempt())),
  async joinMatch(ports, { caller, parameters, body, attempt }) {
    await reserveOlderRematch(ports, parameters.id);
    return shown(ports, caller, joinMatch(ports, parameters.id, asPlayer(caller), body, attempt()));
  },
  cancelMatch: (ports, call) => commanded(ports, call, { type: "cancel" }),
  act,
  withdrawSteps: (ports, call) => commanded(ports, call, { type: "withdraw-steps" }),
  offerDraw: (ports, call) => commanded(ports, call, { type: "offer-draw" }),
  withdrawDraw: (ports, call) => commanded(ports, call, { type: "withdraw-draw" }),
  resign: (ports, call) => commanded(ports, call, { type: "resign" }),
  takeBack: (ports, call) => commanded(ports, call, { type: "take-back" }),
  listEvents: (ports, { caller, parameters, query }) => readEvents(ports, parameters.id, caller.id, query),
  listMatchCards: (ports, { caller, parameters, query }) =>
    readCards(ports, parameters.id, caller.id, query.invite),
  listMyMatches: async (ports, { caller, query }) => accepted(await readInbox(ports, caller.id, query)),
});
