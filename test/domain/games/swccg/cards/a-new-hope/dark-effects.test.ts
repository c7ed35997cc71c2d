import { describe, expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import {
  AT_SEA,
  capture,
  finish,
  fires,
  lost,
  OTHER,
  position,
  prices,
  reaches,
  SEA,
  SEAT,
  slug,
  take,
} from "../playing.ts";

test.each([
  ["light", "Logistical Delay", "dark", { "TIE Scout": 3, Devastator: 8 }],
  ["dark", "Astromech Shortage", "light", { "X-wing": 3, "Corellian Corvette": 5 }],
])("%s's %s costs 3, and %s then pays %j", (owner, title, side, costs) => {
  const game = given(
    `Tatooine \n ${owner} side = ${title} \n ${side} hand = ${Object.keys(costs).join(", ")} \n turn = ${side} deploy`,
  );
  const paid = Object.keys(costs).map(
    (ship) => game.costsOf(`deploy:${game.card(ship).slug}`)["to:tatooine"],
  );
  expect([game.card(title).deploy, ...paid]).toEqual([3, ...Object.values(costs)]);
});

const most = (game) => Math.max(...game.decision.options.map(({ data }) => data.count));

describe.each([
  ["dark", "Come With Me", "X-wing", "Dutch", "Tantive IV, Red 1 + Pops"],
  ["light", "Eject! Eject!", "TIE Fighter", "DS-61-2", "Devastator, Black 2 + DS-61-3"],
])("%s's %s", (side, title, ship, pilot, others) => {
  const other = OTHER[side];
  const ejects = (draw) => {
    const game = position(
      `Kessel = ${ship}`,
      `${SEA} = Han, Tarkin`,
      `${side} hand = ${title}`,
      `${other} hand = ${pilot}, Alter`,
      `${side} reserve = ${draw}`,
      `turn = ${side} deploy`,
    );
    return finish(game, `deploy:${slug(game, title)}`, `on:${slug(game, ship)}`);
  };

  test("costs 1, on a starfighter with a permanent pilot", () => {
    expect(Object.values(prices(side, title, `Kessel = ${ship}, ${others}`))).toEqual([1]);
  });

  test("on more than 2 removes the pilot and leaves a seat, and is immune to Alter", () => {
    const game = ejects(3).until(other, "deploy");
    const ref = slug(game, ship);
    expect([game.values(ref, "power", "ability"), game.ids.includes("play:alter:b")]).toEqual([
      [0, 0],
      false,
    ]);
    expect(game.placesOf(`deploy:${slug(game, pilot)}`)).toContain(`pilot:${ref}`);
  });

  test("is otherwise lost", () => {
    const game = ejects(2);
    expect([lost(game, side), game.value(slug(game, ship), "ability")]).toEqual([[title], 1]);
  });
});

describe("Dark Waters", () => {
  test("deploy on an exterior planet site or inside a vehicle", () => {
    const table = [
      `${SEA} = dark Sandcrawler`,
      "Sandcrawler: Droid Junkheap",
      "Tatooine: Cantina",
      "Death Star: Docking Bay 327",
    ];
    expect(prices("dark", "Dark Waters", ...table)).toEqual({
      [`on:${AT_SEA}`]: 0,
      "on:sandcrawler-droid-junkheap": 0,
    });
  });

  test("take 1 from Light's drains there, and not from Dark's", () => {
    const drain = (side, holder) =>
      position(`Tatooine: Docking Bay 94 = Dark Waters, ${holder}`, `turn = ${side} control`).decision
        .options[0].data.amount;
    expect([drain("light", "Han"), drain("dark", "Tarkin")]).toEqual([0, 1]);
  });

  test("are a home for a Dianoga, which makes them immune to Alter", () => {
    expect(prices("dark", "Dianoga", `${SEA} = Dark Waters`, "Yavin 4: Jungle")).toEqual({
      [`to:${AT_SEA}`]: 4,
    });
    const alters = (creature) =>
      position(`${SEA} = Dark Waters${creature}`, "Yavin 4: Jungle = Han", "light hand = Alter").ids.includes(
        "play:alter:b",
      );
    expect([alters(""), alters(", Dianoga")]).toEqual([true, false]);
  });
});

describe.each([
  ["dark", "Hyperwave Scan", "Scanning Crew", 13, ["Rebel Barrier", "Rebel Planners"], "X-wing"],
  [
    "light",
    "Scanner Techs",
    "Radar Scanner",
    14,
    ["Dathcha", "Stormtrooper", "Tusken Raider"],
    "TIE Fighter",
  ],
])("%s's %s", (side, title, scan, least, found, padding) => {
  const other = OTHER[side];
  const scans = (size, effect = title) => {
    const hand = [...found, "Sense", ...Array(size - found.length - 1).fill(padding)];
    const game = position(
      "Kessel = Tantive IV + Han",
      `${SEA} = Tarkin`,
      `${side} side = ${effect}`,
      `${side} hand = ${scan}`,
      `${other} hand = ${hand.join(", ")}`,
      `turn = ${side} deploy`,
    );
    return take(game, `play:${slug(game, scan)}`);
  };
  const gone = (size) => lost(finish(scans(size), side === "dark" ? "nothing-found" : "choose:2"), other);

  test(`makes ${scan} take more from a hand of ${least}`, () => {
    expect([gone(least), gone(least - 1)]).toEqual([found, []]);
  });

  test(`takes them before ${scan} can move them to the Used Pile`, () => {
    const prey = side === "dark" ? "Rebel Trooper" : "Tusken Raider";
    const game = position(
      "Kessel = Tantive IV",
      `${side} side = ${title}`,
      `${side} hand = ${scan}`,
      `${other} hand = ${[prey, ...Array(least - 1).fill(padding)].join(", ")}`,
      `turn = ${side} deploy`,
    );
    finish(game, `play:${slug(game, scan)}`);
    expect(lost(game.answer(game.ids[0]), other)).toEqual([prey]);
  });

  test(`makes ${scan} immune to Sense`, () => {
    expect([scans(least), scans(least, "")].map((game) => game.ids.includes("play:sense:b"))).toEqual([
      false,
      true,
    ]);
  });
});

describe("Imperial Justice", () => {
  const ROOM = "yavin-4-massassi-war-room";
  const lands = (...lines) =>
    finish(
      position(...lines, "dark hand = Imperial Justice", "light hand = Revolution", "turn = dark deploy"),
      "deploy:imperial-justice",
      `on:${ROOM}`,
    );

  test("makes a location immune to Revolution, and cancels one that is there", () => {
    const game = lands("Yavin 4: Massassi War Room = Revolution", SEA).until("light", "deploy");
    expect([lost(game, "light"), game.placesOf("deploy:revolution")]).toEqual([
      ["Revolution"],
      [`on:${AT_SEA}`],
    ]);
  });

  test("or stops all generation there, if Light generates at least 4 more", () => {
    const game = finish(lands("Yavin 4: Massassi War Room", "Yavin 4: Massassi Ruins"), "choose:2");
    expect(most(game.until("light", "activate"))).toBe(3);
    expect(game.when("activate:all").placesOf("deploy:revolution")).toContain(`on:${ROOM}`);
    expect(lands("Yavin 4: Massassi War Room", "Yavin 4: Briefing Room").asked).not.toBe("dark choose");
  });
});

describe("Krayt Dragon Bones", () => {
  const omen = (draw, ...ids) => {
    const table = [
      `${SEA} = Han Solo + Blaster, Darth Vader`,
      "dark side = Krayt Dragon Bones",
      "dark used = Myo",
      "dark lost = Wuher",
      "dark hand = Tarkin",
    ];
    return finish(fires("light", "Blaster", `${draw}`, ...table), ...ids);
  };
  const piles = (game) => ["hand", "reserve", "force", "used", "lost"].map((pile) => game.size(DARK, pile));

  test.each([
    [0, [], [2, 20, 10, 0, 1]],
    [1, ["lose:reserve"], [1, 19, 10, 1, 2]],
    [2, [], [1, 19, 11, 1, 1]],
    [3, [], [1, 20, 10, 1, 2]],
    [4, [], [1, 20, 10, 2, 0]],
    [5, ["deploy:tarkin"], [0, 20, 10, 1, 1]],
    [6, [], [1, 20, 10, 1, 1]],
  ])("answer Light's draw of %i, which after %j leaves Dark's piles at %j", (draw, ids, sizes) => {
    expect(piles(omen(draw, ...ids))).toEqual(sizes);
  });

  test("cost 1, and pass over Dark's own draws", () => {
    const game = position(
      `${SEA} = Han`,
      "dark hand = Krayt Dragon Bones, Gravel Storm",
      "dark reserve = 3",
      "turn = dark deploy",
    );
    finish(game, "deploy:krayt-dragon-bones", "play:gravel-storm");
    expect([game.size(DARK, "force"), lost(game, "dark")]).toEqual([9, ["Gravel Storm"]]);
  });
});

test("a Maneuver Check deploys in the trench, and nowhere else", () => {
  expect(
    prices("dark", "Maneuver Check", "Death Star", "Death Star: War Room", "Death Star: Trench"),
  ).toEqual({ "on:death-star-trench": 0 });
});

describe("a Program Trap", () => {
  const battle = (draw) => {
    const game = position(
      `${SEA} = CZ-3 + Program Trap, Obi-Wan Kenobi, Tarkin, dark Sandcrawler + driver Wuher`,
      `light reserve = ${draw}`,
      "turn = light battle",
    );
    return finish(game, `battle:${AT_SEA}`, "draw-destiny");
  };

  test("costs 2 on Light's droid and 1 on Dark's, and spares R2-D2 and C-3PO", () => {
    expect(prices("dark", "Program Trap", `${SEA} = CZ-3, EG-6, R2-D2, C-3PO`)).toEqual({
      "on:cz-3-seezee-three": 2,
      "on:eg-6-eegee-six": 1,
    });
  });

  test("explodes when a destiny equals the number of characters at its site, and the battle ends with them", () => {
    const game = battle(4);
    expect([lost(game, "light"), lost(game, "dark"), game.all("BattleDecided")]).toEqual([
      ["CZ-3 (Seezee-Three)", "Obi-Wan Kenobi"],
      ["Program Trap", "Tarkin"],
      [],
    ]);
    expect(battle(3).all("CardLeft")).toEqual([]);
  });
});

describe.each([
  [
    "dark",
    "Swilla Corey",
    "Tarkin",
    "Reegesk",
    "Han Solo + Blaster + Electrobinoculars",
    "electrobinoculars",
  ],
  ["light", "Merc Sunlet", "Leia", "Kabe", "Stormtrooper + Imperial Blaster + Comlink", "comlink"],
])("%s's %s", (side, title, novice, thief, victim, device) => {
  const steals = (draw) => {
    const game = position(
      `${SEA} = ${novice} + ${title}, ${victim}`,
      `${side} reserve = ${draw}`,
      `turn = ${side} control`,
    );
    return finish(game, `use:${slug(game, title)}`);
  };

  test("deploys on a character who is no thief, or on a weapon", () => {
    expect(Object.keys(prices(side, title, `${SEA} = ${novice}, ${thief}, ${victim}`))).toHaveLength(2);
  });

  test("makes a thief who steals a device on a draw below its destiny, once a turn", () => {
    const [game, miss] = [steals(2), steals(3)];
    expect([game.where(device), game.table.piece(device).owner]).toEqual([slug(game, novice), SEAT[side]]);
    expect([miss.all("CardStolen"), reaches(miss, `use:${slug(miss, title)}`)]).toEqual([[], false]);
  });

  test("keeps a weapon from being stolen", () => {
    const stolen = (guard) => {
      const game = position(
        `${SEA} = Stormtrooper + Imperial Blaster${guard}, Kabe`,
        "light reserve = 0",
        "turn = light control",
      );
      return reaches(game, "use:kabe") ? finish(game, "use:kabe").all("CardStolen").length : 0;
    };
    expect([stolen(""), stolen(` ++ ${title}`)]).toEqual([1, 0]);
  });
});

describe.each([
  ["dark", "Tentacle", "There'll Be Hell To Pay", "Radar Scanner"],
  ["light", "Grappling Hook", "What're You Tryin' To Push On Us?", "Scanning Crew"],
])("%s's %s and %s", (side, hook, tax, scan) => {
  const other = OTHER[side];
  const ANSWER = side === "dark" ? "choose:2" : "nothing-found";
  const grabs = (title) => {
    const game = position(
      "Kessel = Tantive IV + Han",
      `${SEA} = Tarkin`,
      `${side} hand = ${title}, Sense`,
      `${other} hand = ${scan}, ${scan}, ${scan}, Alter`,
      `turn = ${other} deploy`,
    );
    const play = `play:${slug(game, scan)}`;
    return [finish(game, play, `play:${slug(game, title)}`, ANSWER), play];
  };

  test("the first stacks an interrupt for 1 Force, which still works but is then once a turn", () => {
    const [game, play] = grabs(hook);
    expect([
      game.table.piece(slug(game, hook)).stack.length,
      game.size(SEAT[side], "force"),
      game.all("InterruptSpent"),
    ]).toEqual([1, 9, []]);
    expect(game.ids.filter((id) => id.startsWith("play:"))).toEqual([]);
    expect(reaches(finish(game.until(other, "activate"), play, ANSWER), play)).toBe(false);
  });

  test("the second costs 3, and each later copy joins the stack and pays 1 for each card in it", () => {
    const [game, play] = grabs(tax);
    finish(game, play, ANSWER, play, ANSWER);
    expect(game.all("ForceUsed").map(({ count }) => count)).toEqual([1, 3, 3, 4]);
    expect(game.table.piece(slug(game, tax)).stack).toHaveLength(3);
  });

  test("neither deploys at any other time", () => {
    expect(
      position(SEA, `${side} hand = ${hook}, ${tax}`, `turn = ${side} deploy`).ids.filter((id) =>
        /^(deploy|play):/.test(id),
      ),
    ).toEqual([]);
  });
});

describe.each([
  ["dark", "Garindan", "Bantha", "Han"],
  ["light", "Momaw Nadon", "Rogue Bantha", "Tarkin"],
])("%s's Undercover", (side, spy, beast, foe) => {
  const hides = (cards) => {
    const game = position(
      `${SEA} = ${cards}, ${foe}`,
      `${side} hand = Undercover`,
      `${OTHER[side]} hand = Alter`,
      `turn = ${side} deploy`,
    );
    return game.when("deploy:undercover", `on:${slug(game, spy)}`);
  };

  test("hides a spy until the cover is broken, and is immune to Alter", () => {
    const game = hides(spy);
    const isHidden = () => game.table.piece(slug(game, spy)).undercover;
    expect([game.asked, isHidden()]).toEqual([`${side} deploy`, true]);
    finish(game, "use:undercover");
    expect([lost(game, side), isHidden()]).toEqual([["Undercover"], false]);
  });

  test("takes a rider off their beast", () => {
    const game = hides(`${beast} + ${spy}`);
    expect([game.where(slug(game, spy)), game.table.piece(slug(game, spy)).undercover]).toEqual([
      AT_SEA,
      true,
    ]);
  });
});

test("a Program Trap's blast takes undercover spies and captives too", () => {
  const game = position(
    `${SEA} = EG-6 + Program Trap, Stormtrooper + captive Han Solo, undercover Leia Organa`,
    "Yavin 4: Jungle = Dutch",
    "dark hand = Set For Stun",
    "dark reserve = 2",
    "turn = dark deploy",
  );
  expect(lost(finish(game, "play:set-for-stun", "on:dutch"), "light")).toEqual(["Han Solo", "Leia Organa"]);
});

test("Undercover does not deploy on a spy who is undercover already", () => {
  expect(prices("dark", "Undercover", `${SEA} = undercover Garindan`)).toEqual({});
});

test("a Program Trap's blast takes those who sit the battle out, and a droid that is switched off", () => {
  const game = position(
    `${SEA} = EG-6 + Program Trap, Tarkin, Obi-Wan Kenobi, Han, R2-X2`,
    "light reserve = 3",
    "turn = light battle",
  );
  game.apply([
    { type: "CardBarred", seat: 0, ref: "han" },
    { type: "CardAfflicted", seat: 0, ref: "r2-x2-artoo-extoo", what: "off" },
  ]);
  finish(game, `battle:${AT_SEA}`, "draw-destiny");
  expect(lost(game, "light")).toEqual(["Han", "Obi-Wan Kenobi", "R2-X2 (Artoo-Extoo)"]);
});

test.each([
  ["Krayt Dragon Bones", [], 1],
  ["Program Trap", ["on:cz-3-seezee-three"], 2],
])("%s is not set off by the draw of the Alter that answers its deployment", (title, host, draw) => {
  const game = position(
    `${SEA} = CZ-3, Obi-Wan Kenobi`,
    `dark hand = ${title}`,
    "light hand = Alter",
    `light reserve = ${draw}`,
    "turn = dark deploy",
  );
  finish(game, `deploy:${slug(game, title)}`, ...host, "play:alter");
  expect([lost(game, "dark"), lost(game, "light"), game.all("ForceOwed")]).toEqual([[title], [], []]);
});

test("a Program Trap on an undercover droid goes off in a battle at its site", () => {
  const game = position(
    `${SEA} = undercover U-3PO + Program Trap, Obi-Wan Kenobi, Tarkin`,
    "light reserve = 2",
    "turn = light battle",
  );
  finish(game, `battle:${AT_SEA}`, "draw-destiny");
  expect([lost(game, "light"), lost(game, "dark")]).toEqual([
    ["Obi-Wan Kenobi"],
    ["Program Trap", "Tarkin", "U-3PO (Yoo-Threepio)"],
  ]);
});

test("Undercover is lost when its spy is captured", () => {
  const game = position(
    "Death Star: Detention Block Corridor = undercover Leia Organa + Undercover, Stormtrooper + captive Obi-Wan Kenobi",
    "light hand = I'm Here To Rescue You",
  );
  finish(game, "play:im-here-to-rescue-you", "hold:death-star-detention-block-corridor");
  expect([game.table.piece("leia-organa").captive, lost(game, "light")]).toEqual([true, ["Undercover"]]);
});

test("Alter can cancel Besieged, though its starship is captured", () => {
  const game = position(
    "Kessel = Devastator + Tractor Beam, Tantive IV + Han",
    "dark hand = Besieged, Tarkin",
    "light hand = Alter",
    `${SEA} = Leia`,
    "turn = dark deploy",
  );
  finish(capture(game, "tantive-iv", "devastator"), "deploy:besieged", "on:tantive-iv", "play:alter");
  expect(lost(game, "dark")).toEqual(["Besieged"]);
});
