import { channelRoutes } from "../../../contract/routes/channels.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { issueLiveAddress } from "../../use-cases/accounts/live.ts";
import {
  addChannel,
  changeChannel,
  removeChannel,
  setPreferences,
  testChannel,
} from "../../use-cases/channels/manage.ts";
import { vapidKeys } from "../../use-cases/channels/targets.ts";
import { listChannels, preferencesOf } from "../../use-cases/channels/list.ts";
import { endpointsOf } from "../endpoints.ts";

export const channelEndpoints = endpointsOf(channelRoutes, {
  listChannels: async (ports, { caller }) => accepted({ channels: await listChannels(ports, caller) }),
  addChannel: (ports, { caller, body, attempt }) => addChannel(ports, caller, body, attempt()),
  changeChannel: (ports, { caller, parameters, body }) =>
    changeChannel(ports, caller, parameters.channel, body),
  removeChannel: (ports, { caller, parameters }) => removeChannel(ports, caller, parameters.channel),
  testChannel: (ports, { caller, parameters, attempt }) =>
    testChannel(ports, caller, parameters.channel, attempt()),
  getPreferences: (_, { caller }) => accepted(preferencesOf(caller)),
  setPreferences: (ports, { caller, body }) => setPreferences(ports, caller, body),
  getLiveAddress: (ports, { caller }) => issueLiveAddress(ports, caller),
  getPushKey: async (ports) => accepted({ publicKey: (await vapidKeys(ports)).publicKey }),
});
