import fc from "fast-check";
import { expect, test } from "vitest";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import chess from "../../../examples/chess.ts";
import diplomacy from "../../../examples/diplomacy/game.ts";
import sealedBid from "../../../examples/sealed-bid.ts";
import whist from "../../../examples/whist.ts";
import { parseMail } from "../../../functions/adapters/mail/parse.ts";
import { verifyStore } from "../../../functions/use-cases/operator/verify-store.ts";
import { receiveMail } from "../../../functions/use-cases/replies/receive.ts";
import { rawReply } from "../../mail/by-mail.ts";
import { diceOf } from "../../simulation/dice.ts";
import { startService } from "../../support/service.ts";
import { expectShortAndPlain, forAll, wordingOf } from "./arbitraries.ts";

const STEPS = ["Pass", "Draw a card", "2", "#1", "Option 1 please", "default", "Discard 3 then draw"];
const SAMPLES = {
  chess: "e4 e5 d4 d5 exd5 Nf3 Nf6 Nc6 Bc4 Bb5+ O-O 0-0-0 e7e8q g1-f3 ♘f3 1...c5 Qh5# a8=Q default".split(
    " ",
  ),
  "sealed-bid": ["500", "1,000", "1.000.000", "1 000", "0", "1000001", "Bid nothing"],
  whist: ["AS", "10 of hearts", "Queen of spades", "2♣", "kd", "1"],
  diplomacy: [
    ...[
      "A Vie - Gal",
      "A Bud S A Vie - Gal",
      "F Tri H",
      "F Lon -> North Sea",
      "F Edi C A Lvp - Nwy via convoy",
    ],
    ...["Army Paris moves to Burgundy", "F StP/sc - Bot", "Build F StP(nc)", "Disband A Mun", "Waive"],
    "A Ber - Kie; A Mun - Ruh\nF Kie - Den",
  ],
  "bespin-brag": [...STEPS, "Sell Gas", "Bid 2 cards", "Play a Flare on Player 1"],
  swccg: [
    ...[
      "Activate all",
      "Activate 3",
      "Deploy Leia to Mos Eisley",
      "Deploy 2x Stormtrooper at Bespin",
      "Pass",
      "1",
    ],
    ...[
      "Move Tarkin from Bespin to Tatooine",
      "Drain everywhere",
      "Battle at Mos Eisley",
      "Draw 2",
      "End turn",
    ],
    "Lose 2 from Reserve Deck and forfeit Leia",
  ],
};
const LINES = ["if e4 then e5, if Nf3 then Nc6", "if d4 then d5 and if c4 then e6"];
const COMMANDS = [
  ...[
    "say to all: Good luck!",
    "say to Player 1: Hello",
    "say to seat 0, 1: Hello",
    "offer draw",
    "decline draw",
  ],
  ...[
    "order pass-on-sales for 3 rounds, until affected",
    "if asked bid answer pass",
    "stop orders",
    "stop steps",
  ],
  ...[
    "stop at battle",
    "no stops",
    "vacation 3",
    "pause",
    "resume",
    "take back",
    "help",
    "Thanks, Bob",
    ...LINES,
  ],
];

/** A table that starts again when its match has ended. After each case, nothing may have failed behind the scenes. */
async function fuzzAtTable(game, arbitraries, runs, check) {
  const service = startService({
    extraGames: [chess, diplomacy, sealedBid, whist],
    site: { replyAddress: "turns@turnpost.test" },
  });
  const { seats } = (await service.ok(undefined, "GET", "/v1/games")).games.find(({ id }) => id === game);
  const start = () => service.startMatch({ game, players: seats.min, mail: true });
  let table = await start();
  const outcomes = new Set();
  await forAll(arbitraries, runs, async (...values) => {
    // Steps that were written ahead are taken in the background.
    await service.settle();
    let turn = await table.onTurn();
    if (!turn) turn = await (table = await start()).onTurn();
    outcomes.add(await check({ service, table, ...turn }, ...values));
    expect(service.logs.splice(0).filter(({ level }) => level === "error")).toEqual([]);
  });
  expect(outcomes.size).toBe(2);
  for await (const { verdict, finding } of verifyStore(service.ports))
    expect(finding ?? verdict).toBe("sound");
}

async function isTaken({ service, table, player, match }, caller, method, path, request) {
  const { status, body, text } = await service.request(caller, method, `${table.path}/${path}`, request);
  if (status === 200) return true;
  expect([400, 422], text).toContain(status);
  expectShortAndPlain(body.detail);
  expect(await service.read(player, table.id)).toEqual(match);
  return false;
}

function chooser() {
  const dice = diceOf(1);
  return ({ options }) => dice.pick(options).id;
}

const act = (turn, move) =>
  isTaken(turn, turn.player, "POST", "actions", { decision: turn.decision.id, ...move });

test.each(["chess", "sealed-bid", "diplomacy"])("a typed move of %s is made or changes nothing", (game) => {
  const text = wordingOf(SAMPLES[game], MATCH_LIMITS.typedCharacters);
  const move = fc.oneof(
    { weight: 3, arbitrary: fc.record({ text }) },
    { weight: 1, arbitrary: fc.record({ input: fc.oneof(text, fc.jsonValue({ maxDepth: 3 })) }) },
  );
  return fuzzAtTable(game, [move], 60, act);
});

test("a refusal that quotes a typed move spells out its control characters", async () => {
  const service = startService({ extraGames: [diplomacy] });
  const table = await service.startMatch({ game: "diplomacy", players: 7 });
  const { player, decision } = await table.onTurn();
  const move = { decision: decision.id, text: "\u001bc - Gal" };
  const { body } = await service.request(player, "POST", `${table.path}/actions`, move);
  expect(body.detail).toContain(String.raw`"\u001bc"`);
});

test("a line of conditional moves is kept or changes nothing", () => {
  const move = fc.oneof(fc.constantFrom("e4", "e5", "Nf3", "Nc6"), wordingOf(SAMPLES.chess, 100));
  const line = fc.oneof(
    fc.tuple(fc.constant("e4"), move),
    fc.array(fc.oneof(move, fc.record({ option: move }))),
  );
  return fuzzAtTable("chess", [line], 60, (turn, moves) =>
    isTaken(turn, turn.table.players[1 - turn.seat], "PUT", "orders", { orders: [{ line: moves }] }),
  );
});

test.each(["bespin-brag", "swccg"])("steps after a move of %s are taken, or stop with a reason", (game) => {
  const step = fc.oneof(
    { weight: 12, arbitrary: wordingOf(SAMPLES[game], 100) },
    fc.jsonValue({ maxDepth: 2 }),
  );
  const steps = fc.array(step, { maxLength: 5 });
  const atRandom = chooser();
  return fuzzAtTable(game, [fc.constantFrom("then", "ahead"), steps], 50, (turn, field, words) =>
    act(turn, { option: atRandom(turn.decision), [field]: words }),
  );
});

test.each(Object.keys(SAMPLES))("a reply to a turn mail of %s is acted on, or moves nothing", (game) => {
  const move = fc.oneof(fc.constant("default"), wordingOf(SAMPLES[game], 500));
  const command = fc.oneof(fc.constantFrom(...COMMANDS), wordingOf(COMMANDS, 500));
  const lines = fc.oneof(
    fc.tuple(move),
    fc.tuple(command),
    fc.array(fc.oneof(move, command), { minLength: 2, maxLength: 5 }),
  );
  const atRandom = chooser();
  return fuzzAtTable(game, [lines], 30, async ({ service, table, player, match }, own) => {
    await service.settle();
    const { replyTo, text } = service
      .mailsTo(player)
      .findLast((mail) => mail.replyTo && mail.headers["X-Turnpost-Match"] === table.id);
    const raw = rawReply(replyTo, `${own.join("\n")}\n\n${text.replace(/^/gm, "> ")}`, "", player.email);
    const [reception] = await receiveMail(service.ports, [replyTo], () =>
      parseMail(raw, { sender: player.email }),
    );
    expect(["done", "refused"]).toContain(reception);
    await service.settle();
    // A receipt ends in base 64, which now and then spells NaN.
    for (const { text } of service.mails.slice(-3))
      expect(text.replace(/:[\w-]{128}$/m, "")).not.toMatch(/undefined|NaN|\[object /);
    if (reception === "refused") expect((await service.read(player, table.id)).version).toBe(match.version);
    // On to another question.
    await table.step(atRandom);
    return reception;
  });
});
