import { expect, test } from "vitest";
import { given } from "../../given.ts";

test("Black 3 seats one pilot, and the Devastator has a pilot of ability 2 and room for TIEs", () => {
  const game = given(
    "Tatooine = Black 3, Devastator \n dark hand = DS-61-2, TIE Fighter \n turn = dark deploy",
  );
  expect(game.placesOf("deploy:ds-61-2")).toEqual([
    "pilot:black-3",
    "pilot:devastator",
    "passenger:devastator",
  ]);
  expect([game.placesOf("deploy:tie-fighter"), game.value("devastator", "ability")]).toEqual([
    ["to:tatooine", "cargo:devastator"],
    2,
  ]);
});

test("a TIE Advanced x1 flies with its own pilot of ability 1", () => {
  expect(given("Tatooine = TIE Advanced x1").values("tie-advanced-x1", "ability", "power")).toEqual([1, 2]);
});

test.each([
  ["dark", "Devastator", 6, 8],
  ["dark", "Conquest", 6, 8],
  ["dark", "Imperial-Class Star Destroyer", 6, 8],
  ["dark", "Victory-Class Star Destroyer", 4, 6],
  ["dark", "Black 4", 1, 0],
  ["dark", "TIE Scout", 1, 1],
  ["dark", "TIE Vanguard", 0, 0],
  ["light", "Tantive IV", 3, 4],
  ["light", "Corellian Corvette", 3, 4],
  ["light", "Millennium Falcon", 2, 2],
  ["light", "Red 5", 1, 0],
  ["light", "Y-wing Assault Squadron", 3, 0],
  ["light", "Gold Leader In Gold 1", 1, 0],
  ["light", "Red Leader In Red 1", 0, 0],
])("%s's %s is full with %i pilots and %i passengers", (side, ship, ...seats) => {
  const title = side === "light" ? "Rebel Pilot" : "Imperial Pilot";
  const game = given(
    `Tatooine = ${ship} \n ${side} hand = ${Array(15).fill(title).join(", ")} \n ${side} force = 30 \n turn = ${side} deploy`,
  );
  const deploy = `deploy:${game.card(title).slug}`;
  while (game.ids.includes(deploy)) game.when(deploy, game.placesOf(deploy)[0]);
  expect(
    ["pilot", "passenger"].map((seat) => game.state.pieces.filter(({ role }) => role === seat).length),
  ).toEqual(seats);
});
