import { describe, expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { battleIn, costsIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["light", "Han", "Han Solo"],
  ["light", "Leia", "Leia Organa"],
  ["dark", "Motti", "Admiral Motti"],
  ["dark", "Tarkin", "Grand Moff Tarkin"],
])("%s cannot deploy %s beside %s", (side, title, other) => {
  const deploys = (there) =>
    given(`Tatooine: Dune Sea = ${there} \n ${side} hand = ${title} \n turn = ${side} deploy`).ids.includes(
      `deploy:${title.toLowerCase()}`,
    );
  expect([deploys(""), deploys(other)]).toEqual([true, false]);
});

test.each([
  ["dark", "Vader", "death-star-docking-bay-327", "Han Solo", "Leia"],
  ["light", "Luke", "tatooine-dune-sea", "Jabba", "Tarkin"],
])("%s's %s deploys only to %s, and not against both %s and %s", (side, title, site, first, second) => {
  const places = (foes) =>
    Object.keys(
      costsIn(`Death Star: Docking Bay 327 \n ${SEA} = ${foes}, Stormtrooper, Rebel Trooper`, side, title),
    );
  expect([places(first), places(`${first}, ${second}`)]).toEqual([[`to:${site}`], []]);
});

describe("Vader", () => {
  const battle = (cards, draw) => {
    const game = battleIn(`Tatooine: Mos Eisley = Vader, ${cards} \n dark reserve = ${draw}`, "dark");
    return game.when("no-destiny");
  };

  test("chokes an Imperial who is present, even himself, on a draw above 4 in a battle that is lost", () => {
    const game = battle("Stormtrooper, Jawa, Chewbacca", 5);
    expect(game.ids).toEqual(["pick:vader", "pick:stormtrooper"]);
    expect(game.when("pick:stormtrooper").pile(DARK, "lost")).toEqual(["Stormtrooper"]);
  });

  test("chokes nobody on a 4, and does not draw after a win", () => {
    expect([
      battle("Stormtrooper, Chewbacca", 4).asked,
      battle("Stormtrooper, Han Solo", 5).all("DestinyDrawn"),
    ]).toEqual(["dark damage", []]);
  });
});

test("Vader chokes if his draw fails", () => {
  const game = battleIn(`${SEA} = Vader, Stormtrooper, Chewbacca \n dark reserve size = 0`, "dark");
  expect(game.asked).toBe("dark pick");
});
