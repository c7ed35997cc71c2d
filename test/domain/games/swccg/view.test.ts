import { describe, expect, test } from "vitest";
import { swccgSchemas } from "../../../../contract/games/swccg.ts";
import { throughJson } from "../../../../domain/engine/kit/plain-data.ts";
import { befalls, changesPlans } from "../../../../domain/games/swccg/present/reveal.ts";
import { DARK, given, LIGHT } from "./given.ts";

/** The text view on one line, once the contract has accepted the view whole. */
function shown({ game, state }, viewer = LIGHT) {
  const view = throughJson(game.view(state, viewer));
  expect(swccgSchemas.view.parse(view)).toEqual(view);
  return game.describeView(view, viewer).replace(/\s+/g, " ");
}

function told({ game, events }, viewer) {
  return events
    .flatMap((event) => game.reveal(event, viewer) ?? [])
    .flatMap((event) => game.describeEvent(event, viewer) ?? []);
}

describe("the view", () => {
  test("has drivers, landspeed, a site inside a vehicle, and captives", () => {
    const text = shown(
      given(`
        Tatooine: Dune Sea = dark Sandcrawler + driver Stormtrooper, dark Lift Tube, Grand Moff Tarkin + captive Leia Organa
        dark Sandcrawler: Droid Junkheap`),
    );
    expect(text).toMatch(/Dark: Sandcrawler [\d/]+, landspeed 2 - driver Stormtrooper/);
    expect(text).toMatch(/- Light's Leia Organa [\d/]+, captive /);
    expect(text).toContain("INSIDE Sandcrawler, at Tatooine: Dune Sea = Sandcrawler: Droid Junkheap");
  });

  test("has the trench in a row of its own, and a system that is blown away", () => {
    const game = given("Death Star \n Death Star: Trench \n Alderaan");
    game.apply([{ type: "BlownAway", seat: DARK, ref: "alderaan" }]);
    expect(shown(game)).toContain("DEATH STAR TRENCH = Death Star: Trench");
    expect(shown(game)).toContain("= Alderaan (system, parsec 2; L0 D0) Blown away");
  });

  test("has a creature, and its attack while that is under way", () => {
    const game = given(`
      turn = light battle
      Death Star: Trash Compactor = Dianoga, Han Solo + light Blaster`).when("attack:dianoga");
    expect(shown(game)).toMatch(/Dark: Dianoga, ferocity \d \+ destiny, defense \d/);
    expect(shown(game)).toContain("ATTACK at Death Star: Trash Compactor: Light attacks Dianoga.");
  });

  test("names a bluff only to its owner", () => {
    const game = given("turn = dark deploy \n Tatooine: Bluffs \n dark hand = Greedo, Stormtrooper").when(
      "bluff:greedo",
    );
    expect(shown(game, DARK)).toContain("Stack of 1, face down, oldest first: Greedo");
    expect(told(game, DARK)).toContain(
      "You stacked a card from your hand face down on Tatooine: Bluffs: Greedo.",
    );
    for (const viewer of [LIGHT, "spectator"]) {
      expect(shown(game, viewer)).toContain("Stack of 1, face down");
      expect(shown(game, viewer) + told(game, viewer)).not.toContain("Greedo");
    }
  });

  test("has afflictions and a Lost Pile that lies face down", () => {
    const game = given("Tatooine: Cantina = Han Solo, R2-X2 \n light lost = Leia Organa").apply([
      { type: "CardAfflicted", seat: LIGHT, ref: "han-solo", what: "asleep" },
      { type: "CardAfflicted", seat: LIGHT, ref: "r2-x2-artoo-extoo", what: "off" },
      { type: "LostPileTurned", seat: LIGHT, isFaceDown: true },
    ]);
    expect(shown(game)).toMatch(/Han Solo [\d/]+, asleep.* R2-X2[^=]* switched off/);
    expect(shown(game)).toContain("Lost Pile 1 (face down)");
  });
});

test("a capture is a blow to the captive's side, and an insert stops both players' steps", () => {
  const capture = { type: "CardMoved", seat: DARK, how: "capture" };
  expect([LIGHT, DARK].map((seat) => befalls(capture, seat))).toEqual([true, false]);
  const insert = { type: "InsertSurfaced", seat: LIGHT };
  expect([LIGHT, DARK].map((seat) => changesPlans(insert, seat))).toEqual([true, true]);
});
