import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { finish, lost, OTHER, position, prices, SEA, SEAT } from "../playing.ts";

const SITE = "Tatooine: Mos Eisley";
const AT = "tatooine-mos-eisley";
const CROWD = `
  ${SITE} = Luke Skywalker, Leia Organa, Lando Calrissian, Rebel Pilot, R2-X2, CZ-3, Darth Vader, Stormtrooper, Tusken Raider, R2-Q2
  Tatooine = X-wing, Y-wing, Millennium Falcon + CZ-3, Corellian Corvette, TIE Fighter, Victory-Class Star Destroyer
  Tatooine: Docking Bay 94
  Bespin = Red 3, TIE Scout`;

describe("hosts", () => {
  const warriors = "luke-skywalker leia-organa lando-calrissian";
  const [r2, cz, q2, victory] = [
    "r2-x2-artoo-extoo",
    "cz-3-seezee-three",
    "r2-q2-artoo-kyootoo",
    "victory-class-star-destroyer",
  ];
  test.each([
    ["light", "Anakin's Lightsaber", "luke-skywalker"],
    ["light", "Han's Heavy Blaster Pistol", warriors],
    ["light", "Blaster", warriors],
    ["light", "Proton Torpedoes", "x-wing y-wing red-3"],
    ["light", "Quad Laser Cannon", "millennium-falcon corellian-corvette"],
    ["light", "Luke's Backpack", `${warriors} rebel-pilot ${r2} ${cz} ${cz}:2`],
    ["light", "Tatooine Utility Belt", `${warriors} rebel-pilot`],
    ["light", "Droid Sensorscope", r2],
    ["light", "Fusion Generator Supply Tanks", "x-wing y-wing millennium-falcon corellian-corvette"],
    [
      "light",
      "Special Modifications",
      `x-wing y-wing millennium-falcon corellian-corvette tie-fighter ${victory} red-3 tie-scout`,
    ],
    ["light", "Sai'torr Kal Fas", `${warriors} rebel-pilot`],
    ["dark", "Vader's Lightsaber", "darth-vader"],
    ["dark", "Blaster Rifle", "darth-vader stormtrooper"],
    ["dark", "Turbolaser Battery", victory],
    ["dark", "Enhanced TIE Laser Cannon", "tie-fighter tie-scout"],
    ["dark", "Comlink", `darth-vader stormtrooper tusken-raider ${q2}`],
    ["dark", "Stormtrooper Backpack", "stormtrooper"],
    ["dark", "Restraining Bolt", `${r2} ${cz} ${q2}`],
    ["dark", "Fusion Generator Supply Tanks", `tie-fighter ${victory}`],
    ["dark", "Ket Maliss", "darth-vader stormtrooper tusken-raider"],
    ["dark", "Baniss Keeg", "darth-vader stormtrooper tusken-raider"],
  ])("%s %s deploys on %s", (side, title, hosts) => {
    const game = given(`${CROWD} \n ${side} hand = ${title} \n turn = ${side} deploy`);
    expect(game.placesOf(`deploy:${game.card(title).slug}`)).toEqual(
      hosts.split(" ").map((host) => `on:${host}`),
    );
  });
});

describe("weapons", () => {
  test.each([
    ["Luke Skywalker", "Anakin's Lightsaber", "Jabba", 0, 8, 0],
    ["Han Solo", "Han's Heavy Blaster Pistol", "Jabba", 1, 5, 0],
    ["Leia Organa", "Han's Heavy Blaster Pistol", "Jabba", 1, 5, 5],
    ["Leia Organa", "Blaster", "Jabba", 1, 4, 5],
    ["Darth Vader", "Vader's Lightsaber", "Leia Organa", 0, 8, 0],
    ["Jabba", "Blaster Rifle", "Leia Organa", 2, 5, 6],
    ["X-wing", "Proton Torpedoes", "TIE Fighter", 1, 4, 2],
    ["Corellian Corvette", "Quad Laser Cannon", "TIE Fighter", 1, 5, 2],
    ["Corellian Corvette", "Quad Laser Cannon", "Victory-Class Star Destroyer", 1, 4, 5],
    ["Victory-Class Star Destroyer", "Turbolaser Battery", "Corellian Corvette", 2, 6, 8],
    ["Victory-Class Star Destroyer", "Turbolaser Battery", "Y-wing", 2, 3, 2],
    ["TIE Fighter", "Enhanced TIE Laser Cannon", "Y-wing", 1, 4, 2],
    ["TIE Fighter", "Enhanced TIE Laser Cannon", "Corellian Corvette", 1, 2, 8],
  ])(
    "%s fires %s at %s for %i: with draws of 4 the total is %i, and the forfeit then %i",
    (holder, weapon, target, cost, total, forfeit) => {
      const { side, type } = given("").card(holder);
      const game = given(
        `${type === "starship" ? "Bespin" : SITE} = ${holder} + ${weapon}, ${target} \n ${side} reserve = 4, 4 \n turn = ${side} battle`,
      );
      const fired = game.when(game.ids[0]).state;
      game.when(game.ids[0]);
      if (game.asked === "light respond") game.when("pass");
      const shot = game.last("ShotResolved");
      expect([shot.total, shot.hit]).toEqual([total, total > shot.defense]);
      expect(fired.players[SEAT[side]].force.length - game.size(SEAT[side], "force")).toBe(cost);
      const left = game.all("CardLeft").find(({ ref }) => ref === shot.target);
      expect(left ? left.forfeitedFor : game.value(shot.target, "forfeit")).toBe(forfeit);
    },
  );

  test("Han's Heavy Blaster Pistol costs Han 1", () => {
    expect(
      given(`${SITE} = Han Solo, Leia Organa \n light hand = Han's Heavy Blaster Pistol`).costsOf(
        "deploy:hans-heavy-blaster-pistol",
      ),
    ).toEqual({ "on:han-solo": 1, "on:leia-organa": 3 });
  });

  test.each([
    ["light", "Luke Skywalker", "Anakin's Lightsaber", "Y-wing"],
    ["dark", "Darth Vader", "Vader's Lightsaber", "TIE Scout"],
  ])(
    "for %s, %s with %s may add 1 to a drain where present, as his weapon's use",
    (side, holder, saber, ship) => {
      const drain = (cards) =>
        given(`Tatooine: Cantina = ${cards} \n turn = ${side} control`).when("drain:tatooine-cantina");
      const game = drain(`${holder} + ${saber}`);
      const { slug } = game.card(saber);
      expect(game.when(`use:${slug}`).last("ForceOwed").count).toBe(3);
      expect(game.table.piece(game.card(holder).slug).marks).toContain(`weapon:${slug}`);
      expect(drain(`${ship} + ${holder} ++ ${saber}`).last("ForceOwed").count).toBe(2);
    },
  );
});

describe("devices and effects", () => {
  test("Luke's Backpack lifts the limit on devices", () => {
    const game = given(
      `${SITE} = R2-X2 + Luke's Backpack + Droid Sensorscope + Droid Sensorscope \n turn = light control`,
    );
    expect(game.when("use:droid-sensorscope", "use:droid-sensorscope:2").all("CardsSeen")).toHaveLength(2);
  });

  test("Tatooine Utility Belt works on Tatooine", () => {
    expect(
      [SITE, "Yavin 4: Docking Bay"].map((site) =>
        given(`${site} = Han Solo + Tatooine Utility Belt`).values("han-solo", "power", "forfeit"),
      ),
    ).toEqual([
      [5, 8],
      [3, 6],
    ]);
  });

  test.each(["light", "dark"])(
    "Droid Sensorscope shows its owner Dark's top card in %s's control phase",
    (side) => {
      const game = given(
        `${SITE} = R2-X2 + Droid Sensorscope \n dark reserve = Jabba \n turn = ${side} control`,
      ).when("use:droid-sensorscope");
      expect([LIGHT, DARK].map((seat) => game.game.reveal(game.last("CardsSeen"), seat).cards)).toEqual([
        ["7_182"],
        undefined,
      ]);
      expect([game.size(LIGHT, "force"), game.asked]).toEqual([9, `${side} draw`]);
    },
  );

  test("Fusion Generator Supply Tanks add 1 to power, maneuver and hyperspeed", () => {
    const game = given(
      `Tatooine: Docking Bay 94 \n Tatooine = X-wing + Fusion Generator Supply Tanks, TIE Scout + dark Fusion Generator Supply Tanks`,
    );
    expect(
      ["x-wing", "tie-scout"].map((ship) => game.values(ship, "power", "maneuver", "hyperspeed")),
    ).toEqual([
      [4, 5, 6],
      [2, 2, 6],
    ]);
  });

  test("Special Modifications add 2 to armor or maneuver, whichever the ship has", () => {
    const values = (ship, ref) =>
      given(`Bespin = ${ship} + Special Modifications`).values(ref, "armor", "maneuver");
    expect([
      values("Corellian Corvette", "corellian-corvette"),
      values("TIE Fighter", "tie-fighter"),
    ]).toEqual([
      [6, 0],
      [0, 5],
    ]);
  });

  test.each([
    ["light", "Sai'torr Kal Fas", "Rebel Pilot", "Han Solo", "Blaster", [0, 4]],
    ["dark", "Ket Maliss", "Tusken Raider", "Jabba", "Blaster Rifle", [1, 3]],
  ])("%s %s makes a warrior, or a warrior stronger", (side, effect, novice, warrior, weapon, powers) => {
    const game = given(
      `${SITE} = ${novice} + ${effect}, ${warrior} + ${effect} \n ${side} hand = ${weapon} \n turn = ${side} deploy`,
    );
    const refs = [novice, warrior].map((title) => game.card(title).slug);
    expect(game.placesOf(game.ids[0])).toEqual(refs.map((ref) => `on:${ref}`));
    expect(refs.map((ref) => game.value(ref, "power"))).toEqual(powers);
  });

  test("Baniss Keeg makes a pilot who adds 2, or a pilot add 1 more", () => {
    const game = given(
      `Bespin = TIE Scout + Jabba ++ Baniss Keeg, Black 2 + Admiral Motti ++ Baniss Keeg \n turn = dark move`,
    ).when("move:jabba", "pilot:tie-scout");
    expect([game.value("tie-scout", "power"), game.value("black-2", "power")]).toEqual([3, 4]);
  });

  test("a second Baniss Keeg on that pilot adds nothing", () => {
    const game = given(
      `Bespin = TIE Scout + Jabba ++ Baniss Keeg \n dark hand = Baniss Keeg \n turn = dark deploy`,
    ).when("deploy:baniss-keeg", "on:jabba");
    expect(game.last("CardDeployed").card).toBe("1_209");
    game.until("dark", "move").when("move:jabba", "pilot:tie-scout");
    expect(game.value("tie-scout", "power")).toBe(3);
  });

  test.each([
    ["light", "Traffic Control", "Blaster", "X-wing"],
    ["dark", "Reactor Terminal", "Comlink", "Jabba"],
  ])(
    "%s %s stays on its side, and puts hand cards on the Used Pile in the control phase",
    (side, effect, first, second) => {
      const game = given(`${side} hand = ${effect}, ${first}, ${second}, ${second} \n turn = ${side} deploy`);
      const slug = (title) => game.card(title).slug;
      game.when(`deploy:${slug(effect)}`).until(side, "control");
      game.when(`use:${slug(effect)}`, `recycle:${slug(first)}`, `recycle:${slug(second)}`, "done");
      expect([game.pile(SEAT[side], "used"), game.pile(SEAT[side], "hand")]).toEqual([
        [second, first],
        [second],
      ]);
    },
  );

  test("Stormtrooper Backpack lifts both limits, and gives immunity at planet sites", () => {
    const game = given(
      `${SITE} = Stormtrooper + Stormtrooper Backpack + Blaster Rifle + Blaster Rifle, Leia Organa \n turn = dark battle`,
    );
    expect(game.when(`battle:${AT}`, "fire:blaster-rifle").ids).toContain("fire:blaster-rifle:2");
    const twoComlinks = (pack) => {
      const scene = given(
        `${SITE} = Stormtrooper + Comlink + Comlink ${pack}, Leia Organa \n dark hand = R2-Q2 \n turn = light battle`,
      );
      const piece = scene.table.piece("stormtrooper");
      scene.state = {
        ...scene.state,
        pieces: scene.state.pieces.with(0, { ...piece, marks: ["device:another"] }),
      };
      return scene.when(`battle:${AT}`).asked;
    };
    expect([twoComlinks("+ Stormtrooper Backpack"), twoComlinks("")]).toEqual([
      "dark respond",
      "dark damage",
    ]);
    expect(
      [SITE, "Cloud City: East Platform"].map((site) =>
        given(`${site} = Stormtrooper + Stormtrooper Backpack`).value("stormtrooper", "immunity"),
      ),
    ).toEqual([3, 0]);
  });

  test("Restraining Bolt stops a droid and its effects, and moves free to another", () => {
    const table = `${SITE} = CZ-3 + dark Restraining Bolt, R2-X2, Jabba \n Tatooine: Dune Sea \n light hand = Han Solo`;
    expect(given(`${table} \n turn = light move`).ids).toEqual(["move:r2-x2-artoo-extoo", "end-move"]);
    expect(given(`${table} \n turn = dark control`).when(`drain:${AT}`).asked).toBe("light lose-force");
    expect(given(`${table} \n turn = dark deploy`).costsOf("transfer:restraining-bolt")).toEqual({
      "on:r2-x2-artoo-extoo": 0,
    });
  });
});

test.each([
  ["dark", "Ket Maliss"],
  ["dark", "Baniss Keeg"],
  ["dark", "Swilla Corey"],
  ["light", "Sai'torr Kal Fas"],
  ["light", "Merc Sunlet"],
  ["light", "Solomahal"],
])("%s's %s is immune to Alter, unlike an Effect that is not", (side, title) => {
  const [host, plain] = side === "dark" ? ["Jabba", "Reactor Terminal"] : ["Han Solo", "Traffic Control"];
  const other = OTHER[side];
  const game = position(
    `${SEA} = ${host} + ${title}, Leia, Tarkin`,
    `${side} side = ${plain}`,
    `${other} hand = Alter`,
    `turn = ${other} deploy`,
  );
  expect(lost(finish(game.when("play:alter:b")), side)).toEqual([plain]);
});

test("Droid Sensorscope deploys on any R-unit", () => {
  expect(Object.keys(prices("light", "Droid Sensorscope", `${SEA} = R2-X2, R4-E1, CZ-3`))).toEqual([
    "on:r2-x2-artoo-extoo",
    "on:r4-e1-arfour-eeone",
  ]);
});

test("a Turbolaser Battery also deploys in the trench", () => {
  expect(
    prices("dark", "Turbolaser Battery", "Death Star", "Death Star: Trench", "Death Star: War Room"),
  ).toEqual({ "on:death-star": 3, "on:death-star-trench": 3 });
});
