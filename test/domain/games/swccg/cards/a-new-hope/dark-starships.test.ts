import { expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { costsIn } from "../measures.ts";

test.each([
  ["TIE Fighter", 6],
  ["Black 2 + DS-61-2", 10],
])("Black 4 reacts with a pilot to the battle of %s, leaving %i Force", (tie, left) => {
  const game = given(`Tatooine = X-wing, ${tie} \n dark hand = Black 4, DS-61-3 \n turn = light battle`).when(
    "battle:tatooine",
    "react:black-4",
    "with:ds-61-3",
  );
  expect([game.where("ds-61-3"), game.size(DARK, "force")]).toEqual(["black-4", left]);
});

test("the Conquest looks at the other hand when it attacks the Falcon", () => {
  const game = given(
    "Tatooine = Conquest, Millennium Falcon + Rebel Pilot \n light hand = Blaster \n turn = dark battle",
  ).when("battle:tatooine", "use:conquest");
  expect(game.last("CardsSeen")).toMatchObject({ seat: DARK, pile: "hand", cards: ["1_152"] });
});

test("a TIE Vanguard lets cards deploy as a react to its own system only", () => {
  const reacts = (system) =>
    given(
      "Tatooine = TIE Vanguard, X-wing \n Yavin 4 = TIE Fighter, Y-wing \n dark hand = TIE Scout \n turn = light battle",
    )
      .when(`battle:${system}`)
      .ids.includes("react:tie-scout");
  expect([reacts("tatooine"), reacts("yavin-4")]).toEqual([true, false]);
});

test.each([
  ["Conquest", 2],
  ["Devastator", 2],
  ["Imperial-Class Star Destroyer", 2],
  ["Victory-Class Star Destroyer", 1],
])("%s holds %i vehicles", (ship, most) => {
  const fits = (count) =>
    Object.keys(costsIn(`Tatooine = ${ship}${" + Bantha".repeat(count)}`, "dark", "Bantha")).length;
  expect([fits(most - 1), fits(most)]).toEqual([1, 0]);
});

test("a TIE Assault Squadron sends three TIE/lns and their pilots to the Used Pile, and has ability 3", () => {
  expect(costsIn("Tatooine = TIE Fighter, TIE Fighter, TIE Scout", "dark", "TIE Assault Squadron")).toEqual(
    {},
  );
  const game = given(
    "Tatooine = TIE Fighter, TIE Fighter, Black 2 + DS-61-2 \n dark hand = TIE Assault Squadron \n turn = dark deploy",
  );
  game.when("deploy:tie-assault-squadron", "to:tatooine");
  expect([
    game.size(DARK, "used"),
    game.pile(DARK, "lost"),
    game.value("tie-assault-squadron", "ability"),
  ]).toEqual([4, [], 3]);
});

test("a TIE Assault Squadron does not replace TIEs in a cargo bay", () => {
  const position = "Tatooine = TIE Fighter, TIE Fighter, Devastator + TIE Fighter";
  expect(costsIn(position, "dark", "TIE Assault Squadron")).toEqual({});
});

test("a squadron sends a Blaster Scope to the Used Pile with its weapon and the pilot who is left over", () => {
  const game = given(
    "Tatooine = TIE Fighter, TIE Fighter, Black 2 + DS-61-2 ++ Blaster Rifle +++ Blaster Scope \n dark hand = TIE Assault Squadron \n turn = dark deploy",
  ).when("deploy:tie-assault-squadron", "to:tatooine");
  expect([game.pile(DARK, "lost"), game.size(DARK, "used")]).toEqual([[], 6]);
});
