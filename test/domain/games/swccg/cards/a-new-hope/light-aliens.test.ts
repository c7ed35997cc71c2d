import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn, costsIn, valueIn } from "../measures.ts";
import { capture } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";
const NIGHT = "Tatooine = Sunsdown";

test.each([
  ["light", "Luke Skywalker"],
  ["dark", "Djas Puhr"],
])("Doikk Na'ts makes %s need more ability for battle destiny for each other musician", (side, leader) => {
  const doikk = side === "light" ? "Doikk Na'ts, Han Solo, Stormtrooper" : `Doikk Na'ts, ${leader}`;
  const draws = (other) =>
    given(`Tatooine: Cantina = ${doikk}, ${other} \n turn = ${side} battle`).when("battle:tatooine-cantina")
      .asked;
  expect(draws("R2-Q2")).toBe(`${side} battle-destiny`);
  expect(draws(side === "light" ? "Tech Mo'r" : "Tedn Dahai")).not.toBe(`${side} battle-destiny`);
});

test("Garouf Lafoe adds to forfeit on Tatooine and to a ship's power, except beside a tax collector", () => {
  const forfeit = (position) => given(position).value("garouf-lafoe", "forfeit");
  expect(
    [
      "Tatooine: Dune Sea = Garouf Lafoe",
      "Tatooine: Dune Sea = Garouf Lafoe, Feltipern Trevagg",
      "Death Star: War Room = Garouf Lafoe",
    ].map(forfeit),
  ).toEqual([3, 2, 2]);
  expect(given("Tatooine = Red 3 + Garouf Lafoe").value("red-3", "power")).toBe(4);
});

test("an Arcona gains 1 at night, and reacts by leaving a battle", () => {
  expect([NIGHT, ""].map((sky) => valueIn(`${sky} \n ${SEA} = Arcona`, "Arcona", "power"))).toEqual([2, 1]);
  const game = battleIn(`Tatooine: Mos Eisley \n ${SEA} = Arcona, Jabba`, "dark").when(
    "react:tatooine-mos-eisley:arcona",
  );
  expect([game.where("arcona"), game.size(LIGHT, "force"), game.all("BattleDecided")]).toEqual([
    "tatooine-mos-eisley",
    9,
    [],
  ]);
});

test("Brainiac costs Light's hand, forfeits for Dark's, and has the root of their difference as power", () => {
  const game = given(
    "dark Tatooine: Mos Eisley \n light hand = Brainiac, Blaster \n dark hand = 1, 1, 1, 1, 1",
  );
  game.when("deploy:brainiac", "to:tatooine-mos-eisley");
  // The root of 3 * (5 - 1) + 2 * (2 - 1) + pi.
  expect([game.size(LIGHT, "force"), game.values("brainiac", "power", "forfeit")]).toEqual([8, [4.14, 5]]);
  expect(valueIn(`${SEA} = Brainiac \n light hand = 1, 1, 1`, "Brainiac", "power")).toBe(1);
});

test("Brainiac is no astromech", () => {
  expect(costsIn("Tatooine = Red 3", "light", "Brainiac")).toEqual({});
});

test("a Corellian takes 1 off one weapon a turn for a Rebel at her site, whether it is deployed or handed over", () => {
  const at = () =>
    given(
      `${SEA} = Corellian, Rebel Trooper, Saurin + Blaster \n Tatooine: Cantina = Han Solo \n light hand = Blaster, Blaster`,
    );
  expect(at().costsOf("deploy:blaster")).toEqual({ "on:rebel-trooper": 0, "on:saurin": 1, "on:han-solo": 1 });
  const second = (first) =>
    at().when(first, "on:rebel-trooper").costsOf("deploy:blaster")["on:rebel-trooper"];
  expect([second("deploy:blaster"), second("transfer:blaster")]).toEqual([1, 1]);
});

test("Doikk Na'ts leaves added battle destiny alone", () => {
  const game = battleIn("Death Star: War Room = Doikk Na'ts, Tedn Dahai, Rebel Pilot, Stormtrooper", "light");
  expect(game.decision.options[0].data).toEqual({ action: "destiny", count: 1 });
});

test("Het Nkik gains nothing where Reegesk is", () => {
  expect(valueIn(`${SEA} = Het Nkik, Stormtrooper, Reegesk`, "Het Nkik", "power")).toBe(1);
});

test("Hunchback answers a drain next door by putting a card with 'back' in its title out of play", () => {
  const drain = (between) => {
    const game = given(
      `Tatooine: Cantina = Hunchback \n ${between} \n ${SEA} = Jabba \n turn = dark control`,
    );
    game.setPile(
      DARK,
      "force",
      ["Jabba", "Luke's Backpack"].map((title) => game.card(title).id),
    );
    return game.when("drain:tatooine-dune-sea");
  };
  const game = drain("").when("use:hunchback");
  expect(game.ids).toEqual(["take:lukes-backpack"]);
  game.when("take:lukes-backpack");
  expect([game.pile(DARK, "out"), game.last("PileShuffled").pile, game.size(LIGHT, "force")]).toEqual([
    ["Luke's Backpack"],
    "force",
    9,
  ]);
  expect(drain("Tatooine: Mos Eisley").asked).toBe("light lose-force");
});

test("Ickabel G'ont makes a drain next door cost 1 for each other musician with him", () => {
  const at = (band, force) =>
    given(
      `Tatooine: Cantina = Ickabel G'ont${band} \n ${SEA} = Jabba \n dark force = ${force} \n turn = dark control`,
    );
  const trio = ", Nalan Cheel, Doikk Na'ts";
  expect(["", trio].map((band) => at(band, 2).when("drain:tatooine-dune-sea").size(DARK, "force"))).toEqual([
    2, 0,
  ]);
  expect(at(trio, 1).ids).not.toContain("drain:tatooine-dune-sea");
});

test("a Saurin removes a Restraining Bolt at his site for 1 Force, and gains 1 more from Sai'torr Kal Fas", () => {
  const game = given(
    `${SEA} = Saurin, R2-X2 + dark Restraining Bolt \n Tatooine: Cantina = CZ-3 + dark Restraining Bolt`,
  ).when("use:saurin");
  expect([game.pile(DARK, "lost"), game.size(LIGHT, "force"), game.ids.includes("use:saurin")]).toEqual([
    ["Restraining Bolt"],
    9,
    false,
  ]);
  const gain = (title) =>
    valueIn(`${SEA} = ${title} + Sai'torr Kal Fas`, title, "power") -
    valueIn(`${SEA} = ${title}`, title, "power");
  expect(gain("Saurin")).toBe(gain("Han Solo") + 1);
});

describe("Tzizvvt", () => {
  const row = (phase) =>
    given(
      `Tatooine: Cantina = Tzizvvt \n Tatooine: Docking Bay 94 \n Tatooine: Mos Eisley \n ${SEA} \n turn = light ${phase}`,
    );

  test("pays Lirin Car'n's charge, and does not fly there without it", () => {
    const club = (force) =>
      given(
        `Tatooine: Cantina = Lirin Car'n, Tech Mo'r \n Tatooine: Mos Eisley = Tzizvvt \n light force = ${force}`,
      );
    const game = club(3).when("use:tzizvvt");
    expect([game.where("tzizvvt"), game.size(LIGHT, "force")]).toEqual(["tatooine-cantina", 1]);
    expect(club(1).ids).not.toContain("use:tzizvvt");
  });

  test("flies up to two sites in the deploy phase, once, and never walks", () => {
    const game = row("deploy").when("use:tzizvvt");
    expect(game.ids).toEqual(["to:tatooine-docking-bay-94", "to:tatooine-mos-eisley"]);
    expect([game.when("to:tatooine-mos-eisley").size(LIGHT, "force"), game.asked, row("move").asked]).toEqual(
      [9, "light draw", "light draw"],
    );
  });

  test.each([
    ["Death Star: Trash Compactor = Tarkin", 3],
    ["Death Star: Trash Compactor = Jabba", 3],
    [`${SEA} = Dark Waters`, 3],
    [`${SEA} = Tarkin`, 3],
    [`${SEA} = Jabba`, 2],
  ])("at %s has power %i", (position, power) => {
    expect(valueIn(`${position}, Tzizvvt`, "Tzizvvt", "power")).toBe(power);
  });
});

test("Zutton takes 1 from the other side's total battle destiny, for 1 Force", () => {
  const game = battleIn("Tatooine: Cantina = Zutton, Djas Puhr \n dark reserve = 4", "dark").when(
    "use:zutton",
    "draw-destiny",
  );
  expect([game.last("BattleDecided").debts[LIGHT].attrition, game.size(LIGHT, "force")]).toEqual([3, 9]);
  expect(battleIn(`${SEA} = Zutton \n Tatooine: Cantina = Han Solo, Djas Puhr`, "dark").asked).toBe(
    "dark battle-destiny",
  );
});

test("Zutton's 1 comes off Dark's total after Takeel has switched the draws", () => {
  const game = battleIn(
    "Tatooine: Cantina = Zutton, Leia Organa, Djas Puhr \n light reserve = 5 \n dark reserve = 2 \n dark hand = Takeel",
    "light",
  ).when("draw-destiny", "use:zutton", "draw-destiny", "play:takeel");
  expect(game.last("BattleDecided").debts.map(({ attrition }) => attrition)).toEqual([4, 2]);
});

test("Brainiac keeps his forfeit value as a captive", () => {
  const game = given(`${SEA} = Brainiac, Stormtrooper \n dark hand = Jabba, Jabba, Jabba`);
  expect(capture(game, "brainiac", "stormtrooper").value("brainiac", "forfeit")).toBe(3);
});

test("a Corellian's discount outlasts the replacement of an armed Rebel", () => {
  const game = given(`${SEA} = Corellian, Luke + Blaster \n light hand = Luke Skywalker, Blaster`);
  expect(game.when("replace:luke-skywalker").costsOf("deploy:blaster")["on:luke-skywalker"]).toBe(0);
});

test("Hunchback searches no more in a turn in which he has found nothing", () => {
  const game = given(
    `Tatooine: Cantina = Jabba \n Tatooine: Mos Eisley = Hunchback \n ${SEA} = Greedo \n turn = dark control`,
  );
  game.when("drain:tatooine-cantina", "use:hunchback", "nothing-found", "drain:tatooine-dune-sea");
  expect(game.ids).not.toContain("use:hunchback");
});

test.each(["Rogue Bantha + Rebel Trooper", "Rebel Trooper"])(
  "a squad needs three who can walk, with %s as the third",
  (third) => {
    const game = given(
      `Tatooine: Mos Eisley \n ${SEA} = Rebel Squad Leader, Rebel Trooper, Rebel Guard, ${third} \n turn = light move`,
    );
    expect(game.ids.includes("use:rebel-squad-leader")).toBe(third === "Rebel Trooper");
  },
);
