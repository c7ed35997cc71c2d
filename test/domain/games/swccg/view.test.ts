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

  test("has an insert", () => {
    const game = given("turn = dark deploy \n Tatooine \n dark hand = A Disturbance In The Force");
    const inserted = "A Disturbance In The Force, inserted in the other Reserve Deck";
    expect(shown(game, DARK)).not.toContain(inserted);
    game.when("deploy:a-disturbance-in-the-force");
    expect(game.game.view(game.state, LIGHT).players[DARK].effects).toMatchObject([{ status: ["inserted"] }]);
    expect(shown(game)).toContain(inserted);
  });

  test("has night at the sites of one planet alone", () => {
    const game = given("Tatooine = Nightfall \n Tatooine: Dune Sea \n Yavin 4: Jungle");
    const dark = game.game.view(game.state, LIGHT).locations.filter(({ night }) => night);
    expect(dark.map(({ name }) => name)).toEqual(["Tatooine: Dune Sea"]);
    expect(shown(game)).toMatch(/= Tatooine: Dune Sea \([^)]*\) It is night/);
  });

  test("has a lasting effect and the card that it is on", () => {
    const game = given(`
      Tatooine: Cantina = Han Solo
      light hand = Corellian, Dutch
      dark hand = Oo-ta Goo-ta Solo?`).when("deploy:corellian", "to:tatooine-cantina");
    expect(shown(game)).not.toContain("is in force");
    game.when(game.ids.find((id) => id.startsWith("play:oo-ta")));
    expect(game.game.view(game.state, LIGHT).lasting).toMatchObject([{ seat: DARK, on: ["corellian"] }]);
    expect(shown(game)).toContain("Dark's Oo-ta Goo-ta, Solo? is in force on Corellian until turn 1 ends.");
  });

  test("has what a card has sent for, and the number that it has noted", () => {
    const game = given("Kessel \n Tatooine = Millennium Falcon + Han Solo \n light hand = Kessel Run").when(
      "deploy:kessel-run",
      "on:kessel",
    );
    expect(shown(game, DARK)).toMatch(
      /Kessel Run Its [\w ]+ is Han Solo\. Its home system is Tatooine\. Its X is 1\./,
    );
  });

  test("has what a card has noted for this turn", () => {
    const game = given("Tatooine: Cantina = Corellian, Han Solo \n light hand = Blaster, Dutch");
    expect(shown(game)).not.toContain("Noted");
    game.when("deploy:blaster", "on:han-solo");
    expect(shown(game)).toMatch(/Corellian [\d/]+ Noted this turn: used\./);
  });

  test("has a captured ship and its crew", () => {
    const game = given("Kessel = Devastator + Tractor Beam + captive Millennium Falcon ++ Han Solo");
    expect(shown(game)).toMatch(
      /Dark: Devastator [^=]*- Light's Millennium Falcon [^-]*captive[^-]*- pilot Han Solo/,
    );
  });

  test("names a face-up stack to everyone", () => {
    const game = given(
      "turn = dark deploy \n Tatooine: Cantina = Stormtrooper + dark Blaster Rifle \n dark side = Blaster Rack",
    );
    game.when(game.ids.find((id) => id.startsWith("use:blaster-rack")));
    for (const viewer of [LIGHT, DARK, "spectator"])
      expect(shown(game, viewer)).toContain("Blaster Rack Stack of 1, face up, oldest first: Blaster Rifle");
  });
});

test("a capture is a blow to the captive's side, and an insert stops both players' steps", () => {
  const capture = { type: "CardMoved", seat: DARK, how: "capture" };
  expect([LIGHT, DARK].map((seat) => befalls(capture, seat))).toEqual([true, false]);
  const insert = { type: "InsertSurfaced", seat: LIGHT };
  expect([LIGHT, DARK].map((seat) => changesPlans(insert, seat))).toEqual([true, true]);
});
