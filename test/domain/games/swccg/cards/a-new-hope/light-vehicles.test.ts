import { expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { battleIn } from "../measures.ts";
import { finish } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";

test.each(["light", "dark"])(
  "the Rogue Bantha tramples a Tusken Raider of Light's choice when %s starts a battle",
  (side) => {
    const game = battleIn(`${SEA} = Rogue Bantha, Han Solo, Tusken Raider, URoRRuR'R'R, Stormtrooper`, side);
    expect([game.asked, game.ids]).toEqual(["light target", ["on:tusken-raider", "on:urorrurrr"]]);
    expect(game.when("on:urorrurrr").pile(DARK, "lost")).toEqual(["URoRRuR'R'R"]);
  },
);

test.each([
  ["dark", "Rebel Trooper, Tusken Raider, Stormtrooper", "Rogue Bantha", "rogue-bantha"],
  ["light", "Rebel Trooper, Rogue Bantha, Stormtrooper", "Bantha + Tusken Raider", "bantha"],
])(
  "when %s attacks, a react that brings the Rogue Bantha and a Tusken Raider together is too late for trampling",
  (side, here, near, ref) => {
    const game = given(
      `Tatooine: Mos Eisley = ${near} \n Tatooine: Dune Sea = ${here} \n turn = ${side} battle`,
    );
    finish(game, "battle:tatooine-dune-sea", `react:move:${ref}`);
    expect([game.where(ref), game.all("ActionTaken")]).toEqual(["tatooine-dune-sea", []]);
  },
);
