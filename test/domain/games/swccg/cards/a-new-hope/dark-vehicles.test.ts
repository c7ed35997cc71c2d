import { describe, expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { battleIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["dark", "Bespin Motors Void Spider THX 1138", "Devastator", "Stormtrooper", 3],
  ["light", "Incom T-16 Skyhopper", "Corellian Corvette", "Rebel Trooper", 1],
  ["light", "Luke's T-16 Skyhopper + Rebel Pilot", "Corellian Corvette", "Rebel Trooper", 1],
  ["light", "Luke's T-16 Skyhopper", "Corellian Corvette", "Rebel Trooper", 0],
])("%s's %s shuttles to a %s so many a %s for free: %i", (side, vehicle, ship, trooper, count) => {
  const game = given(
    `Tatooine = ${ship} \n ${SEA} = ${vehicle}${`, ${trooper}`.repeat(4)} \n turn = ${side} move`,
  );
  const [ferry, { slug }] = [`ferry:passenger:${game.card(ship).slug}`, game.card(trooper)];
  for (const move of ["", ":2", ":3", ":4"].map((copy) => `move:${slug}${copy}`))
    if (game.placesOf(move).includes(ferry)) game.when(move, ferry);
  expect([game.all("CardMoved").length, game.all("ForceUsed")]).toEqual([count, []]);
});

describe("the Mobquet A-1 Deluxe Floater", () => {
  const ref = "mobquet-a-1-deluxe-floater";

  test.each([
    ["Greedo", 0],
    ["Jabba", 0],
    ["Stormtrooper", 1],
  ])("with %s aboard moves for %i", (rider, cost) => {
    const game = given(
      `Tatooine: Mos Eisley \n ${SEA} = Mobquet A-1 Deluxe Floater + driver Stormtrooper + ${rider} \n turn = dark move`,
    );
    expect(game.costsOf(`move:${ref}`)).toEqual({ "to:tatooine-mos-eisley": cost });
  });

  test("reacts for free, but only to the battle of a thief, smuggler or bounty hunter", () => {
    const battle = (title) =>
      battleIn(
        `Tatooine: Mos Eisley = Han Solo, ${title} \n ${SEA} = Mobquet A-1 Deluxe Floater + driver Stormtrooper`,
        "light",
      );
    const game = battle("Ponda Baba").when(`react:move:${ref}`);
    expect([game.where(ref), game.size(DARK, "force"), battle("Tarkin").asked]).toEqual([
      "tatooine-mos-eisley",
      10,
      "dark damage",
    ]);
  });
});
