import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { AT_SEA, finish, lost, OTHER, position, prices, reaches, SEA, SEAT, slug, take } from "../playing.ts";

const icons = (game) => game.game.view(game.state, LIGHT).locations[0].icons;

test("Presence Of The Force adds an icon for each side, and two can be on the table, though they do not add up", () => {
  const game = given(
    "Yavin 4: Jungle = Presence Of The Force, Presence Of The Force \n dark hand = Presence Of The Force, Jabba \n turn = dark deploy",
  );
  expect([icons(game), game.ids]).toEqual([
    [2, 1],
    ["deploy:jabba", "end-deploy"],
  ]);
});

test("Expand The Empire copies a site's Dark effects to its neighbours, for whoever has them", () => {
  const drain = (side, added) =>
    given(
      `Tatooine: Mos Eisley = ${side === "dark" ? "Jabba" : "Rebel Trooper"} \n Tatooine: Jundland Wastes = Expand The Empire${added} \n turn = ${side} control`,
    ).decision.options[0].data.amount;
  expect([drain("dark", ""), drain("light", "")]).toEqual([3, 1]);
  expect([drain("dark", ", Revolution"), drain("light", ", Revolution")]).toEqual([2, 2]);
});

test.each([
  ["light", "Restricted Deployment", "dark", ["Stormtrooper", "Tarkin"]],
  ["dark", "Wrong Turn", "light", ["Rebel Trooper", "Leia"]],
])("%s's %s costs 3, and makes %s's warriors cost 1 more", (owner, title, side, cards) => {
  const game = given(
    `Tatooine: Dune Sea \n ${owner} side = ${title} \n ${side} hand = ${cards.join(", ")} \n turn = ${side} deploy`,
  );
  const costs = cards.map((card) => game.costsOf(`deploy:${game.card(card).slug}`)["to:tatooine-dune-sea"]);
  expect([game.card(title).deploy, ...costs]).toEqual([3, 2, 4]);
});

test("Blast Door Controls cancels each Rebel Barrier by itself", () => {
  const game = given(
    "Tatooine: Dune Sea \n dark side = Blast Door Controls \n dark hand = Tarkin \n light hand = Rebel Barrier, Rebel Barrier \n turn = dark deploy",
  );
  game.when("deploy:tarkin", "to:tatooine-dune-sea", "play:rebel-barrier", "play:rebel-barrier");
  expect([game.all("CardBarred"), game.pile(LIGHT, "lost")]).toEqual([
    [],
    ["Rebel Barrier", "Rebel Barrier"],
  ]);
});

test("Fear Will Keep Them In Line adds 1 in battles at the sites below while Dark controls the system", () => {
  const scene = (others) =>
    position(
      `Yavin 4 = Devastator + Fear Will Keep Them In Line${others}`,
      "Yavin 4: Jungle = Tarkin, Rebel Trooper",
      "turn = dark battle",
    );
  const power = (others) => scene(others).when("battle:yavin-4-jungle").power(DARK, "yavin-4-jungle");
  const inPeace = scene("").power(DARK, "yavin-4-jungle");
  expect([power(""), power(", X-wing"), inPeace]).toEqual([
    inPeace + 1,
    2,
    given("Yavin 4 = Devastator \n Yavin 4: Jungle = Tarkin").power(DARK, "yavin-4-jungle"),
  ]);
});

test("Wrong Turn deploys free while Dark controls the Central Core", () => {
  const left = (cards) =>
    given(`Death Star: Central Core = ${cards} \n dark hand = Wrong Turn \n turn = dark deploy`)
      .when("deploy:wrong-turn")
      .size(DARK, "force");
  expect([left("Tarkin"), left("Tarkin, Leia")]).toEqual([10, 7]);
});

test("Skywalkers cancels Wrong Turn, and no other Effect", () => {
  const game = given("dark side = Wrong Turn, Macroscan \n light hand = Skywalkers").when(
    "play:skywalkers:c",
  );
  expect(game.pile(DARK, "lost")).toEqual(["Wrong Turn"]);
});

test.each([
  ["Death Star Sentry", `Death Star: War Room \n Death Star \n ${SEA}`, { "on:death-star-war-room": 2 }],
  ["Expand The Empire", `${SEA} \n Kessel`, { [`on:${AT_SEA}`]: 0 }],
  [
    "Fear Will Keep Them In Line",
    "Kessel = Devastator, Tantive IV, TIE Fighter",
    { "on:devastator": 0, "on:tantive-iv": 0 },
  ],
  [
    "I Find Your Lack Of Faith Disturbing",
    `${SEA} = Darth Vader, Djas Puhr, Obi-Wan Kenobi`,
    { "on:darth-vader": 1 },
  ],
  ["I've Lost Artoo!", "Kessel = X-wing, TIE Fighter, Devastator", { "on:x-wing": 1, "on:devastator": 1 }],
  ["Sunsdown", `Kessel \n Death Star \n ${SEA}`, { "on:kessel": 0 }],
  ["Dark Hours", `Tatooine = Sunsdown \n ${SEA} \n Yavin 4: Jungle`, { [`on:${AT_SEA}`]: 0 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("dark", title, table)).toEqual(costs);
});

test.each(["Blast The Door Kid!", "Narrow Escape", "Into The Garbage Chute Flyboy"])(
  "Blast Door Controls cancels %s, so the battle goes on",
  (title) => {
    const game = position(
      "Death Star: War Room = Han Solo, Tarkin",
      "Death Star: Trash Compactor",
      "dark side = Blast Door Controls",
      `light hand = ${title}`,
      "turn = dark battle",
    );
    finish(game, "battle:death-star-war-room", `play:${slug(game, title)}`);
    expect([lost(game, "light"), game.last("BattleDecided").power]).toEqual([
      [game.card(title).title],
      [3, 2],
    ]);
  },
);

describe("a Blaster Rack", () => {
  const racked = (...lines) =>
    finish(
      position(
        `${SEA} = Stormtrooper + Blaster Rifle, Han`,
        "Kessel = Devastator + Ion Cannon + DS-61-2",
        "dark side = Blaster Rack",
        ...lines,
        "turn = dark deploy",
      ),
      "use:blaster-rack:a",
    );

  test("takes a character's weapon off the table, and hands it out again for its deploy cost", () => {
    const game = racked();
    expect([game.where("blaster-rifle"), game.table.piece("blaster-rack").stack.length]).toEqual([
      undefined,
      1,
    ]);
    finish(game, "use:blaster-rack:b", "deploy:blaster-rifle", "on:ds-61-2");
    expect([game.where("blaster-rifle"), game.size(DARK, "force")]).toEqual(["ds-61-2", 8]);
  });

  test("hands out nothing after the deploy phase", () => {
    expect(reaches(take(racked(), "end-deploy"), "use:blaster-rack:b")).toBe(false);
  });
});

describe("Dark Hours", () => {
  const night = (order = ["han-solo", "leia-organa"]) => {
    const game = position(
      "Tatooine = Nightfall",
      "Tatooine: Cantina",
      `${SEA} = Han Solo, C-3PO, Leia Organa, Sandcrawler + driver Talz`,
      "dark hand = Dark Hours",
      "dark reserve = 4, 3, 2",
      "turn = dark deploy",
    );
    return finish(game, "deploy:dark-hours", `on:${AT_SEA}`, ...order.map((ref) => `pick:${ref}`));
  };
  const values = (game, ref) => game.values(ref, "power", "ability", "forfeit");

  test("draws for each character but the droids, who sleeps if destiny beats their ability", () => {
    const game = night();
    expect([
      game.all("DestinyDrawn").length,
      values(game, "han-solo"),
      game.value("leia-organa", "ability"),
    ]).toEqual([3, [0, 0, 0], 3]);
  });

  test("draws in the order that Dark chooses", () => {
    const game = night(["leia-organa", "han-solo"]);
    expect(["han-solo", "leia-organa"].map((ref) => game.value(ref, "ability"))).toEqual([3, 0]);
  });

  test.each([
    ["choose:1", 0],
    ["choose:2", 6],
  ])("leaves a failed draw to Light, whose %s leaves Vader ability %i", (choice, ability) => {
    const game = position(
      "Tatooine = Nightfall",
      `${SEA} = Darth Vader`,
      "dark hand = Dark Hours",
      "dark reserve size = 0",
      "turn = dark deploy",
    );
    expect(finish(game, "deploy:dark-hours", `on:${AT_SEA}`).asked).toBe("light choose");
    expect(game.when(choice).value("darth-vader", "ability")).toBe(ability);
  });

  test("keeps sleepers from moving or driving, until the end of Dark's next turn", () => {
    const game = night().until("light", "move");
    expect(
      ["han-solo", "sandcrawler", "leia-organa"].map((ref) =>
        game.placesOf(`move:${ref}`).includes("to:tatooine-cantina"),
      ),
    ).toEqual([false, false, true]);
    expect([game.value("sandcrawler", "power"), values(game.until("dark", "draw"), "han-solo")]).toEqual([
      0,
      [0, 0, 0],
    ]);
    expect([game.until("light", "activate").value("han-solo", "ability"), lost(game, "dark")]).toEqual([
      3,
      ["Dark Hours"],
    ]);
  });
});

describe.each([
  [
    "dark",
    "Death Star Sentry",
    "Death Star: War Room",
    "Death Star: Docking Bay 327",
    "Tarkin",
    "Luke Skywalker",
    "Han",
    "Anakin's Lightsaber",
  ],
  [
    "light",
    "Yavin Sentry",
    "Yavin 4: Massassi War Room",
    "Yavin 4: Docking Bay",
    "Leia",
    "Djas Puhr",
    "Motti",
    "Stormtrooper Backpack",
  ],
])("%s's %s", (side, title, post, next, guard, foe, newcomer, freebie) => {
  const other = OTHER[side];
  const posted = (choice, extra = "") => {
    const game = position(
      post,
      `${next} = ${guard}, ${foe}${extra}`,
      SEA,
      `${side} hand = ${title}`,
      `${other} hand = ${newcomer}, ${freebie}`,
      `turn = ${side} deploy`,
    );
    return finish(game, `deploy:${slug(game, title)}`, `on:${slug(game, post)}`, choice);
  };

  test("can add 1 to the other side's deploy costs there and next door, but not to what is free", () => {
    const game = posted("choose:1", side === "light" ? ", Stormtrooper" : "").until(other, "deploy");
    expect(game.costsOf(`deploy:${slug(game, newcomer)}`)).toEqual({
      [`to:${slug(game, next)}`]: 5,
      [`to:${AT_SEA}`]: 4,
    });
    expect(Object.values(game.costsOf(`deploy:${slug(game, freebie)}`))).toEqual([0]);
  });

  test("or to the ability that it needs for battle destiny", () => {
    const draws = (choice) => {
      const game = posted(choice);
      return reaches(take(game, `battle:${slug(game, next)}`), "draw-destiny");
    };
    expect([draws("choose:2"), draws("choose:3")]).toEqual([false, true]);
  });

  test("or to its own side's total power", () => {
    const [first, third] = ["choose:1", "choose:3"].map((choice) => posted(choice));
    expect([first, third].map((game) => game.power(SEAT[side], slug(game, next)))).toEqual([2, 3]);
  });
});

describe.each([
  ["dark", "Stormtrooper + Blaster Rifle", "Han Solo", "Blaster"],
  ["light", "Rebel Trooper + Blaster", "Admiral Motti", "Imperial Blaster"],
])("%s's Disarmed", (side, armed, victim, weapon) => {
  const at = (own, turn) =>
    position(
      `${SEA} = ${own}, ${victim} + ${weapon} + ${weapon}`,
      `${side} hand = Disarmed`,
      `${OTHER[side]} hand = ${weapon}, Alter`,
      `turn = ${turn}`,
    );
  const PLAY = "play:disarmed";

  test.each(["light", "dark"])("in %s's control phase takes every weapon and 1 power, for good", (active) => {
    const game = at(armed, `${active} control`);
    finish(game, PLAY);
    expect([lost(game, OTHER[side]), game.value(slug(game, victim), "power")]).toEqual([[weapon, weapon], 2]);
    reaches(game.until(OTHER[side], "activate"), "end-deploy");
    expect(game.ids.filter((id) => /^(deploy|play):/.test(id))).toEqual([]);
  });

  test("needs an armed character of its own there, and a control phase", () => {
    const unarmed = at(armed.split(" + ")[0], `${side} control`);
    expect([
      reaches(unarmed, PLAY),
      reaches(at(armed, `${side} deploy`), "deploy:disarmed"),
      reaches(at(armed, `${side} deploy`), PLAY),
    ]).toEqual([false, false, false]);
  });
});

describe.each([
  ["dark", "I Find Your Lack Of Faith Disturbing", "Darth Vader", "Han", "Luke Skywalker", "Obi-Wan Kenobi"],
  ["light", "Affect Mind", "Obi-Wan Kenobi", "Tarkin", "Djas Puhr", "Darth Vader"],
])("%s's %s", (side, title, jedi, weak, able, rival) => {
  const at = (foes) => position(`${SEA} = ${jedi} + ${title}, ${foes}`, `turn = ${side} control`);

  test("costs 1, and takes 2 from the other side's total ability, which can end its presence", () => {
    expect(Object.values(prices(side, title, `${SEA} = ${jedi}, ${rival}`))).toEqual([1]);
    expect([at(weak), at(able)].map((game) => game.ids.includes(`drain:${AT_SEA}`))).toEqual([true, false]);
  });

  test("does nothing from inside a starship", () => {
    const [ship, foe] = side === "dark" ? ["Devastator", "X-wing"] : ["Tantive IV", "TIE Fighter"];
    const game = position(`Kessel = ${ship} + ${jedi} ++ ${title}, ${foe}`, `turn = ${side} control`);
    expect([game.ids.includes("drain:kessel"), reaches(game, "battle:kessel")]).toEqual([false, true]);
  });

  test("or its battle destiny, unless its own Jedi is present", () => {
    const draws = (foes) =>
      take(at(foes), `battle:${AT_SEA}`, "no-destiny").asked === `${OTHER[side]} battle-destiny`;
    expect([draws(able), draws(rival)]).toEqual([false, true]);
  });
});

describe("I've Lost Artoo!", () => {
  const aimed = (draw, ...choice) =>
    finish(
      position(
        "Kessel = Tantive IV + R2-X2, X-wing",
        "Tatooine",
        "dark hand = I've Lost Artoo!",
        "light hand = R5-D4",
        `dark reserve = ${draw}`,
        "turn = dark deploy",
      ),
      "deploy:ive-lost-artoo",
      ...choice,
    );

  test("on more than 1 takes a nav computer and stays, which leaves room for an astromech", () => {
    const game = aimed(2, "on:x-wing").until("light", "deploy");
    expect(game.placesOf("deploy:r5-d4-arfive-defour")).toContain("passenger:x-wing");
    expect(take(game, "end-deploy").placesOf("move:x-wing")).not.toContain("to:tatooine");
  });

  test("or takes an astromech, and is lost", () => {
    const game = aimed(2, "on:tantive-iv", "choose:2");
    expect([game.where("r2-x2-artoo-extoo"), lost(game, "dark")]).toEqual([undefined, ["I've Lost Artoo!"]]);
  });

  test("is stopped by Droid Shutdown, which shields the droid from a second copy too", () => {
    const game = position(
      "Kessel = Tantive IV + R2-X2",
      "dark hand = I've Lost Artoo!, I've Lost Artoo!",
      "light hand = Droid Shutdown",
      "dark reserve = 5, 5",
      "turn = dark deploy",
    );
    const aim = ["deploy:ive-lost-artoo", "on:tantive-iv", "choose:2"];
    finish(finish(game, ...aim, "play:droid-shutdown"), ...aim);
    expect([game.where("r2-x2-artoo-extoo"), lost(game, "dark")]).toEqual([
      "tantive-iv",
      ["I've Lost Artoo!", "I've Lost Artoo!"],
    ]);
  });

  test.each(["choose:1", "choose:2"])("on a 1 is lost for nothing (%s)", (choice) => {
    const game = aimed(1, "on:tantive-iv", choice);
    expect([lost(game, "light"), lost(game, "dark")]).toEqual([[], ["I've Lost Artoo!"]]);
  });
});

describe.each([
  ["dark", "Jawa Pack"],
  ["light", "Jawa Siesta"],
])("%s's %s", (side, title) => {
  const at = (force) =>
    position(
      `${SEA} = ${side} Jawa, ${OTHER[side]} Jawa`,
      `${side} hand = ${title}`,
      `${OTHER[side]} force = ${force}`,
      `turn = ${side} deploy`,
    );

  test("costs both players 3, and adds 1 to the forfeit of its own side's Jawas", () => {
    const game = at(3);
    finish(game, `deploy:${slug(game, title)}`);
    expect([
      game.size(SEAT[side], "force"),
      game.size(SEAT[OTHER[side]], "force"),
      game.value("jawa", "forfeit"),
      game.value("jawa:2", "forfeit"),
    ]).toEqual([7, 0, 2, 1]);
  });

  test("cannot deploy if the other player cannot pay", () => {
    const game = at(2);
    expect(reaches(game, `deploy:${slug(game, title)}`)).toBe(false);
  });
});

test.each([
  ["", "use:macroscan:a", 1],
  ["Nightfall", "use:macroscan:b", 3],
])(
  "Macroscan costs 2, and with %j over Tatooine %s shows %i of Light's cards for 1 Force each time",
  (night, id, count) => {
    const game = finish(
      position(`Tatooine = ${night}`, SEA, "dark hand = Macroscan", "turn = dark deploy"),
      "deploy:macroscan",
      id,
      id,
    );
    expect([game.last("CardsSeen"), game.size(DARK, "force")]).toMatchObject([
      { seat: DARK, owner: LIGHT, count },
      6,
    ]);
  },
);

describe.each([
  ["dark", "Molator", "Djas Puhr", "Han", "TIE Fighter", "X-wing"],
  ["light", "K'lor'slug", "BoShek", "Tarkin", "X-wing", "TIE Fighter"],
])("%s's %s", (side, title, able, foe, ship, foeShip) => {
  const battle = (table) => {
    const game = position(table, `${side} side = ${title}`, `turn = ${side} battle`);
    const ownPower = game.power(SEAT[side], game.state.locations[0].ref);
    return [take(game, game.ids[0]), `use:${slug(game, title)}`, ownPower];
  };

  test("turns ability into power for 1 Force a point, once a battle, and that ability draws no destiny", () => {
    const [game, use, power] = battle(`${SEA} = ${able}, ${foe}`);
    expect(take(game, use).ids).toEqual(["number:1", "number:2", "number:3", "number:4"]);
    finish(game, "number:3");
    expect([
      game.last("BattleDecided").power[SEAT[side]],
      game.size(SEAT[side], "force"),
      game.all("DestinyDrawn"),
    ]).toEqual([power + 3, 6, []]);
  });

  test("cannot use a permanent pilot", () => {
    const [game, use] = battle(`Kessel = ${ship}, ${foeShip}`);
    expect(reaches(game, use)).toBe(false);
  });
});

describe.each(["Sunsdown", "Nightfall"])("%s", (title) => {
  test("gives both sides a destiny for power alone, in battles at the planet's sites", () => {
    const decided = (planet) =>
      finish(
        position(
          `${planet} = ${title}`,
          `${SEA} = Han, Tarkin`,
          "light reserve = 3",
          "dark reserve = 4",
          "turn = dark battle",
        ),
        `battle:${AT_SEA}`,
      ).last("BattleDecided");
    expect([decided("Tatooine"), decided("Kessel")]).toMatchObject([
      { power: [5, 6], debts: [{ attrition: 0 }, { attrition: 0 }] },
      { power: [2, 2] },
    ]);
  });

  test("gives no destiny inside a Sandcrawler, whose site is not related to the system", () => {
    const game = position(
      `Tatooine = ${title}`,
      `${SEA} = dark Sandcrawler`,
      "Sandcrawler: Droid Junkheap = Rebel Trooper, Stormtrooper",
      "turn = dark battle",
    );
    expect(finish(game, game.ids[0]).last("BattleDecided").power).toEqual([1, 1]);
  });

  test("its destiny counts in the power that a player is told before battle destiny", () => {
    const game = position(
      `Tatooine = ${title}`,
      `${SEA} = Obi-Wan Kenobi, Stormtrooper`,
      "light reserve = 3",
      "dark reserve = 4",
      "turn = dark battle",
    );
    reaches(take(game, `battle:${AT_SEA}`), "draw-destiny");
    expect(game.decision.prompt).toContain("Your power is 8 against 5.");
  });

  test.each([
    ["light", "Momaw Nadon"],
    ["dark", "Labria"],
  ])("lets %s's spies deploy there free", (side, spy) => {
    expect(prices(side, spy, `Tatooine = ${title}`, SEA, "Yavin 4: Jungle")).toEqual({
      [`to:${AT_SEA}`]: 0,
      "to:yavin-4-jungle": 2,
    });
  });
});

describe.each([
  ["dark", "Your Eyes Can Deceive You"],
  ["light", "Eyes In The Dark"],
])("%s's %s", (side, title) => {
  test.each([
    ["choose:1", OTHER[side]],
    ["choose:2", side],
  ])("with %s turns %s's Lost Pile face down", (choice, whose) => {
    const game = position(
      "light lost = X-wing",
      "dark lost = Tarkin",
      `${side} hand = ${title}`,
      `turn = ${side} deploy`,
    );
    finish(game, `deploy:${slug(game, title)}`, choice);
    expect(
      game.game.view(game.state, "spectator").players.map(({ topOfLost }) => topOfLost === null),
    ).toEqual([whose === "light", whose === "dark"]);
  });
});

test.each([
  ["dark", "A Disturbance In The Force"],
  ["light", "A Tremor In The Force"],
])(
  "%s's %s is inserted once a game, is immune to Alter, and stops activation when it comes up",
  (side, title) => {
    const other = OTHER[side];
    const game = position(
      `${SEA} = Han, Tarkin`,
      "Tatooine",
      `${side} hand = ${title}, ${title}`,
      `${other} hand = Alter`,
      `${other} reserve size = 1`,
      `turn = ${side} deploy`,
    );
    const deploy = `deploy:${slug(game, title)}`;
    expect(reaches(take(game, deploy), "play:alter")).toBe(false);
    game.when("activate:all");
    expect([lost(game, side), game.state.lasting.length]).toEqual([[title], 1]);
    expect(reaches(game.until(side, "activate"), deploy)).toBe(false);
  },
);

test("Yavin Sentry can deny the usual battle destiny, but not one that a card adds", () => {
  const game = position(
    "Yavin 4: Jungle = Leia Organa, Grand Moff Tarkin, Stormtrooper",
    "light hand = Yavin Sentry",
    "dark hand = Charming To The Last",
  );
  take(
    game,
    "deploy:yavin-sentry",
    "on:yavin-4-jungle",
    "choose:2",
    "battle:yavin-4-jungle",
    "play:charming-to-the-last",
  );
  expect(reaches(game, "draw-destiny")).toBe(true);
  expect([game.asked, game.decision.options[0].data.count]).toEqual(["dark battle-destiny", 2]);
});

test.each(["Sandcrawler: Droid Junkheap", "Sandcrawler: Loading Bay"])(
  "Expand The Empire spreads the night of %s to the site outside, and no further",
  (hold) => {
    const powers = (effect) => {
      const game = position(
        "Tatooine: Cantina = Arcona",
        `${SEA} = ${hold.endsWith("Bay") ? "light" : "dark"} Sandcrawler, Arcona`,
        `${hold} = ${effect}`,
      );
      return ["arcona", "arcona:2"].map((ref) => game.value(ref, "power"));
    };
    const [far, near] = powers("");
    expect(powers("Expand The Empire")).toEqual([far, near + 1]);
  },
);

test("Fear Will Keep Them In Line reaches no site from an asteroid sector", () => {
  const power = (effect) =>
    position(
      "Yavin 4",
      `Asteroid Field @ Yavin 4 = Devastator${effect}`,
      "Yavin 4: Jungle = Tarkin, Rebel Trooper",
      "turn = dark battle",
    )
      .when("battle:yavin-4-jungle")
      .last("BattleDecided").power[DARK];
  expect(power(" + Fear Will Keep Them In Line")).toBe(power(""));
});

test.each([
  ["Death Star Sentry", "Death Star: War Room", "death-star-war-room"],
  ["Imperial Justice", "Yavin 4: Massassi War Room \n Yavin 4: Massassi Ruins", "yavin-4-massassi-ruins"],
  ["I've Lost Artoo!", "Kessel = Tantive IV + R2-X2", "tantive-iv"],
])("%s makes its choice before Light must decide on an Alter", (title, table, host) => {
  const game = position(
    table,
    `${SEA} = Han`,
    `dark hand = ${title}`,
    "light hand = Alter",
    "turn = dark deploy",
  );
  expect(game.when(`deploy:${slug(game, title)}`, `on:${host}`).asked).toBe("dark choose");
  expect(lost(finish(game.when("choose:2", "play:alter:b")), "dark")).toEqual([title]);
});

test("a Blaster Rack takes a stolen weapon only if its holder can use it", () => {
  const racks = (idle) => {
    const game = position(
      `${SEA} = Han Solo + Blaster, Stormtrooper`,
      "dark side = Blaster Rack",
      "turn = dark deploy",
    );
    const to = { at: AT_SEA, holder: "stormtrooper", mode: 0, idle };
    return reaches(
      game.apply([{ type: "CardStolen", seat: DARK, ref: "blaster", to }]),
      "use:blaster-rack:a",
    );
  };
  expect([false, true].map(racks)).toEqual([true, false]);
});

test("I've Lost Artoo! names its astromech before Light must decide on an Alter", () => {
  const game = position(
    "Kessel = Tantive IV + R2-X2 + R2-D2",
    `${SEA} = Han`,
    "dark hand = I've Lost Artoo!",
    "light hand = Alter",
    "dark reserve = 2",
    "turn = dark deploy",
  ).when("deploy:ive-lost-artoo", "on:tantive-iv", "choose:2", "pick:r2-x2-artoo-extoo");
  expect(game.ids).toContain("play:alter:b");
  expect(lost(finish(game), "light")).toEqual(["R2-X2 (Artoo-Extoo)"]);
});
