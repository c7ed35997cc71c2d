import { describe, expect, test } from "vitest";
import { CORE, DARK, given, LIGHT } from "../given.ts";

const SEA = "tatooine-dune-sea";
const X34 = "lukes-x-34-landspeeder";
const SKYHOPPER = "incom-t-16-skyhopper";
const moving = (position, side = "light") => given(`${position} \n turn = ${side} move`, CORE);

describe("9.6: driving", () => {
  test("a vehicle deploys empty to an exterior site or a cargo bay", () => {
    const game = given(
      "Tatooine: Cantina \n Tatooine: Dune Sea \n Tatooine = Corellian Corvette, Y-wing \n light hand = Luke's X-34 Landspeeder",
    );
    expect(game.placesOf(`deploy:${X34}`)).toEqual([`to:${SEA}`, "cargo:corellian-corvette"]);
  });

  test.each([
    ["", [0, 0, 0]],
    [" + Rebel Trooper", [0, 0, 0]],
    [" + driver Rebel Trooper", [1, 5, 4]],
  ])("a landspeeder%s has power, maneuver and landspeed %j", (crew, values) => {
    const game = given(`Tatooine: Dune Sea = Luke's X-34 Landspeeder${crew}`);
    expect(game.values(X34, "power", "maneuver", "landspeed")).toEqual(values);
  });

  test.each([
    ["Rebel Trooper", true],
    ["R4-E1", true],
    ["C-3PO", true],
    ["R2-X2", false],
  ])("%s can drive: %s", (title, drives) => {
    const game = moving(`Tatooine: Dune Sea = Luke's X-34 Landspeeder, ${title}`);
    expect(game.costsOf(`move:${game.card(title).slug}`)).toEqual({
      ...(drives && { [`driver:${X34}`]: 0 }),
      [`passenger:${X34}`]: 0,
    });
  });

  test("it goes as far as its landspeed, over exterior sites, and its riders can then walk on", () => {
    const game = moving(
      "Tatooine: Cantina \n Tatooine: Docking Bay 94 \n Tatooine: Mos Eisley \n Tatooine: Dune Sea = Sandcrawler + driver Jawa + Leia Organa \n Tatooine: Jawa Camp \n Tatooine: Obi-Wan's Hut \n Tatooine: Jabba's Palace",
    );
    expect(game.placesOf("move:sandcrawler")).toEqual([
      "to:tatooine-docking-bay-94",
      "to:tatooine-mos-eisley",
      "to:tatooine-jawa-camp",
      "to:tatooine-obi-wans-hut",
    ]);
    game.when("move:sandcrawler", "to:tatooine-docking-bay-94");
    expect(game.ids).not.toContain("move:sandcrawler");
    game.when("move:leia-organa", "to:tatooine-docking-bay-94", "move:leia-organa", "to:tatooine-cantina");
    expect([game.where("leia-organa"), game.size(LIGHT, "force")]).toEqual(["tatooine-cantina", 8]);
  });

  test("it neither enters an interior nor moves without a driver", () => {
    const places = (crew) =>
      moving(`Tatooine: Cantina \n Tatooine: Mos Eisley = Sandcrawler${crew} \n Tatooine: Dune Sea`).placesOf(
        "move:sandcrawler",
      );
    expect([places(" + driver Jawa"), places(" + Jawa")]).toEqual([[`to:${SEA}`], []]);
  });
});

describe("9.6: in battle", () => {
  const battle = (cards, more = "") =>
    given(`Tatooine: Mos Eisley = ${cards} \n ${more} \n turn = dark battle`).when(
      "battle:tatooine-mos-eisley",
    );

  test.each([
    ["Luke's X-34 Landspeeder", 1 + 1 + 3],
    ["Sandcrawler", 3],
  ])("%s with a driver and a passenger has a total power of %i", (vehicle, power) => {
    expect(
      given(`Tatooine: Dune Sea = ${vehicle} + driver Rebel Trooper + Leia Organa`).power(LIGHT, SEA),
    ).toBe(power);
  });

  test.each([
    ["Luke's X-34 Landspeeder + driver Rebel Trooper + Leia Organa", true],
    ["Sandcrawler + driver Rebel Trooper + Leia Organa", false],
    ["Sandcrawler + driver Luke Skywalker", true],
  ])("%s draws battle destiny: %s", (cards, draws) => {
    expect(battle(`${cards}, Stormtrooper`).asked === "light battle-destiny").toBe(draws);
  });

  test("a blaster reaches the riders of an open vehicle, and only the hull of an enclosed one", () => {
    const game = battle(
      "Luke's X-34 Landspeeder + driver Rebel Trooper, Sandcrawler + driver Jawa, Stormtrooper + Blaster Rifle",
    ).when("fire:blaster-rifle");
    expect(game.decision.options.map(({ data }) => [data.ref, data.defense])).toEqual([
      [X34, 5],
      ["rebel-trooper", 1],
      ["sandcrawler", 3],
    ]);
  });

  test("nobody fires from inside", () => {
    const fires = (vehicle) =>
      battle(`Leia Organa, ${vehicle} + Stormtrooper ++ Blaster Rifle`).ids.includes("fire:blaster-rifle");
    expect([fires("Bantha"), fires("Ubrikkian 9000 Z001")]).toEqual([true, false]);
  });

  test("riders jump off a beast that is forfeited, and are lost with a landspeeder", () => {
    const beast = battle("Rogue Bantha + Rebel Trooper, Gamorrean Guard").when("forfeit:rogue-bantha");
    expect([beast.pile(LIGHT, "lost"), beast.where("rebel-trooper")]).toEqual([
      ["Rogue Bantha"],
      "tatooine-mos-eisley",
    ]);
    const speeder = battle("Luke's X-34 Landspeeder + driver Rebel Trooper, Gamorrean Guard").when(
      `forfeit:${X34}`,
    );
    expect(speeder.pile(LIGHT, "lost")).toEqual(["Luke's X-34 Landspeeder", "Rebel Trooper"]);
  });
});

describe("9.6: cargo, shuttles and transit", () => {
  test("a vehicle shuttles to a free bay with all aboard, and does nothing there", () => {
    const at = (bay) =>
      moving(
        `Tatooine = Corellian Corvette${bay} \n Tatooine: Dune Sea = Luke's X-34 Landspeeder + driver Leia Organa`,
      );
    expect(at(" + Rogue Bantha").placesOf(`move:${X34}`)).toEqual([]);
    const game = at("").when(`move:${X34}`, "cargo:corellian-corvette");
    expect([
      game.table.piece("leia-organa").at,
      game.size(LIGHT, "force"),
      game.power(LIGHT, "tatooine"),
    ]).toEqual(["tatooine", 9, 5]);
    expect(game.placesOf("move:leia-organa")).toContain("passenger:corellian-corvette");
    expect(game.placesOf(`move:${X34}`)).toEqual([]);
  });

  test("it shuttles down to exterior sites only", () => {
    const game = moving(
      "Tatooine = Corellian Corvette + Rogue Bantha \n Tatooine: Cantina \n Tatooine: Dune Sea",
    );
    expect(game.costsOf("move:rogue-bantha")).toEqual({ [`to:${SEA}`]: 1 });
  });

  test("a shuttle vehicle lifts so many characters for free, to a starfighter too, in place of its move", () => {
    const game = moving(
      "Tatooine = Corellian Corvette, Y-wing \n Tatooine: Mos Eisley \n Tatooine: Dune Sea = Incom T-16 Skyhopper, Leia Organa, Rebel Trooper",
    );
    expect(game.costsOf("move:leia-organa")).toMatchObject({
      "passenger:corellian-corvette": 1,
      "ferry:passenger:corellian-corvette": 0,
      "ferry:passenger:y-wing": 0,
    });
    expect(game.placesOf("move:leia-organa")).not.toContain("passenger:y-wing");
    game.when("move:leia-organa", "ferry:passenger:y-wing");
    expect([
      game.where("leia-organa"),
      game.size(LIGHT, "force"),
      game.placesOf(`move:${SKYHOPPER}`),
    ]).toEqual(["y-wing", 10, []]);
    expect(game.placesOf("move:rebel-trooper")).not.toContain("ferry:passenger:corellian-corvette");
  });

  test("it fetches a character down, unless it has moved", () => {
    const at = () =>
      moving(
        "Tatooine = Y-wing + Leia Organa \n Tatooine: Mos Eisley \n Tatooine: Dune Sea = Incom T-16 Skyhopper",
      );
    expect(at().costsOf("move:leia-organa")).toEqual({ [`ferry:to:${SEA}`]: 0 });
    expect(at().when(`move:${SKYHOPPER}`, "to:tatooine-mos-eisley").placesOf("move:leia-organa")).toEqual([]);
  });

  test("2.5: a shuttle vehicle deploys, flies and lands in the clouds, but never reaches the system", () => {
    const sky = (high, low, ground) =>
      `Bespin \n Clouds @ Bespin = ${high} \n Bespin: Cloud City = ${low} \n Cloud City: East Platform = ${ground}`;
    const places = (...cards) => moving(sky(...cards)).placesOf(`move:${SKYHOPPER}`);
    const title = "Incom T-16 Skyhopper";
    expect([places(title, "", ""), places("", title, ""), places("", "", title)]).toEqual([
      ["to:bespin-cloud-city"],
      ["to:clouds", "to:cloud-city-east-platform-docking-bay"],
      ["to:bespin-cloud-city"],
    ]);
    const game = given(`${sky("", "", "")} \n light hand = ${title}, Luke's T-16 Skyhopper, Rogue Bantha`);
    expect(
      [SKYHOPPER, "lukes-t-16-skyhopper", "rogue-bantha"].map(
        (slug) => game.placesOf(`deploy:${slug}`).length,
      ),
    ).toEqual([3, 1, 1]);
  });

  test("6.5: vehicles join a transit, to bays where they can stand, and one that moves free pays no fare", () => {
    const bays = (cards) =>
      moving(`Tatooine: Docking Bay 94 = ${cards} \n Yavin 4: Docking Bay \n Death Star: Docking Bay 327`);
    expect(bays("Sandcrawler").placesOf("move:sandcrawler")).toEqual(["transit:yavin-4-docking-bay"]);
    const cards = "Luke's X-34 Landspeeder + driver Luke Skywalker, Leia Organa";
    const left = (...ids) =>
      bays(cards)
        .when(`move:${X34}`, "transit:yavin-4-docking-bay", ...ids)
        .size(LIGHT, "force");
    expect([left("go"), left("add:leia-organa")]).toEqual([10, 9]);
  });
});

describe("9.7: a site inside a vehicle", () => {
  const BAY = "sandcrawler-loading-bay";
  const crawler = (outside, inside) =>
    `Tatooine: Mos Eisley \n Tatooine: Dune Sea = Sandcrawler + driver Jawa${outside} \n Sandcrawler: Loading Bay = ${inside}`;

  test("needs a Sandcrawler of one's own that has no site yet", () => {
    const deploys = (position) =>
      given(`${position} \n light hand = Sandcrawler: Loading Bay`).ids.includes(`deploy:${BAY}`);
    expect(
      ["Tatooine: Dune Sea = Sandcrawler", "Tatooine: Dune Sea = dark Sandcrawler", crawler("", "")].map(
        deploys,
      ),
    ).toEqual([true, false, false]);
  });

  test("its own side goes in and out for free, and the other for 1 Force", () => {
    const position = crawler(", Leia Organa, Stormtrooper", "Han Solo, Admiral Motti");
    const light = moving(position);
    expect([light.costsOf("move:leia-organa")[`to:${BAY}`], light.costsOf("move:jawa")[`to:${BAY}`]]).toEqual(
      [0, 0],
    );
    expect(light.costsOf("move:han-solo")).toEqual({ [`to:${SEA}`]: 0, "passenger:sandcrawler": 0 });
    const dark = moving(position, "dark");
    expect([dark.costsOf("move:stormtrooper")[`to:${BAY}`], dark.costsOf("move:admiral-motti")]).toEqual([
      1,
      { [`to:${SEA}`]: 1 },
    ]);
  });

  test("travels with the vehicle, and is adjacent to where that stands", () => {
    const game = moving(
      crawler("", "M-HYD 'Binary' Droid, Han Solo").replace("Eisley", "Eisley = Leia Organa"),
    );
    expect(game.value("leia-organa", "forfeit")).toBe(6);
    game.when("move:sandcrawler", "to:tatooine-mos-eisley");
    expect(game.value("leia-organa", "forfeit")).toBe(8);
    expect(game.placesOf("move:han-solo")).toContain("to:tatooine-mos-eisley");
  });

  test("is related to the planet, but is not one of its sites", () => {
    const game = given(`Tatooine = X-wing \n ${crawler("", "Rebel Trooper")} \n light hand = Jawa`);
    expect([game.power(LIGHT, SEA), game.power(LIGHT, BAY)]).toEqual([4, 1]);
    expect(game.placesOf("deploy:jawa")).not.toContain(`to:${BAY}`);
  });

  test("is lost with the vehicle, and so is everyone there", () => {
    const game = given(
      `${crawler(", Gamorrean Guard", "Han Solo, Stormtrooper")} \n turn = dark battle`,
    ).when(`battle:${SEA}`, "forfeit:sandcrawler");
    expect([game.pile(LIGHT, "lost").sort(), game.pile(DARK, "lost")]).toEqual([
      ["Han Solo", "Jawa", "Sandcrawler", "Sandcrawler: Loading Bay"],
      ["Stormtrooper"],
    ]);
  });
});

describe("Luke's Backpack", () => {
  const LOADED = "Rebel Trooper + Luke's Backpack ++ Kabe";

  test("carries Kabe or a Jawa, one at a time and in the open", () => {
    const game = moving(
      "Tatooine: Mos Eisley \n Tatooine: Dune Sea = Rebel Trooper + Luke's Backpack, Kabe, Jawa, Leia Organa",
    );
    const fits = () =>
      ["kabe", "jawa", "leia-organa"].map((ref) =>
        game.placesOf(`move:${ref}`).includes("passenger:lukes-backpack"),
      );
    expect(fits()).toEqual([true, true, false]);
    game.when("move:kabe", "passenger:lukes-backpack");
    expect(fits()).toEqual([false, false, false]);
    expect(
      game.when("move:rebel-trooper", "to:tatooine-mos-eisley").power(LIGHT, "tatooine-mos-eisley"),
    ).toBe(2);
  });

  test("its rider takes up a seat", () => {
    const game = moving(`Tatooine: Docking Bay 94 = ${LOADED}, Y-wing, Gold 1`);
    expect(game.placesOf("move:rebel-trooper")).toEqual(["passenger:gold-1"]);
    expect(
      moving("Tatooine: Docking Bay 94 = Kabe, Y-wing + Rebel Trooper ++ Luke's Backpack").placesOf(
        "move:kabe",
      ),
    ).toEqual([]);
  });

  test("cannot be handed to its rider, nor stolen from under her", () => {
    expect(given(`Tatooine: Dune Sea = ${LOADED}, Leia Organa`).placesOf("transfer:lukes-backpack")).toEqual([
      "on:leia-organa",
    ]);
    const raid = given(
      `Tatooine: Dune Sea = ${LOADED}, Tonnika Sisters \n dark reserve = 2 \n turn = dark control`,
    );
    raid.when("use:tonnika-sisters", "choose:2");
    expect([raid.all("CardStolen"), raid.pile(LIGHT, "lost")]).toEqual([[], ["Luke's Backpack"]]);
  });

  test.each([
    [`Tatooine: Dune Sea = ${LOADED}, Gamorrean Guard`, "rebel-trooper", SEA],
    [
      "Tatooine = Corellian Corvette + Rebel Trooper ++ Luke's Backpack +++ Kabe, Devastator",
      "rebel-trooper",
      "corellian-corvette",
    ],
    [
      "Tatooine = Corellian Corvette + Rebel Trooper ++ Luke's Backpack +++ Kabe, Devastator",
      "corellian-corvette",
      undefined,
    ],
  ])("with %s, a forfeit of %s leaves its rider at %s", (position, forfeited, where) => {
    const game = given(`${position} \n turn = dark battle`);
    expect(game.when(game.ids[0], `forfeit:${forfeited}`).where("kabe")).toBe(where);
  });
});

describe("squadrons", () => {
  const SQUADRON = "y-wing-assault-squadron";
  const forming = (ships) =>
    given(`Tatooine = ${ships} \n Kessel = Y-wing \n light hand = Y-wing Assault Squadron`);

  test("replace three ships of their model at one location, for free", () => {
    expect(forming("Y-wing, Y-wing, X-wing").placesOf(`deploy:${SQUADRON}`)).toEqual([]);
    const game = forming("Y-wing, Y-wing, Y-wing").when(`deploy:${SQUADRON}`, "to:tatooine");
    expect([game.pile(LIGHT, "used"), game.size(LIGHT, "force"), game.power(LIGHT, "tatooine")]).toEqual([
      ["Y-wing", "Y-wing", "Y-wing"],
      10,
      6,
    ]);
  });

  test("take over the crews and weapons of the three that their owner picks", () => {
    const game = forming("Y-wing + Leia Organa, Y-wing + Proton Torpedoes, Gold 1 + Dutch, Y-wing");
    game.when(`deploy:${SQUADRON}`, "to:tatooine", "pick:y-wing", "pick:y-wing:2", "pick:gold-1");
    expect(["leia-organa", "proton-torpedoes", "dutch", "y-wing:3"].map((ref) => game.where(ref))).toEqual([
      SQUADRON,
      SQUADRON,
      SQUADRON,
      "tatooine",
    ]);
  });

  test("fill three places in a cargo bay", () => {
    const boards = (cargo) =>
      moving(`Tatooine = Devastator${cargo}, TIE Assault Squadron`, "dark").placesOf(
        "move:tie-assault-squadron",
      );
    expect([boards(" + TIE Fighter"), boards(" + TIE Fighter + TIE Fighter")]).toEqual([
      ["cargo:devastator"],
      [],
    ]);
  });

  test("use three weapons a turn", () => {
    const game = given(
      `Tatooine = TIE Assault Squadron${" + Enhanced TIE Laser Cannon".repeat(4)}, Corellian Corvette \n turn = dark battle`,
    ).when("battle:tatooine");
    while (game.decision.kind === "weapons") game.when(game.ids[0]);
    expect(game.all("WeaponFired")).toHaveLength(3);
  });

  test("are never alone", () => {
    const plays = (ship) =>
      given(`Tatooine = ${ship}, X-wing \n dark hand = Lone Pilot \n turn = light battle`)
        .when("battle:tatooine")
        .ids.includes("play:lone-pilot:a");
    expect([plays("TIE Fighter"), plays("TIE Assault Squadron")]).toEqual([true, false]);
  });
});

describe("9.11: Tatooine: Bluffs", () => {
  const bluff = (title, there = "Stormtrooper") => {
    const game = given(`Tatooine: Bluffs = ${there} \n dark hand = ${title}, Kessel \n turn = dark deploy`);
    return game.when(`bluff:${game.card(title).slug}`);
  };

  test("Dark hides one card a turn there, which adds 1 to its drains", () => {
    const game = bluff("Jabba");
    expect(game.ids).not.toContain("bluff:kessel");
    expect(JSON.stringify(game.game.view(game.state, LIGHT))).not.toContain(game.card("Jabba").id);
    expect(game.until("dark", "control").decision.options[0].data.amount).toBe(1);
  });

  test("a called character deploys there for free", () => {
    const game = bluff("Jabba").when("end-deploy", "call:1", "deploy:jabba");
    expect([game.where("jabba"), game.size(DARK, "force"), game.all("ForceOwed")]).toEqual([
      "tatooine-bluffs",
      10,
      [],
    ]);
  });

  test.each([
    ["Blaster Rifle", "Stormtrooper"],
    ["Jabba", ""],
  ])("a called %s that cannot deploy is lost, with 2 Force", (title, there) => {
    const game = bluff(title, there).when("end-deploy", "call:1");
    expect([game.pile(DARK, "lost"), game.last("ForceOwed").count]).toEqual([[title], 2]);
  });

  test("Light never bluffs, even under Revolution", () => {
    const bluffs = (side) =>
      given(`Tatooine: Bluffs = Revolution \n ${side} hand = 1 \n turn = ${side} deploy`).ids.some((id) =>
        id.startsWith("bluff"),
      );
    expect([bluffs("light"), bluffs("dark")]).toEqual([false, true]);
  });
});

describe("fractions", () => {
  test("half a point of ability is no presence, and two halves are", () => {
    const drains = (cards) =>
      given(`Tatooine: Dune Sea = ${cards} \n turn = dark control`).ids.includes(`drain:${SEA}`);
    expect([drains("Bantha"), drains("Bantha, Bantha")]).toEqual([false, true]);
  });

  test("half a point of battle damage still takes a whole card", () => {
    const game = given("Tatooine: Mos Eisley = Han Solo, Greedo \n turn = light battle").when(
      "battle:tatooine-mos-eisley",
      "forfeit:greedo",
    );
    expect(game.state.battle.debts[DARK].damage).toBe(0.5);
    expect([game.when("lose:reserve").size(DARK, "lost"), game.state.battle]).toEqual([2, null]);
  });

  test("a fraction of destiny counts in power and attrition", () => {
    const game = given(
      "Tatooine: Mos Eisley = Luke Skywalker, Admiral Motti \n light reserve = Brainiac \n turn = light battle",
    );
    const { power, debts } = game.when("battle:tatooine-mos-eisley", "draw-destiny").last("BattleDecided");
    expect([power, debts[DARK]]).toEqual([[6.14, 3], { damage: 3.14, attrition: 3.14 }]);
  });
});

test("a rider who is driven off gets down and walks away", () => {
  const game = given(
    "Tatooine: Mos Eisley \n Tatooine: Dune Sea = Obi-Wan Kenobi, Bantha + Tusken Raider \n turn = light battle",
  );
  game.when("battle:tatooine-dune-sea", "use:obi-wan-kenobi", "to:tatooine-mos-eisley");
  expect([game.where("tusken-raider"), game.where("bantha")]).toEqual([
    "tatooine-mos-eisley",
    "tatooine-dune-sea",
  ]);
});

describe("7.3: riders in a react", () => {
  const BAY = "tatooine-docking-bay-94";
  const attacked = (neighbours, more = "") =>
    given(
      `Tatooine: Docking Bay 94 = Rebel Trooper, Stormtrooper \n Tatooine: Dune Sea = ${neighbours} \n turn = dark battle \n ${more}`,
      CORE,
    ).when(`battle:${BAY}`);
  const SPEEDER = "Luke's X-34 Landspeeder + driver Han Solo";

  test("a character boards before the vehicle sets out, and can get out when it arrives", () => {
    const game = attacked(`${SPEEDER}, Leia Organa`).when(`react:move:${X34}`);
    expect(game.ids).toEqual([`passenger:leia-organa:${X34}`, "go"]);
    game.when(`passenger:leia-organa:${X34}`);
    expect([game.where(X34), game.where("leia-organa"), game.asked]).toEqual([BAY, X34, "light riders"]);
    game.when("leave:leia-organa");
    expect(game.where("leia-organa")).toBe(BAY);
  });

  test("a cancelled react puts the vehicle back, and its new riders on the ground", () => {
    const game = attacked(`${SPEEDER}, Leia Organa, Vader`, "dark hand = Sense \n dark reserve = 0");
    game.when(`react:move:${X34}`, `passenger:leia-organa:${X34}`);
    game.when(game.ids.find((id) => id.startsWith("play:sense")));
    expect([game.where(X34), game.where("leia-organa"), game.where("han-solo")]).toEqual([SEA, SEA, X34]);
  });

  test("a character steps out to react, and can board when it arrives", () => {
    const game = given(
      "Tatooine: Docking Bay 94 = Rebel Trooper, Stormtrooper, Sandcrawler \n Tatooine: Dune Sea = SoroSuub V-35 Landspeeder + Shistavanen Wolfman \n turn = dark battle",
      CORE,
    ).when(`battle:${BAY}`, "react:move:shistavanen-wolfman");
    expect(game.where("shistavanen-wolfman")).toBe(BAY);
    game.when("driver:shistavanen-wolfman:sandcrawler");
    expect(game.where("shistavanen-wolfman")).toBe("sandcrawler");
  });
});
