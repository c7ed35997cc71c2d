import { describe, expect, test } from "vitest";
import { owed } from "../cards/holding.ts";
import { DARK, given, LIGHT } from "../given.ts";

const TRENCH = "death-star-trench";
const ARMED = "X-wing + Proton Torpedoes";

/** Light's move phase, in which the two draws would come to 10. */
function approach(ships, more = "", trench = "") {
  return given(
    `Death Star = ${ships} \n Death Star: Trench = Attack Run${trench} \n light reserve = 5, 5 \n ${more} \n turn = light move`,
  );
}

const run = (...position) => approach(...position).when("use:attack-run");
const total = (game) => game.last("ContestDecided").total;
const left = (game) => game.all("CardLeft").map(({ ref }) => ref);

describe("the trench", () => {
  test("needs the Death Star, and takes Attack Run, Maneuver Check and a Turbolaser Battery but nothing else", () => {
    expect(
      ["", "Death Star"].map((system) =>
        given(`${system} \n light hand = Death Star: Trench`).ids.includes("deploy:death-star-trench"),
      ),
    ).toEqual([false, true]);
    const takes = (side, card) => {
      const game = given(
        `Death Star \n Death Star: Trench \n ${side} hand = ${card} \n turn = ${side} deploy`,
      );
      return game.placesOf(`deploy:${game.card(card).slug}`).some((id) => id.endsWith(TRENCH));
    };
    expect([
      takes("light", "Attack Run"),
      takes("dark", "Maneuver Check"),
      takes("dark", "Turbolaser Battery"),
    ]).toEqual([true, true, true]);
    expect([
      takes("dark", "Stormtrooper"),
      takes("light", "Leia Organa"),
      takes("dark", "TIE Fighter"),
      takes("light", "Revolution"),
      takes("dark", "Lift Tube"),
    ]).toEqual([false, false, false, false, false]);
  });

  test.each([
    ["dark", "stormtrooper"],
    ["dark", "general-tagge"],
    ["light", "x-wing"],
  ])("is not reached by %s's %s in an ordinary move", (side, ref) => {
    const game = given(
      `Death Star = X-wing, Devastator + General Tagge \n Death Star: Docking Bay 327 = Stormtrooper \n Death Star: Trench \n turn = ${side} move`,
    );
    const places = game.placesOf(`move:${ref}`);
    expect([places.length > 0, places.includes(`to:${TRENCH}`)]).toEqual([true, false]);
  });
});

describe("an Attack Run", () => {
  test("needs a piloted starfighter at the Death Star with Proton Torpedoes and its move, and a Reserve Deck", () => {
    const moved = approach("", `Alderaan = ${ARMED}`).when("move:x-wing", "to:death-star");
    const games = [
      approach(ARMED),
      approach("X-wing"),
      approach("Red 3 + Proton Torpedoes"),
      approach(ARMED, "light reserve size = 0"),
      moved,
    ];
    expect(games.map(({ ids }) => ids.includes("use:attack-run"))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  test("is free, is made once a turn, and brings the ships back with their move used", () => {
    const game = run(`${ARMED}, Y-wing + Proton Torpedoes`, "Alderaan").when("add:x-wing", "done");
    expect([game.where("x-wing"), game.size(LIGHT, "force"), game.ids]).toEqual([
      "death-star",
      10,
      ["move:y-wing", "end-move"],
    ]);
  });

  test("takes up to three starfighters, and then up to three TIEs, of which a squadron is three", () => {
    const game = run(
      `${ARMED}, Y-wing, Y-wing, Y-wing, Corellian Corvette, TIE Fighter, TIE Scout, TIE Assault Squadron, Devastator`,
    );
    expect(game.ids).toEqual(["add:y-wing", "add:y-wing:2", "add:y-wing:3", "done"]);
    expect(game.when("add:y-wing", "add:y-wing:2").ids).toEqual([
      "add:tie-fighter",
      "add:tie-scout",
      "add:tie-assault-squadron",
      "done",
    ]);
    expect(game.when("add:tie-fighter").ids).toEqual(["add:tie-scout", "done"]);
    expect([game.value("x-wing", "maneuver"), game.value("tie-fighter", "maneuver")]).toEqual([2, 3]);
  });

  test.each([
    ["the pilot's ability", ARMED, "", 11],
    ["the best pilot's, and no passenger's", "Y-wing + Proton Torpedoes + Dutch", "", 12],
    ["3 for a Targeting Computer", `${ARMED} + Targeting Computer`, "", 13],
    [
      "3 for a Targeting Computer, even with a better pilot",
      "Red 3 + Luke Skywalker + Proton Torpedoes + Targeting Computer",
      "",
      13,
    ],
    ["1 for Red 5", "Red 5 + Luke Skywalker + Proton Torpedoes", "", 15],
    ["1 for Tiree in Gold 2", "Gold 2 + Tiree + passenger Obi-Wan Kenobi + Proton Torpedoes", "", 13],
    ["nothing for Tiree in another ship", "Gold 1 + Tiree + Proton Torpedoes", "", 12],
    [
      "each site of Yavin 4",
      ARMED,
      "Yavin 4 \n Yavin 4: Jungle \n Yavin 4: Docking Bay \n Tatooine: Cantina",
      13,
    ],
    [
      "each Rebel Tech at the war room",
      ARMED,
      "Yavin 4: Massassi War Room = Rebel Tech, Rebel Tech \n Death Star: War Room = Rebel Tech",
      14,
    ],
    ["the Briefing Room with a leader", ARMED, "Yavin 4: Briefing Room = Dutch", 13],
    ["nothing more for the Briefing Room without one", ARMED, "Yavin 4: Briefing Room = Pops", 12],
    ["-1 for the Briefing Room in Dark's control", ARMED, "Yavin 4: Briefing Room = Stormtrooper", 11],
  ])("adds %s", (_, ship, more, expected) => {
    expect(total(run(ship, more))).toBe(expected);
  });

  test("counts Tiree as a wingman but not outside the trench, and Red 5 only as the leader", () => {
    const scene = () => run(`${ARMED}, Gold 2 + Tiree, Red 5 + Luke Skywalker`);
    expect([total(scene().when("add:gold-2", "add:red-5")), total(scene().when("done"))]).toEqual([12, 11]);
  });

  test("takes off the best ability among the pilots of the TIEs that followed", () => {
    const scene = () => run(`${ARMED}, TIE Fighter, Vader's Custom TIE + Darth Vader`);
    expect([
      total(scene().when("done")),
      total(scene().when("add:tie-fighter", "done")),
      total(scene().when("add:tie-fighter", "add:vaders-custom-tie")),
    ]).toEqual([11, 10, 5]);
  });

  test("is fired on by the weapons in the trench, for free, at the wingmen first, and what is hit is lost at once", () => {
    const game = run(
      `Turbolaser Battery, ${ARMED}, Y-wing, TIE Fighter + Enhanced TIE Laser Cannon, TIE Scout + Enhanced TIE Laser Cannon`,
      "dark reserve = 4, 4, 3",
      ", Turbolaser Battery",
    ).when("add:y-wing", "add:tie-fighter", "done");
    expect([game.asked, game.ids]).toEqual([
      "dark weapons",
      ["fire:enhanced-tie-laser-cannon", "fire:turbolaser-battery:2", "pass"],
    ]);
    expect(left(game.when("fire:turbolaser-battery:2"))).toEqual(["y-wing"]);
    game.when("fire:enhanced-tie-laser-cannon");
    expect([
      game.pile(LIGHT, "lost"),
      total(game),
      game.where("tie-fighter"),
      game.size(DARK, "force"),
    ]).toEqual([["X-wing", "Proton Torpedoes", "Y-wing"], null, "death-star", 10]);
  });

  test("lets Gold 2 take a hit in another's place", () => {
    const game = run(`${ARMED}, Y-wing, Gold 2 + Pops`, "dark reserve = 4, 4", ", Turbolaser Battery").when(
      "add:y-wing",
      "add:gold-2",
      "fire:turbolaser-battery",
      "at:y-wing",
      "use:gold-2",
    );
    expect([left(game), game.where("y-wing"), total(game)]).toEqual([["pops", "gold-2"], "death-star", 11]);
  });

  test("lets a ship be helped after a draw against it", () => {
    const game = run(
      ARMED,
      "dark reserve = 4, 4 \n light hand = A Few Maneuvers",
      ", Turbolaser Battery",
    ).when("fire:turbolaser-battery", "pass", "play:a-few-maneuvers");
    expect([game.last("ShotResolved").hit, total(game)]).toEqual([false, 11]);
  });

  test.each([
    [3, "death-star"],
    [2, undefined],
  ])(
    "ends in a Maneuver Check at the trench's maneuver: a draw of %i leaves an X-wing at %s",
    (draw, where) => {
      const game = run(`${ARMED}, TIE Fighter`, `light reserve = 5, 5, ${draw}`, ", Maneuver Check").when(
        "add:tie-fighter",
      );
      expect([total(game), game.where("x-wing"), game.all("DestinyDrawn").length]).toEqual([10, where, 3]);
    },
  );

  test.each([
    [5, "death-star"],
    [4, undefined],
  ])(
    "takes no maneuver below 0 in a Maneuver Check: a draw of %i leaves an ionized X-wing at %s",
    (draw, where) => {
      const game = run(`${ARMED}, TIE Fighter`, `light reserve = 5, 5, ${draw}`, ", Maneuver Check");
      game
        .apply([{ type: "CardAfflicted", seat: 0, ref: "x-wing", what: "ionized" }])
        .when("add:tie-fighter");
      expect(game.where("x-wing")).toBe(where);
    },
  );

  test("makes your Proton Torpedoes immune to Overload", () => {
    const offered = (trench) =>
      given(
        `Death Star = ${ARMED} \n Death Star: Trench = ${trench} \n dark hand = Overload \n turn = dark deploy`,
      ).ids.includes("play:overload");
    expect([offered(""), offered("Attack Run")]).toEqual([true, false]);
  });
});

describe("I'm On The Leader", () => {
  const chased = (draw, wingman = "Y-wing", more = "") =>
    run(
      `${ARMED}, ${wingman}, TIE Fighter`,
      `dark hand = I'm On The Leader \n dark reserve = ${draw} \n ${more}`,
    );
  const shootLeader = ["play:im-on-the-leader:a", "on:x-wing"];

  test.each([
    [2, undefined, null],
    [1, "death-star", 10],
  ])("adds each TIE to a draw of %i against the leader's maneuver", (draw, where, expected) => {
    const game = chased(draw).when("add:y-wing", "add:tie-fighter", ...shootLeader);
    expect([game.where("x-wing"), total(game)]).toEqual([where, expected]);
  });

  test.each([
    ["TIE Fighter", "death-star"],
    ["TIE Assault Squadron", undefined],
  ])("counts a squadron as three TIEs: with %s a draw of 1 leaves the leader at %s", (ties, where) => {
    const game = run(`${ARMED}, ${ties}`, "dark hand = I'm On The Leader \n dark reserve = 1");
    game.when(`add:${game.card(ties).slug}`, "play:im-on-the-leader:a");
    expect(game.where("x-wing")).toBe(where);
  });

  test("leaves the lead to a wingman who has torpedoes", () => {
    const game = chased(2, "Red 5 + Luke Skywalker + Proton Torpedoes").when(
      "add:x-wing",
      "add:red-5",
      "add:tie-fighter",
      "pick:x-wing",
      ...shootLeader,
    );
    expect([game.where("x-wing"), total(game)]).toEqual([undefined, 14]);
  });

  test("is cancelled by You're All Clear Kid!, which Sense cannot stop", () => {
    const game = chased(
      5,
      "Y-wing",
      "light hand = You're All Clear Kid \n dark hand = Sense \n Tatooine: Cantina = Darth Vader",
    ).when("add:y-wing", "done", ...shootLeader, "play:youre-all-clear-kid:a");
    expect([game.pile(DARK, "lost"), total(game)]).toEqual([["I'm On The Leader"], 11]);
  });
});

test.each([
  ["Red 5 + Luke Skywalker", 16],
  ["Red 3 + Biggs Darklighter", 13],
  ["Red 3 + Luke Skywalker", 14],
  ["Red Leader In Red 1", 13],
  ["X-wing", 12],
  ["Gold 1 + Pops + passenger Dutch", 13],
])(
  "You're All Clear Kid! drives a TIE off for 1 Force, and adds 1 for a matching pilot: %s makes %i",
  (ship, expected) => {
    const game = run(
      `${ship} + Proton Torpedoes, Vader's Custom TIE + Darth Vader`,
      "light hand = You're All Clear Kid",
    ).when("add:vaders-custom-tie", "play:youre-all-clear-kid:b");
    expect([total(game), game.size(LIGHT, "force")]).toEqual([expected, 9]);
  },
);

describe("the Death Star blown away", () => {
  const attack = (more) =>
    run(
      "Superlaser, Red 5 + Luke Skywalker + Proton Torpedoes, Devastator",
      `Death Star: War Room = Darth Vader, Dutch \n Alderaan \n ${more}`,
    );

  test("takes more than 15", () => {
    expect([attack("").all("BlownAway").length, attack("Yavin 4: Jungle").all("BlownAway").length]).toEqual([
      0, 1,
    ]);
  });

  test("lets Evader save an Imperial who was on it", () => {
    const game = attack("Yavin 4: Jungle \n Death Star: Central Core = Chief Bast \n dark hand = Evader");
    expect(game.when("pass", "play:evader:c").pile(DARK, "used")).toEqual(["Chief Bast"]);
  });

  test("loses its sites and all on them, spares the ships, and costs Dark 2 Force for each of their icons", () => {
    const game = attack("Yavin 4: Jungle");
    expect(owed(game)).toEqual([[DARK, 12]]);
    expect([game.pile(DARK, "lost").toSorted(), game.pile(LIGHT, "lost").toSorted()]).toEqual([
      ["Darth Vader", "Death Star: War Room", "Superlaser"],
      ["Attack Run", "Death Star: Trench", "Dutch"],
    ]);
    expect([game.where("red-5"), game.where("devastator")]).toEqual(["death-star", "death-star"]);
  });

  test("gives no Force, does not move, and takes no new site or Superlaser", () => {
    const game = attack(
      "Yavin 4: Jungle \n dark hand = Death Star: Central Core, Superlaser, Death Star, Stormtrooper",
    ).until("dark", "activate");
    expect(game.ids).toEqual(["activate:all", "activate:0"]);
    expect(game.until("dark", "deploy").ids).toEqual(["deploy:stormtrooper", "end-deploy"]);
    expect(game.until("dark", "move").ids).toEqual(["move:devastator", "end-move"]);
  });
});

describe("Commence Primary Ignition", () => {
  const PLAY = "play:commence-primary-ignition";
  const STATION = "Death Star: War Room \n Death Star: Central Core \n Death Star: Docking Bay 327";

  /** The Death Star orbits the planet in Dark's control phase, and the draw would be 6. */
  function orbiting(planet, more = "", weapon = "Superlaser") {
    const game = given(
      `Death Star = ${weapon} \n ${planet} \n ${STATION} \n dark hand = Commence Primary Ignition \n dark reserve = 6 \n Kessel = TIE Fighter \n ${more} \n turn = dark control`,
    );
    const { slug, parsec } = game.card(planet.split(" =")[0]);
    return game.apply([{ type: "SystemMoved", seat: DARK, ref: "death-star", parsec, orbits: slug }]);
  }

  test("needs the Superlaser, an orbit, a Reserve Deck and 1 Force for each of the planet's sites", () => {
    const adrift = given(
      "Death Star = Superlaser \n Alderaan \n dark hand = Commence Primary Ignition \n turn = dark control",
    );
    const sites = "Tatooine: Cantina \n Tatooine: Dune Sea";
    const games = [
      orbiting("Tatooine", `${sites} \n dark force = 2`),
      orbiting("Tatooine", `${sites} \n dark force = 1`),
      orbiting("Alderaan", "", ""),
      orbiting("Alderaan", "dark reserve size = 0"),
      adrift,
    ];
    expect(games.map(({ ids }) => ids.includes(PLAY))).toEqual([true, false, false, false, false]);
    expect(games[0].when(PLAY).size(DARK, "force")).toBe(0);
  });

  test.each([
    ["each Death Star site", "", 9],
    ["the trench as a site", "Death Star: Trench", 10],
    ["no site where Light has presence", "Death Star: Level 4 Military Corridor = Dutch, Stormtrooper", 9],
    ["the planet's sites against it", "Tatooine: Cantina \n Tatooine: Dune Sea \n Yavin 4: Jungle", 7],
    [
      "a larger Rebel base against it instead",
      "Tatooine: Cantina \n Yavin 4: Jungle \n Yavin 4: Docking Bay",
      7,
    ],
    [
      "2 for each Death Star Gunner on the Death Star",
      "Death Star: Level 4 Military Corridor = Death Star Gunner, Death Star Gunner \n Cloud City: East Platform = Death Star Gunner",
      14,
    ],
    ["the Conference Room with a leader", "Death Star: Conference Room = General Tagge", 11],
    ["no more for the Conference Room without one", "Death Star: Conference Room = Stormtrooper", 10],
    ["-1 for the Conference Room in Light's control", "Death Star: Conference Room = Dutch", 8],
  ])("counts %s", (_, more, expected) => {
    expect(total(orbiting("Tatooine", more).when(PLAY))).toBe(expected);
  });

  test("at 8 or less is used, and a Death Star Gunner of Dark's choice is lost", () => {
    const game = orbiting(
      "Alderaan",
      "Cloud City: East Platform = Death Star Gunner, Death Star Gunner \n dark reserve = 5",
    ).when(PLAY, "pick:death-star-gunner:2");
    expect([game.all("BlownAway"), game.pile(DARK, "used")[0], left(game)]).toEqual([
      [],
      "Commence Primary Ignition",
      ["death-star-gunner:2"],
    ]);
  });

  test("above 8 is lost, and blows the planet away with its sites, but not the ships there", () => {
    const game = orbiting(
      "Tatooine = X-wing, Sunsdown",
      "Tatooine: Cantina = Han Solo, Myo + captive Dutch \n Death Star: Trench",
    ).when(PLAY);
    expect([game.pile(LIGHT, "lost").toSorted(), game.pile(DARK, "lost").toSorted()]).toEqual([
      ["Dutch", "Han Solo", "Tatooine: Cantina"],
      ["Commence Primary Ignition", "Myo", "Sunsdown"],
    ]);
    expect([game.where("x-wing"), owed(game), game.table.location("tatooine").isBlownAway]).toEqual([
      "tatooine",
      [],
      true,
    ]);
  });

  test("costs Light 2 Force for each of their icons at Yavin 4 and its sites", () => {
    expect(owed(orbiting("Yavin 4", "Yavin 4: Massassi Ruins \n Death Star: Trench").when(PLAY))).toEqual([
      [LIGHT, 8],
    ]);
  });

  test("leaves a planet that is not fired on again, covered or built on", () => {
    const game = orbiting(
      "Tatooine",
      "dark hand = Commence Primary Ignition, Tatooine, Tatooine: Cantina, Wuher",
    ).when(PLAY);
    expect(game.ids).not.toContain(PLAY);
    expect(game.until("dark", "deploy").ids).toEqual(["deploy:wuher", "end-deploy"]);
  });

  test("is no interrupt, so Sense does not answer it", () => {
    expect(
      orbiting("Alderaan", "light hand = Sense \n Cloud City: East Platform = Obi-Wan Kenobi")
        .when(PLAY)
        .all("BlownAway"),
    ).toHaveLength(1);
  });
});
