import { expect, test } from "vitest";
import { activeEffects } from "../../../../../../domain/games/swccg/table/effects.ts";
import { given, LIGHT } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";

test("Tedn Dahai switches off an alien for the turn, once for each other musician", () => {
  const at = (band) =>
    given(`Tatooine: Cantina = Tedn Dahai${band}, Jabba, Stormtrooper \n turn = light control`);
  const effects = (game) =>
    Object.values(activeEffects(game.table))
      .flat()
      .filter(({ piece }) => piece.ref === "jabba").length;
  expect(at("").ids).not.toContain("use:tedn-dahai");
  const game = at(", Doikk Na'ts");
  expect(effects(game)).toBeGreaterThan(0);
  game.when("use:tedn-dahai");
  expect([effects(game), game.size(LIGHT, "force"), game.ids.includes("use:tedn-dahai")]).toEqual([
    0,
    9,
    false,
  ]);
  expect(game.until("light", "respond").ids).toContain("use:tedn-dahai");
  expect(effects(game)).toBeGreaterThan(0);
});

test("Luke adds 1 to the forfeit of Light's warriors at his site and the next", () => {
  const game = given(
    `Tatooine: Cantina = Leia Organa \n Tatooine: Mos Eisley = Han Solo \n ${SEA} = Luke, Rebel Pilot, Stormtrooper`,
  );
  expect(game.state.pieces.map(({ ref }) => game.value(ref, "forfeit"))).toEqual([6, 7, 5, 2, 2]);
});

test("Tedn Dahai need not be present himself", () => {
  const game = given(
    "Tatooine: Dune Sea = Sandcrawler + Tedn Dahai, Doikk Na'ts, Jabba \n turn = light control",
  );
  expect(game.ids).toContain("use:tedn-dahai");
});
