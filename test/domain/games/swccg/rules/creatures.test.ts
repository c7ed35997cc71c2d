import { describe, expect, test } from "vitest";
import { ferocityOf } from "../../../../../domain/games/swccg/play/creatures.ts";
import { DARK, given, LIGHT } from "../given.ts";

const PIT = "Death Star: Trash Compactor";
const contests = (game) => game.all("ContestDecided").map(({ total, against }) => [total, against]);

describe("9.13: a Dianoga", () => {
  test("deploys without presence, and only to its habitat", () => {
    const game = given(
      `${PIT} \n Death Star: War Room \n Tatooine: Dune Sea = Dark Waters \n Tatooine: Mos Eisley \n dark hand = Dianoga \n turn = dark deploy`,
    );
    expect(game.costsOf("deploy:dianoga")).toEqual({
      "to:death-star-trash-compactor": 4,
      "to:tatooine-dune-sea": 4,
    });
  });

  test("moves only within its habitat, and is lost outside it", () => {
    const game = given(
      "Tatooine: Mos Eisley \n Tatooine: Dune Sea = Dark Waters, Dianoga \n Tatooine: Jawa Camp = Dark Waters \n turn = dark move",
    );
    expect(game.costsOf("move:dianoga")).toEqual({ "to:tatooine-jawa-camp": 1 });
    expect(given("Tatooine: Dune Sea = Dianoga").pile(DARK, "lost")).toEqual(["Dianoga"]);
  });

  test("gives no presence, and stops no drain", () => {
    expect(given(`${PIT} = Dianoga, Rebel Trooper \n turn = light control`).ids).toContain(
      "drain:death-star-trash-compactor",
    );
  });
});

describe("9.13: a creature's attack", () => {
  const attack = (cards, draws, site = PIT) => {
    const game = given(`${site} = ${cards}, Dianoga \n dark reserve = ${draws} \n turn = dark battle`);
    return game.ids.includes("end-battle") ? game.when("end-battle") : game;
  };

  test.each([
    [4, undefined],
    [3, "death-star-trash-compactor"],
  ])("with ferocity %i leaves prey of power 3 at %s", (draw, where) => {
    expect(attack("Leia Organa", draw).where("leia-organa")).toBe(where);
  });

  test("prey of ability 4 draws a destiny too", () => {
    expect(contests(attack("Luke Skywalker", 4))).toEqual([[4, 3 + 1]]);
  });

  test("its ferocity is the power of its last meal, plus destiny", () => {
    const game = attack("Han Solo, Admiral Motti", "4, 1").when("prey:opponent").until("dark", "draw");
    expect([contests(game), game.pile(DARK, "lost")]).toEqual([
      [
        [4, 3],
        [3 + 1, 3],
      ],
      ["Admiral Motti"],
    ]);
  });

  test("falls on the side that its owner picks, and on its owner's if there is no other", () => {
    const both = () => attack("Rebel Trooper, Stormtrooper", 5);
    expect([
      both().when("prey:own").pile(DARK, "lost"),
      both().when("prey:opponent").pile(LIGHT, "lost"),
    ]).toEqual([["Stormtrooper"], ["Rebel Trooper"]]);
    expect(attack("Stormtrooper", 5).pile(DARK, "lost")).toEqual(["Stormtrooper"]);
  });

  test.each([
    ["R2-X2", []],
    ["Luke's X-34 Landspeeder + driver Rebel Trooper", []],
    ["Rogue Bantha + Rebel Trooper", ["Rogue Bantha"]],
    ["undercover Leia Organa", ["Leia Organa"]],
  ])("of %s it eats %j", (cards, eaten) => {
    expect(attack(`Dark Waters, ${cards}`, 6, "Tatooine: Dune Sea").pile(LIGHT, "lost")).toEqual(eaten);
  });

  test("prey can shoot it, and is eaten all the same", () => {
    const game = given(
      `${PIT} = Rebel Trooper + Blaster, Dianoga \n dark reserve = 4 \n light reserve = 6 \n turn = dark battle`,
    ).when("fire:blaster");
    expect([game.where("dianoga"), game.where("rebel-trooper")]).toEqual([undefined, undefined]);
  });

  test("a Gamorrean Guard can be given up to cancel it", () => {
    const game = attack("Gamorrean Guard, Admiral Motti", 6).when("use:gamorrean-guard");
    expect([game.pile(DARK, "lost"), contests(game)]).toEqual([["Gamorrean Guard"], []]);
  });
});

describe("9.13: an attack on a creature", () => {
  const hunt = (cards, more = "") =>
    given(`${PIT} = ${cards}, Dianoga \n ${more} \n turn = light battle`).when("attack:dianoga");

  test("is free, once a turn, and must beat its ferocity and defense", () => {
    const game = hunt("Chewbacca");
    expect([contests(game), game.size(LIGHT, "force"), game.asked]).toEqual([[[6, 1 + 5]], 10, "light draw"]);
    expect([game.size(DARK, "lost"), hunt("Chewbacca, Rebel Trooper").pile(DARK, "lost")]).toEqual([
      0,
      ["Dianoga"],
    ]);
  });

  test("has a destiny with ability 4", () => {
    expect(contests(hunt("Luke Skywalker", "light reserve = 4"))).toEqual([[7, 6]]);
  });

  test.each([
    ["Rebel Trooper + Blaster", "blaster"],
    ["Han Solo + Han's Heavy Blaster Pistol", "hans-heavy-blaster-pistol"],
    ["Luke Skywalker + Anakin's Lightsaber", "anakins-lightsaber"],
  ])("%s can hit it", (cards, weapon) => {
    expect(
      hunt(cards, "light reserve = 6 \n dark reserve = 6").when(`fire:${weapon}`).pile(DARK, "lost"),
    ).toEqual(["Dianoga"]);
  });
});

test.each([
  ["5, 2", "dianoga", 2],
  ["2, 5", "dianoga:2", 2],
  ["3, 3", undefined, undefined],
])("9.13: two creatures that meet fight at once, and with draws of %s leave %s", (draws, survivor, meal) => {
  const game = given(
    `${PIT} = Dianoga \n dark hand = Dianoga \n dark reserve = ${draws} \n turn = dark deploy`,
  );
  const { pieces } = game.when("deploy:dianoga", "to:death-star-trash-compactor").state;
  expect([pieces.map(({ ref }) => ref).at(-1), pieces[0]?.memory.meal]).toEqual([survivor, meal]);
});

test("9.13: a beast that a Dianoga eats does not add to its ferocity", () => {
  const game = given(
    "Tatooine: Dune Sea = Dark Waters, Rogue Bantha, Dianoga \n dark reserve = 6 \n turn = dark battle",
  );
  expect([game.pile(LIGHT, "lost"), ferocityOf(game.table.piece("dianoga"))]).toEqual([["Rogue Bantha"], 0]);
});
