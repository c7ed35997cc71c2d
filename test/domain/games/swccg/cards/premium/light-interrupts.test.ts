import { expect, test } from "vitest";
import { LIGHT } from "../../given.ts";
import { battle, holding } from "../holding.ts";
import { reaches, take } from "../playing.ts";

test.each([
  ["Tarkin", "", 5],
  ["Darth Vader", "", 3],
  ["Tarkin", ", Darth Vader", 3],
])(
  "Run Luke, Run! brings Luke free to a battle with %s next door, leaving %j, at power %i",
  (foe, behind, power) => {
    const game = holding(
      "Run Luke Run",
      `Tatooine: Cantina = Luke Skywalker${behind} \n Tatooine: Dune Sea = Leia, ${foe} \n turn = light battle`,
    )
      .when("battle:tatooine-dune-sea")
      .play("a");
    expect([
      game.where("luke-skywalker"),
      game.size(LIGHT, "force"),
      game.value("luke-skywalker", "power"),
    ]).toEqual(["tatooine-dune-sea", 9, power]);
    expect(game.table.piece("luke-skywalker").marks).toContain("moved");
  },
);

test("Run Luke, Run! answers their battle too, but only from an adjacent site", () => {
  const scene = (between) =>
    battle(
      "Run Luke Run",
      `Tatooine: Cantina = Luke Skywalker \n ${between} \n Tatooine: Dune Sea = Leia, Tarkin`,
      "dark",
    );
  expect([scene("").offers("a"), scene("Tatooine: Mos Eisley").offers("a")]).toEqual([true, false]);
});

test("Run Luke, Run! takes no step that Luke could not walk", () => {
  const offered = (site) =>
    battle("Run Luke Run", `${site} = Luke Skywalker \n Tatooine: Dune Sea = Leia, Tarkin`, "dark").offers(
      "a",
    );
  expect(["Tatooine: Mos Eisley", "Nelson Inc.: Workshop"].map(offered)).toEqual([true, false]);
});

test("Run Luke, Run! does not take Luke off a vehicle", () => {
  const game = battle(
    "Run Luke Run",
    "Tatooine: Mos Eisley = Rogue Bantha + passenger Luke Skywalker \n Tatooine: Dune Sea = Leia, Tarkin",
    "dark",
  );
  expect(game.offers("a")).toBe(false);
});

test("Run Luke, Run! takes Luke through a Laser Gate only if he could walk through it", () => {
  const runs = (...moves) => {
    const game = holding(
      "Run Luke Run",
      `Death Star: War Room = Leia, Tarkin \n Death Star: Central Core = Luke \n dark hand = Laser Gate \n turn = dark deploy`,
    ).when(...moves);
    game.apply([{ type: "CardBoosted", ref: "luke", boost: { card: "1_194", stat: "power", by: -2 } }]);
    return reaches(take(game, "battle:death-star-war-room"), "play:run-luke-run:a");
  };
  expect([runs(), runs("deploy:laser-gate", "on:death-star-war-room")]).toEqual([true, false]);
});
