import { expect, test } from "vitest";
import { given } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["Luke's X-34 Landspeeder", "Luke", 0],
  ["Luke's X-34 Landspeeder", "Owen Lars", 1],
  ["SoroSuub V-35 Landspeeder", "Luke Skywalker", 0],
  ["SoroSuub V-35 Landspeeder", "Owen Lars", 0],
  ["SoroSuub V-35 Landspeeder", "Beru Lars", 0],
  ["SoroSuub V-35 Landspeeder", "Han Solo", 1],
])("%s with %s aboard moves for %i", (vehicle, rider, cost) => {
  const game = given(
    `Tatooine: Mos Eisley \n ${SEA} = ${vehicle} + driver Rebel Trooper + ${rider} \n turn = light move`,
  );
  expect(game.costsOf(`move:${game.card(vehicle).slug}`)).toEqual({ "to:tatooine-mos-eisley": cost });
});

test("both sides' Sandcrawlers together add only 1 to a Jawa's forfeit", () => {
  const forfeit = (more) => given(`${SEA} = Sandcrawler + driver Jawa${more}`).value("jawa", "forfeit");
  expect(forfeit(", dark Sandcrawler + driver Stormtrooper")).toBe(forfeit(""));
});
