import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn, costsIn, valueIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";
const NIGHT = "Tatooine = Sunsdown";
const forces = (game) => [LIGHT, DARK].map((seat) => game.size(seat, "force"));

test.each([
  ["light", "Jawa", 1],
  ["dark", "Jawa", 1],
  ["dark", "Dathcha", 2],
  ["light", "Het Nkik", 2],
])(
  "%s's %s deploys only on Tatooine, for %i from each player or 1 from its own at their camp",
  (side, title, cost) => {
    const scene = (more = "") =>
      given(
        `Tatooine: Cantina \n ${side} Tatooine: Jawa Camp \n Yavin 4: Docking Bay \n ${side} hand = ${title} \n ${more} \n turn = ${side} deploy`,
      );
    const id = `deploy:${scene().card(title).slug}`;
    expect(scene().costsOf(id)).toEqual({ "to:tatooine-cantina": cost, "to:tatooine-jawa-camp": 1 });
    expect(forces(scene().when(id, "to:tatooine-cantina"))).toEqual([10 - cost, 10 - cost]);
    expect(forces(scene().when(id, "to:tatooine-jawa-camp"))).toEqual(side === "light" ? [9, 10] : [10, 9]);
    expect(scene(`${side === "light" ? "dark" : "light"} force = 0`).placesOf(id)).toEqual([
      "to:tatooine-jawa-camp",
    ]);
  },
);

test.each([
  ["light", "Jawa Siesta"],
  ["dark", "Jawa Pack"],
])("%s's %s costs each player 3, and adds to its Jawas' forfeit", (side, title) => {
  const game = given(`Tatooine: Dune Sea = ${side} Jawa \n ${side} hand = ${title} \n turn = ${side} deploy`);
  game.when(`deploy:${game.card(title).slug}`);
  expect([forces(game), game.value("jawa", "forfeit")]).toEqual([[7, 7], 2]);
});

test("Dathcha is stronger away from Tatooine, Het Nkik among Stormtroopers, and Light's Jawas weaker at Dark's camp", () => {
  expect(given("Yavin 4: Jungle = Dathcha").value("dathcha", "power")).toBe(4);
  expect(given("Tatooine: Dune Sea = Het Nkik, Stormtrooper, Stormtrooper").value("het-nkik", "power")).toBe(
    3,
  );
  expect(given("dark Tatooine: Jawa Camp = Jawa").values("jawa", "power", "forfeit")).toEqual([0, 0]);
});

test.each(["BoShek", "Djas Puhr", "Prophetess"])("%s is immune to attrition below 3", (title) => {
  const game = given(`Tatooine: Dune Sea = ${title}`);
  expect(game.value(game.card(title).slug, "immunity")).toBe(3);
});

test("Dr. Evazan makes a character who was just hit lost", () => {
  const game = given(
    "Tatooine: Cantina = Dr. Evazan + Blaster Rifle, Leia Organa \n dark reserve = 6 \n turn = dark battle",
  );
  game.when("battle:tatooine-cantina", "fire:blaster-rifle", "use:dr-evazan");
  expect([game.pile(LIGHT, "lost"), game.all("BattleDecided")]).toEqual([["Leia Organa"], []]);
});

test("Garindan brings Imperials cheaply to a Rebel of ability 3", () => {
  const at = (rebel, phase) =>
    given(
      `Tatooine: Cantina = Garindan, ${rebel} \n Tatooine: Dune Sea = Stormtrooper \n dark hand = DS-61-2 \n turn = dark ${phase}`,
    );
  expect(
    ["Leia Organa", "Rebel Pilot"].map(
      (rebel) => at(rebel, "deploy").costsOf("deploy:ds-61-2")["to:tatooine-cantina"],
    ),
  ).toEqual([1, 2]);
  expect(
    ["Leia Organa", "Rebel Pilot"].map(
      (rebel) => at(rebel, "move").costsOf("move:stormtrooper")["to:tatooine-cantina"],
    ),
  ).toEqual([0, 1]);
});

test("Garindan brings no weak Imperial through a Laser Gate", () => {
  const game = given(
    "Death Star: War Room = Garindan, Leia Organa \n Death Star: Central Core = Stormtrooper, Darth Vader \n dark hand = Laser Gate \n turn = dark deploy",
  );
  game.when("deploy:laser-gate", "on:death-star-war-room").until("dark", "move");
  expect(game.ids.filter((id) => /^(move|use):/.test(id))).toEqual(["move:darth-vader"]);
  expect(game.costsOf("move:darth-vader")).toEqual({ "to:death-star-war-room": 0 });
});

test("Prophetess must predict a battle that you start", () => {
  const predict = (choice) =>
    given(
      "Tatooine: Dune Sea = Prophetess, Jabba, Rebel Trooper \n dark lost = Comlink \n turn = dark battle",
    ).when("battle:tatooine-dune-sea", choice, "no-destiny");
  expect(predict("choose:1").pile(DARK, "used")[0]).toBe("Comlink");
  expect(predict("choose:2").last("ForceOwed")).toMatchObject({ seat: DARK, count: 1 });
});

describe("Tonnika Sisters", () => {
  const raid = (draws, more = "") =>
    given(
      `${more} \n Tatooine: Cantina = Tonnika Sisters, Leia Organa + Blaster, Luke Skywalker + Anakin's Lightsaber \n dark reserve = ${draws} \n turn = dark control`,
    ).when("use:tonnika-sisters");

  test("steal or destroy two weapons on a draw of 2, and only carry what they cannot use", () => {
    const game = raid("5, 2").when(
      "choose:1",
      "pick:blaster",
      "pick:anakins-lightsaber",
      "choose:2",
      "choose:1",
    );
    expect(game.pile(LIGHT, "lost")).toEqual(["Blaster"]);
    expect(game.table.piece("anakins-lightsaber")).toMatchObject({
      owner: DARK,
      holder: "tonnika-sisters",
      idle: true,
    });
  });

  test("try twice a turn", () => {
    expect(raid("5, 3").when("use:tonnika-sisters").all("DestinyDrawn")).toHaveLength(4);
    expect(raid("5, 3").when("use:tonnika-sisters").asked).not.toBe("dark control");
  });

  test("are doubled by two starships at Kiffex", () => {
    const game = raid("1, 1, 1, 4", "Kiffex = TIE Fighter, TIE Fighter");
    expect([game.asked, game.size(DARK, "force")]).toEqual(["dark choose", 6]);
    expect(game.values("tonnika-sisters", "power", "ability", "forfeit")).toEqual([4, 4, 4 + 1]);
  });
});

test("M'iiyoom Onith pays for each card of the other hand, whose unique male Rebels and aliens are lost", () => {
  const game = given(
    "Tatooine: Dune Sea = M'iiyoom Onith \n light hand = Han Solo, Leia Organa, Rebel Trooper, C-3PO, BoShek \n turn = dark control",
  );
  game.when("use:miiyoom-onith");
  expect([game.pile(LIGHT, "lost").sort(), game.size(DARK, "force")]).toEqual([["BoShek", "Han Solo"], 5]);
});

test("Ponda Baba gains 3 in a battle beside Dr. Evazan, unless a lightsaber faces him, and pilots for 2", () => {
  const inBattle = (cards) =>
    given(`Tatooine: Cantina = Ponda Baba, ${cards} \n turn = light battle`)
      .when("battle:tatooine-cantina")
      .value("ponda-baba", "power");
  expect(
    ["Dr. Evazan, Obi-Wan Kenobi", "Obi-Wan Kenobi", "Dr. Evazan, Obi-Wan Kenobi + Obi-Wan's Lightsaber"].map(
      inBattle,
    ),
  ).toEqual([5, 2, 2]);
  expect(given("Tatooine: Cantina = Ponda Baba, Dr. Evazan").value("ponda-baba", "power")).toBe(2);
  expect(given("Tatooine = Black 3 + Ponda Baba").value("black-3", "power")).toBe(3);
});

test("a lightsaber inside a landed starship does not hold Ponda Baba back", () => {
  const game = given(
    "Tatooine: Docking Bay 94 = Ponda Baba, Dr. Evazan, Leia, Gold 1 + Obi-Wan Kenobi ++ Obi-Wan's Lightsaber \n turn = light battle",
  );
  expect(game.when("battle:tatooine-docking-bay-94").value("ponda-baba", "power")).toBe(5);
});

test("Djas Puhr gains 1 for each Dark icon, or 2 for each at night", () => {
  const power = (sky) => valueIn(`${sky} \n Tatooine: Cantina = Djas Puhr`, "Djas Puhr", "power");
  expect([power(""), power(NIGHT)]).toEqual([3, 5]);
});

test.each([
  ["light", "Feltipern Trevagg", 4],
  ["dark", "Feltipern Trevagg", 4],
  ["light", "Feltipern Trevagg, R2-X2", 1],
  ["light", "Ubrikkian 9000 Z001 + driver Feltipern Trevagg", 0],
])("a battle at a site with four icons costs %s, with %s there, %i", (side, cards, cost) => {
  const game = battleIn(`Tatooine: Cantina = Han Solo, ${cards}`, side);
  expect(game.size(side === "light" ? LIGHT : DARK, "force")).toBe(10 - cost);
});

test("Kitik Keed'kak is lost when Kal'Falnl C'ndros comes, and fits no starfighter or enclosed vehicle", () => {
  const game = given(`${SEA} = Kitik Keed'kak \n light hand = Kal'Falnl C'ndros`).when(
    "deploy:kalfalnl-cndros",
    "to:tatooine-dune-sea",
  );
  expect(game.pile(DARK, "lost")).toEqual(["Kitik Keed'kak"]);
  const places = costsIn(
    `Tatooine = TIE Scout, Devastator \n ${SEA} = Bantha, dark Sandcrawler`,
    "dark",
    "Kitik Keed'kak",
  );
  expect(Object.keys(places)).toEqual(["passenger:devastator", "to:tatooine-dune-sea", "passenger:bantha"]);
});

describe("Labria", () => {
  const reveal = (title) =>
    given(`${SEA} = Labria \n dark reserve = ${title} \n turn = dark control`).when("use:labria");

  test.each(["Bantha", "TIE Fighter"])("loses a %s that he reveals, once a turn", (title) => {
    const game = reveal(title);
    expect([game.pile(DARK, "lost"), game.ids.includes("use:labria")]).toEqual([[title], false]);
  });

  test.each([
    ["choose:1", "reserve"],
    ["choose:2", "force"],
    ["choose:3", "used"],
  ])("with %s puts another card on the %s pile", (choice, pile) => {
    const game = reveal("Jabba").when(choice);
    expect([game.pile(DARK, pile)[0], game.all("ForceActivated")]).toEqual(["Jabba", []]);
  });
});

test("Myo gains 1 with Lirin Car'n or a bounty hunter, and returns to the Used Pile from a battle only", () => {
  expect(
    ["Lirin Car'n", "Greedo", "Jabba"].map((other) => valueIn(`${SEA} = Myo, ${other}`, "Myo", "power")),
  ).toEqual([4, 4, 3]);
  const game = battleIn(`${SEA} = Myo, Chewbacca`, "light").when("forfeit:myo");
  expect([game.pile(DARK, "used"), game.pile(DARK, "lost")]).toEqual([["Myo"], []]);
  expect(
    given("Death Star: Trash Compactor = Myo, Dianoga \n dark reserve = 6 \n turn = dark battle")
      .when("end-battle")
      .pile(DARK, "lost"),
  ).toEqual(["Myo"]);
});

test("the Tonnika Sisters fire two weapons in a turn, and are never alone", () => {
  const game = battleIn(`${SEA} = Tonnika Sisters${" + Blaster Rifle".repeat(3)}, Han Solo`, "dark");
  expect(game.when("fire:blaster-rifle", "fire:blaster-rifle:2").asked).not.toBe("dark weapons");
  const plays = (title) =>
    battleIn(`${SEA} = ${title}, Han Solo \n dark hand = Lone Warrior`, "light").ids.includes(
      "play:lone-warrior:a",
    );
  expect([plays("Myo"), plays("Tonnika Sisters")]).toEqual([true, false]);
});

describe("Wuher", () => {
  test("clears his site of the weapons and droids that are present as Dark's control phase begins", () => {
    const game = given(
      `${SEA} = Wuher, Han Solo + Blaster, R2-Q2, undercover U-3PO, Sandcrawler + CZ-3 \n turn = dark activate`,
    );
    expect(game.size(LIGHT, "lost")).toBe(0);
    game.when("activate:all");
    expect([game.pile(LIGHT, "lost"), game.size(DARK, "lost")]).toEqual([["Blaster"], 2]);
  });

  test("finds an undercover spy's weapon", () => {
    const game = given(`${SEA} = Wuher, undercover Leia Organa + Blaster \n turn = dark activate`);
    expect(game.when("activate:all").pile(LIGHT, "lost")).toEqual(["Blaster"]);
  });

  test("in the Cantina does so at once, each time", () => {
    const game = given("Tatooine: Cantina = Wuher, Han Solo \n light hand = Blaster, R2-X2");
    game.when("deploy:blaster", "on:han-solo", "deploy:r2-x2-artoo-extoo", "to:tatooine-cantina");
    expect(game.pile(LIGHT, "lost")).toEqual(["R2-X2 (Artoo-Extoo)", "Blaster"]);
  });
});

test("Dr. Evazan makes a character who was just Disarmed lost", () => {
  const game = given(
    `${SEA} = Dr. Evazan + Blaster Rifle, Leia Organa + Blaster \n dark hand = Disarmed \n turn = dark control`,
  );
  expect(game.when("play:disarmed:a", "use:dr-evazan").where("leia-organa")).toBeUndefined();
});

test("a lightsaber that a droid only carries does not hold Ponda Baba back", () => {
  const game = given(
    `${SEA} = Ponda Baba, Dr. Evazan, RA-7, Obi-Wan Kenobi + Obi-Wan's Lightsaber \n light hand = 1`,
  );
  game.when("transfer:obi-wans-lightsaber", "on:ra-7-aray-seven", "end-deploy", "battle:tatooine-dune-sea");
  expect(game.value("ponda-baba", "power")).toBe(5);
});

test.each([
  ["Gold 1 + Proton Torpedoes", "proton-torpedoes"],
  ["Han Solo + Blaster ++ Merc Sunlet", "blaster"],
])("the Tonnika Sisters can only destroy what they cannot steal: %s", (cards, weapon) => {
  const game = given(
    `Tatooine: Docking Bay 94 = Tonnika Sisters, ${cards} \n dark reserve = 2 \n turn = dark control`,
  );
  game.when("use:tonnika-sisters", "choose:1");
  expect([game.where(weapon), game.pile(LIGHT, "lost")]).toEqual([
    undefined,
    expect.arrayContaining([game.table.name(weapon)]),
  ]);
});

test("Garindan calls Imperials while he is undercover", () => {
  const costs = costsIn("Tatooine: Cantina = undercover Garindan, Leia Organa", "dark", "DS-61-2");
  expect(costs).toEqual({ "to:tatooine-cantina": 1 });
});

test.each(["undercover Tonnika Sisters, Leia Organa", "Tonnika Sisters, undercover Leia Organa"])(
  "the Tonnika Sisters steal a weapon, whichever side is undercover: %s",
  (cards) => {
    const game = given(`${SEA} = ${cards} + Blaster \n dark reserve = 2 \n turn = dark control`);
    expect(game.when("use:tonnika-sisters", "choose:1", "choose:1").where("blaster")).toBe("tonnika-sisters");
  },
);

test("Kitik Keed'kak is not shuttled in an enclosed vehicle", () => {
  const isFerried = (title) => {
    const game = given(
      `Tatooine = Devastator \n ${SEA} = Incom T-16 Skyhopper, ${title} \n turn = dark move`,
    );
    game.apply([
      { type: "CardStolen", seat: DARK, ref: "incom-t-16-skyhopper", to: { at: "tatooine-dune-sea" } },
    ]);
    return game.placesOf(`move:${game.card(title).slug}`).some((id) => id.startsWith("ferry:"));
  };
  expect(["Myo", "Kitik Keed'kak"].map(isFerried)).toEqual([true, false]);
});
