import { expect, test } from "vitest";
import { simulator } from "./run.ts";

const WITH_TOURNAMENTS = { seed: 5, step: 5 };

// Each is a shortcut that works as long as nothing goes wrong. Where few seeds meet it, the search starts at one that does.
const BUGS = [
  {
    bug: "the checkpoint moves before the notices are queued",
    file: "reactions/catch-up.ts",
    find: /const after = (await announce.*)\n([^]*?saveProgress.*) return;/,
    replacement:
      "const after = progressAt(loaded.match, now); await pushChange(ports, loaded.match, people.values()); $2 { $1 return; }",
    invariant: /Every player is told/,
    seeds: { seed: 30 },
  },
  {
    bug: "a lost race for a version counts as a write",
    file: "matches/append.ts",
    find: "return isWritten ?",
    replacement: "return isWritten || version > 1 ?",
    invariant: /What is acknowledged is in the log/,
  },
  {
    bug: "a move is refused on the word of the cache",
    file: "matches/submit.ts",
    find: "if (cached) continue;",
    replacement: "",
    invariant: /An open decision can be answered|in the log exactly once/,
  },
  {
    bug: "a retry does not look for its earlier try in the log",
    file: "matches/submit.ts",
    find: "if (repeated.value) return",
    replacement: "if (false) return",
    invariant: /in the log exactly once/,
  },
  {
    bug: "an inbox row goes to whoever writes last",
    file: "listings/inbox.ts",
    find: "match.version, { index }",
    replacement: "ports.now(), { index }",
    invariant: /The projections equal a rebuild|Every player is told/,
  },
  {
    bug: "the lobby is not told that a match has ended",
    file: "reactions/catch-up.ts",
    find: "(isMidGame(step) && replacedIn",
    replacement: '(step.before?.status === "active" && replacedIn',
    invariant: /The projections equal a rebuild/,
  },
  {
    bug: "a notice is sent although another copy holds the claim",
    file: "delivery/claims.ts",
    find: "return isOurs ? taken : undefined",
    replacement: "return taken",
    invariant: /doubles a notice/,
  },
  {
    bug: "a match that has been reminded is not looked at again for a day",
    file: "notices/owed.ts",
    find: "Math.min(lapse.at, ...reminders)",
    replacement: "(reminders.length > 0 ? Math.min(lapse.at, ...reminders) : lapse.at + 864e5)",
    invariant: /Every deadline fires/,
  },
  {
    bug: "a timeout does not ask whether its player was told",
    file: "matches/lapses.ts",
    find: "delays.find(Boolean) ??",
    replacement: "",
    invariant: /to a mail outage/,
    seeds: { seed: 23 },
  },
  {
    bug: "a move is charged to its bank before an outage has been given back",
    file: "matches/lapses.ts",
    find: "isBankRunning(match, now) ||",
    replacement: "",
    invariant: /No bank is charged/,
    seeds: { seed: 249 },
  },
  {
    bug: "a mended match does not get its time back",
    file: "matches/lapses.ts",
    find: ", ...down]",
    replacement: "]",
    invariant: /to a broken match/,
  },
  {
    bug: "steps that were taken are kept for later too",
    file: "matches/submit.ts",
    find: "ahead, steps.left)",
    replacement: "ahead, plan ?? [])",
    invariant: /No step is taken twice/,
  },
  {
    bug: "any time that the clock says is believed",
    file: "matches/outages.ts",
    find: "180 * DAY_MS",
    replacement: "Infinity",
    invariant: /at a wrong time/,
  },
  {
    bug: "a changed sealed answer keeps its first move",
    file: "../../domain/match/sealed-answers.ts",
    find: "...held, option, input,",
    replacement: "...held,",
    invariant: /the move that was typed last/,
  },
  {
    bug: "a move sent as JSON is not read by the game",
    file: "../../domain/match/typed-moves.ts",
    find: "readText(question, textOf(game, parsed.data as Json))",
    replacement: "accepted(parsed.data)",
    invariant: /An illegal typed move is refused/,
  },
  {
    bug: "an entry does not look whether its tournament has started meanwhile",
    file: "hosting/tournament-entries.ts",
    find: /if \(required\(await tournaments\.get.*\) return DONE;/,
    replacement: "return DONE;",
    invariant: /Exactly those who were told so/,
    seeds: { ...WITH_TOURNAMENTS, seed: 15 },
  },
  {
    bug: "a tournament's match that exists already is started again under a new id",
    file: "hosting/tournament-jobs.ts",
    find: "const match = stage.matches[table];",
    replacement: `const match = stage.matches[table];
      if (match && (await ports.log.read(match, { from: 1, to: 1 })).length > 0)
        await startMatch(ports, tournament, match.slice(0, -4) + ports.randomHex(2),
          { pairing: stage.number, table }, seated.map((player) => entryOf.get(player)));`,
    invariant: /Each match of a tournament exists once/,
    seeds: { ...WITH_TOURNAMENTS, seed: 35 },
  },
  {
    bug: "a socket that could not be told is left open",
    file: "notices/live.ts",
    find: "unfit.push(socket);",
    replacement: "",
    invariant: /An open socket hears of the latest version/,
  },
  {
    bug: "a socket in its handshake is taken for one that has ended",
    file: "players/sockets.ts",
    find: "at + HANDSHAKE_MS <= now",
    replacement: "true",
    invariant: /An open socket hears of the latest version/,
  },
  {
    bug: "a socket outlives its token",
    file: "players/sockets.ts",
    find: " && tokens.some(({ id }) => id === token)",
    replacement: "",
    invariant: /A revoked token's socket hears no more/,
  },
];

test.each(BUGS)(
  "it is caught when $bug",
  { timeout: 600_000 },
  async ({ file, invariant, seeds, ...edit }) => {
    const simulate = await simulator({ ...edit, file: `functions/use-cases/${file}` });
    const { failure } = await simulate({ ...seeds, seeds: 500, storms: 1 });
    expect(failure).toMatch(invariant);

    const [verdict, seed] = /^Seed (\d+) failed.*/m.exec(failure);
    expect((await simulate({ seed, storms: 1 })).failure).toContain(verdict);
  },
);
