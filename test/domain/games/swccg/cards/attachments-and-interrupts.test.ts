import { describe, expect, test } from "vitest";
import { DARK, LIGHT, given } from "../given.ts";

const SITE = "Tatooine: Mos Eisley";
const AT = "tatooine-mos-eisley";
const SEAT = { light: LIGHT, dark: DARK };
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

describe("interrupts", () => {
  test("A Few Maneuvers and Dark Maneuvers boost a piloted starfighter until the turn ends", () => {
    const table = "Bespin = X-wing, Red 3, Corellian Corvette, TIE Fighter, TIE Scout";
    const light = given(`${table} \n light hand = A Few Maneuvers`).when("play:a-few-maneuvers");
    expect(light.ids).toEqual(["on:x-wing", "on:tie-scout"]);
    expect(light.when("on:x-wing").values("x-wing", "power", "maneuver", "hyperspeed")).toEqual([3, 6, 7]);
    expect(light.until("dark", "activate").value("x-wing", "maneuver")).toBe(4);
    const dark = given(`${table} \n dark hand = Dark Maneuvers, Dark Maneuvers \n turn = dark deploy`).when(
      "play:dark-maneuvers",
      "on:tie-fighter",
      "play:dark-maneuvers",
      "on:tie-scout",
    );
    expect(
      ["tie-fighter", "tie-scout"].map((ship) => dark.values(ship, "power", "maneuver", "hyperspeed")),
    ).toEqual([
      [2, 5, 0],
      [2, 3, 7],
    ]);
  });

  test("both also answer a draw aimed at the ship, before the comparison", () => {
    const field = given(
      `Bespin = Y-wing \n Asteroid Field = X-wing \n light hand = A Few Maneuvers \n dark reserve = 6 \n turn = light control`,
    );
    expect(field.when("play:a-few-maneuvers").where("x-wing")).toBe("asteroid-field");
    const shot = given(
      `Bespin = X-wing + Proton Torpedoes, TIE Fighter \n dark hand = Dark Maneuvers \n light reserve = 4 \n turn = light battle`,
    );
    expect(
      shot.when("battle:bespin", "fire:proton-torpedoes", "play:dark-maneuvers").last("ShotResolved"),
    ).toMatchObject({ defense: 5, hit: false });
  });

  test.each([
    ["light", "Rebel Barrier", "Han Solo", "dark", "Jabba"],
    ["dark", "Imperial Barrier", "Jabba", "light", "Leia Organa"],
  ])(
    "%s %s keeps a card just deployed from battling or moving this turn",
    (side, barrier, own, other, deployed) => {
      const game = given(
        `${SITE} = ${own} \n Tatooine: Dune Sea \n ${side} hand = ${barrier} \n ${other} hand = ${deployed} \n turn = ${other} deploy`,
      );
      game.when(game.ids[0], `to:${AT}`, `play:${game.card(barrier).slug}`);
      expect([game.size(SEAT[side], "force"), game.asked]).toEqual([9, `${other} draw`]);
      expect(game.until(side, "battle").ids).toContain(`battle:${AT}`);
    },
  );

  test("It Could Be Worse trades Force used for Force lost, in a drain or a battle", () => {
    const drain = given(
      `Tatooine: Cantina = Jabba \n light hand = It Could Be Worse \n turn = dark control`,
    ).when("drain:tatooine-cantina", "play:it-could-be-worse");
    expect(drain.ids).toEqual(["reduce:1", "reduce:2"]);
    expect([
      drain.when("reduce:1", "lose:reserve").size(LIGHT, "lost"),
      drain.size(LIGHT, "force"),
      drain.decision.seat,
    ]).toEqual([1, 9, DARK]);
    const battle = given(
      `${SITE} = Gamorrean Guard, Rebel Pilot \n light hand = It Could Be Worse \n turn = dark battle`,
    );
    expect(
      battle.when(`battle:${AT}`, "play:it-could-be-worse", "reduce:3").state.battle.debts[LIGHT].damage,
    ).toBe(1);
  });

  test.each([
    ["Warrior's Courage", `${SITE} = Rebel Trooper, Jabba`, "dark", [1]],
    ["Warrior's Courage", `${SITE} = Leia Organa, Jabba`, "dark", [1, 2]],
    ["Warrior's Courage", `${SITE} = Leia Organa, CZ-3, Jabba`, "dark", []],
    ["Warrior's Courage", `${SITE} = Rebel Pilot, Jabba`, "dark", []],
    ["Warrior's Courage", `${SITE} = Leia Organa, Jabba`, "light", []],
    ["Warrior's Courage", "Bespin = Red 3 + Han Solo, TIE Fighter", "dark", []],
    ["Lone Pilot", "Bespin = TIE Fighter, X-wing", "light", [1]],
    ["Lone Pilot", "Bespin = Black 2 + Admiral Motti, X-wing", "light", [1, 2]],
    ["Lone Pilot", "Bespin = TIE Scout + Admiral Motti, X-wing", "light", []],
    ["Lone Pilot", "Bespin = TIE Fighter, X-wing", "dark", []],
    ["Lone Pilot", `${SITE} = Admiral Motti, Leia Organa`, "light", []],
  ])("%s at %s, %s attacking, adds %j", (title, table, attacker, expected) => {
    const { side, slug } = given("").card(title);
    const added = ["a", "b"].flatMap((mode) => {
      const game = given(`${table} \n ${side} hand = ${title} \n turn = ${attacker} battle`);
      if (!game.when(game.ids[0]).ids.includes(`play:${slug}:${mode}`)) return [];
      return [game.when(`play:${slug}:${mode}`, "draw-destiny").all("DestinyDrawn").length];
    });
    expect(added).toEqual(expected);
  });

  test.each([
    ["light", "Rebel Reinforcements", "Jabba", ["Rebel Trooper", "Y-wing", "Han Solo"], "Leia Organa"],
    ["dark", "Imperial Reinforcements", "Han Solo", ["Stormtrooper", "Black 2", "TIE Scout"], "Jabba"],
  ])(
    "%s %s, when outnumbered, retrieves up to a destiny's worth",
    (side, title, foe, [trooper, ship, other], friend) => {
      const scene = (cards) =>
        given(
          `${SITE} = ${cards} \n ${side} hand = ${title} \n ${side} reserve = 2 \n ${side} lost = ${other}, ${trooper}, ${ship}, ${trooper} \n turn = ${side} deploy`,
        );
      const game = scene(foe);
      const ids = [trooper, ship].map((card) => `retrieve:${game.card(card).slug}`);
      expect(game.when(game.ids[0]).ids).toEqual([...ids.toSorted(), "done"]);
      expect([game.when(...ids).pile(SEAT[side], "lost"), game.size(SEAT[side], "force")]).toEqual([
        [title, other, trooper],
        9,
      ]);
      expect(game.pile(SEAT[side], "used").slice(0, 2)).toEqual([ship, trooper]);
      expect(scene(`${foe}, ${friend}`).asked).toBe(`${side} battle`);
    },
  );

  test("Don't Underestimate Our Chances triples the damage of whoever loses, once", () => {
    const damage = (cards) => {
      const game = given(
        `${SITE} = ${cards} \n light hand = Don't Underestimate Our Chances, Don't Underestimate Our Chances \n turn = dark battle`,
      );
      game.when(
        `battle:${AT}`,
        "play:dont-underestimate-our-chances:a",
        "play:dont-underestimate-our-chances:a",
      );
      return game.last("BattleDecided").debts.map((debt) => debt.damage);
    };
    expect([damage("Leia Organa, Stormtrooper"), damage("Rebel Trooper, Jabba")]).toEqual([
      [0, 6],
      [3, 0],
    ]);
  });

  test("Ommni Box shuffles a chosen pile of either player", () => {
    const cards = ["Blaster", "X-wing", "Y-wing", "Red 3", "Han Solo", "Chewbacca"];
    const game = given(
      `light lost = ${cards.join(", ")} \n light used = Blaster \n dark hand = Ommni Box \n turn = dark deploy`,
    ).when("play:ommni-box");
    expect(game.ids).toEqual([
      "shuffle:own:reserve",
      "shuffle:opponent:reserve",
      "shuffle:opponent:used",
      "shuffle:opponent:lost",
    ]);
    const shuffled = game.when("shuffle:opponent:lost").pile(LIGHT, "lost");
    expect(shuffled).not.toEqual(cards);
    expect(shuffled.toSorted()).toEqual(cards.toSorted());
  });

  test("Set For Stun returns a character and its cards to their owners' hands if destiny beats its ability", () => {
    const stun = (target, destiny) =>
      given(
        `${SITE} = ${target} \n dark hand = Set For Stun \n dark reserve = ${destiny} \n turn = dark deploy`,
      ).when("play:set-for-stun");
    expect(stun("Han Solo", 3).where("han-solo")).toBe(AT);
    const game = stun("R2-X2 + Droid Sensorscope + dark Restraining Bolt", 1);
    expect([game.pile(LIGHT, "hand"), game.pile(DARK, "hand"), game.size(DARK, "force")]).toEqual([
      ["R2-X2 (Artoo-Extoo)", "Droid Sensorscope"],
      ["Restraining Bolt"],
      8,
    ]);
  });
});
