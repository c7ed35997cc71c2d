import type { MatchReply } from "../../contract/match.ts";
import { randomHex } from "./chance.ts";
import { isProblem, ProblemError, unexpectedReply } from "./errors.ts";
import type { Operations } from "./operations.ts";
import type { ClientOptions } from "./transport.ts";

function keptItsSeed(before: MatchReply | undefined, after: MatchReply): MatchReply {
  if (before === undefined || before.seedHash === after.seedHash) return after;
  const detail = `The server changed the seed of match ${after.id} after it saw your entropy. Do not trust its shuffles.`;
  throw new ProblemError(unexpectedReply(200, detail));
}

/** Entropy protects a player only if it is sent after they have seen the hash of the server's seed. */
export function withEntropy(
  plain: Operations,
  onEntropy: ClientOptions["onEntropy"],
): Pick<Operations, "createMatch" | "joinMatch" | "rematch"> {
  async function contribute(
    seen: MatchReply | undefined,
    send: (entropy: string) => Promise<MatchReply>,
    entropy = randomHex(32),
  ): Promise<MatchReply> {
    const match = await send(entropy);
    onEntropy?.(match.id, entropy, seen?.receipt);
    return keptItsSeed(seen, match);
  }

  async function stir(match: MatchReply, signal?: AbortSignal): Promise<MatchReply> {
    if (match.status !== "open") return match;
    try {
      return await contribute(match, (entropy) => plain.addEntropy(match.id, { entropy }, { signal }));
    } catch (error) {
      // Others filled a public match in the meantime.
      if (isProblem(error, "match-started", "match-over")) return plain.getMatch(match.id, {}, { signal });
      throw error;
    }
  }

  return {
    createMatch: async (input, options) => stir(await plain.createMatch(input, options), options?.signal),

    async joinMatch(id, input = {}, options) {
      const read = (): Promise<MatchReply> =>
        plain.getMatch(id, { invite: input.invite }, { signal: options?.signal });
      const join = (entropy: string): Promise<MatchReply> =>
        plain.joinMatch(id, { ...input, entropy }, options);
      const seen = await read().catch((error: unknown) => {
        // A match that has started is hidden from an invitation's holder; joining says why.
        if (isProblem(error, "not-a-player")) return undefined;
        throw error;
      });
      try {
        return await contribute(seen, join, input.entropy);
      } catch (error) {
        // The caller repeats a join that succeeded, and only our new entropy makes it look different.
        if (isProblem(error, "key-reused") && input.entropy === undefined) return read();
        throw error;
      }
    },

    async rematch(id, input = {}, options) {
      // This request may draw the seed or start the match, so entropy goes with it and, if there is time, after it.
      const next = await plain.rematch(id, { ...input, entropy: input.entropy ?? randomHex(32) }, options);
      // Only what follows is reported to `onEntropy`: a repeated request succeeds too, but ignores its entropy.
      return input.entropy === undefined ? stir(next, options?.signal) : next;
    },
  };
}
