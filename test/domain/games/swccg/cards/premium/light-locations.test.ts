import { expect, test } from "vitest";
import { given } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";

test("Light's control of the Level 6 Core Shaft Corridor adds 2 to Luke and Obi-Wan on the Death Star", () => {
  const powers = (cards) => {
    const game = given(
      `Death Star: Level 6 Core Shaft Corridor = ${cards} \n Death Star: War Room = Luke \n ${SEA} = Obi-Wan Kenobi`,
    );
    return [game.value("luke", "power"), game.value("obi-wan-kenobi", "power")];
  };
  expect([powers("Han Solo"), powers("Han Solo, Jabba")]).toEqual([
    [4, 5],
    [2, 5],
  ]);
});

test("Dark's control of the Level 6 Core Shaft Corridor makes Light need ability 2 to control a Death Star site", () => {
  const drains = (guard, rebel) =>
    given(
      `Death Star: Level 6 Core Shaft Corridor = ${guard} \n Death Star: War Room = ${rebel} \n turn = light control`,
    ).ids.includes("drain:death-star-war-room");
  expect([
    drains("Jabba", "Rebel Trooper"),
    drains("Jabba", "Rebel Pilot"),
    drains("", "Rebel Trooper"),
  ]).toEqual([false, true, true]);
});
