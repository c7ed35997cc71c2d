import { expect, test } from "vitest";
import { DARK } from "../../given.ts";
import { battleIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test.each(["light", "dark"])(
  "the Rogue Bantha tramples a Tusken Raider of Light's choice when %s starts a battle",
  (side) => {
    const game = battleIn(`${SEA} = Rogue Bantha, Han Solo, Tusken Raider, URoRRuR'R'R, Stormtrooper`, side);
    expect([game.asked, game.ids]).toEqual(["light target", ["on:tusken-raider", "on:urorrurrr"]]);
    expect(game.when("on:urorrurrr").pile(DARK, "lost")).toEqual(["URoRRuR'R'R"]);
  },
);
