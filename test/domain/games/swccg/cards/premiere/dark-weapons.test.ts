import { describe, expect, test } from "vitest";
import { DARK } from "../../given.ts";
import {
  AT_SEA,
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
  ["Assault Rifle", `${SEA} = Stormtrooper, Tarkin`, { "on:stormtrooper": 3 }],
  ["Blaster Rifle", `${SEA} = Stormtrooper, Tarkin`, { "on:stormtrooper": 2 }],
  ["Imperial Blaster", `${SEA} = Stormtrooper, Tarkin, Rebel Trooper`, { "on:stormtrooper": 1 }],
  ["Light Repeating Blaster Rifle", `${SEA} = Stormtrooper, Tarkin`, { "on:stormtrooper": 2 }],
  [
    "Dark Jedi Lightsaber",
    `${SEA} = Darth Vader, Stormtrooper`,
    { "on:darth-vader": 1, "on:stormtrooper": 6 },
  ],
  ["Vader's Lightsaber", `${SEA} = Vader, Stormtrooper`, { "on:vader": 0 }],
  [
    "Gaderffii Stick",
    `${SEA} = Tusken Raider, URoRRuR'R'R, Stormtrooper`,
    { "on:tusken-raider": 2, "on:urorrurrr": 2 },
  ],
  [
    "Boosted TIE Cannon",
    "Kessel = TIE Advanced x1, Vader's Custom TIE, TIE Fighter",
    { "on:tie-advanced-x1": 1, "on:vaders-custom-tie": 1 },
  ],
  ["Ion Cannon", "Kessel = Devastator, TIE Fighter", { "on:devastator": 2 }],
  [
    "Turbolaser Battery",
    "Kessel = Devastator, TIE Fighter \n Death Star",
    { "on:devastator": 3, "on:death-star": 3 },
  ],
  ["Laser Projector", `${SEA} \n Tatooine: Cantina`, { "on:tatooine-cantina": 2 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("dark", title, table)).toEqual(costs);
});

test.each([
  ["Assault Rifle", `${SEA} = Han, Stormtrooper + `, 2, 4],
  ["Imperial Blaster", `${SEA} = Han, Stormtrooper + `, 1, 3],
  ["Light Repeating Blaster Rifle", `${SEA} = Han, EG-6, Stormtrooper + `, 2, 4],
  ["Dark Jedi Lightsaber", `${SEA} = Han, Darth Vader + `, 1, 6],
  ["Boosted TIE Cannon", "Kessel = X-wing, TIE Advanced x1 + ", 1, 4],
  ["Boosted TIE Cannon", "Kessel = Corellian Corvette, TIE Advanced x1 + ", 1, 2],
  ["Turbolaser Battery", "Death Star = Corellian Corvette, TIE Fighter, ", 2, 4],
  ["Laser Projector", "Tatooine: Cantina = Han, Tarkin, ", 0, 2],
])("%s in %j fires for %i Force, and draws of 3 total %i", (title, table, cost, total) => {
  const game = finish(fires("dark", title, "3, 3", table + title));
  expect([game.size(DARK, "force"), game.last("ShotResolved").total]).toEqual([9 - cost, total]);
});

test.each([
  ["Assault Rifle", "Stormtrooper", true],
  ["Blaster Rifle", "Stormtrooper", true],
  ["Imperial Blaster", "Stormtrooper", true],
  ["Light Repeating Blaster Rifle", "Stormtrooper", true],
  ["Dark Jedi Lightsaber", "Darth Vader", false],
  ["Vader's Lightsaber", "Darth Vader", false],
])("whether %s on %s fires at a vehicle is %s", (title, holder, can) => {
  const game = fires("dark", title, "1", `${SEA} = EG-6, ${holder} + ${title}, Han, Leia, Rogue Bantha`);
  expect(game.ids).toEqual(["at:han", "at:leia", ...(can ? ["at:rogue-bantha"] : [])]);
});

test.each([
  ["Assault Rifle", true],
  ["Blaster Rifle", false],
])("whether the %s fires into a battle at the next site is %s", (title, can) => {
  const game = position(
    `Tatooine: Cantina = Stormtrooper + ${title}`,
    `${SEA} = Han, Tarkin`,
    "turn = dark battle",
  );
  expect(reaches(take(game, `battle:${AT_SEA}`), `fire:${slug(game, title)}`)).toBe(can);
});

test("a Dark Jedi Lightsaber adds 1 to a drain", () => {
  const game = position(`${SEA} = Darth Vader + Dark Jedi Lightsaber`, "turn = dark control");
  expect(finish(game, `drain:${AT_SEA}`, "use:dark-jedi-lightsaber").last("ForceOwed").count).toBe(2);
});

test("a Light Repeating Blaster Rifle needs a power droid, and then fires again and again for 2 Force", () => {
  const [rifle, fire] = ["Light Repeating Blaster Rifle", "fire:light-repeating-blaster-rifle"];
  const alone = position(`${SEA} = Han, Stormtrooper + ${rifle}`, "turn = dark battle");
  expect(reaches(take(alone, `battle:${AT_SEA}`), fire)).toBe(false);
  const game = finish(
    fires("dark", rifle, "1, 1, 1", `${SEA} = Han, EG-6, Stormtrooper + ${rifle}`),
    fire,
    fire,
    "done",
  );
  expect([game.all("ShotResolved").length, game.size(DARK, "force")]).toEqual([3, 3]);
});

test.each([
  ["3, 3", false],
  ["3, 2", true],
])(
  "after a Gaderffii Stick draws %s as the battle starts, whether its target can fire is %s",
  (draws, can) => {
    const game = fires(
      "dark",
      "Gaderffii Stick",
      draws,
      `${SEA} = Han Solo + Blaster, Tusken Raider + Gaderffii Stick`,
    );
    expect([game.size(DARK, "force"), game.all("CardHit"), reaches(game, "fire:blaster")]).toEqual([
      9,
      [],
      can,
    ]);
  },
);

describe("an Ion Cannon", () => {
  const shot = (draw) =>
    finish(
      fires(
        "dark",
        "Ion Cannon",
        draw,
        "Kessel = Devastator + Ion Cannon, Corellian Corvette + Quad Laser Cannon",
      ),
    );

  test("strips a ship of its weapons, armor and hyperspeed for good, if destiny + 2 beats its defense", () => {
    const game = shot("3");
    expect([
      game.values("corellian-corvette", "armor", "hyperspeed"),
      lost(game, "light"),
      game.size(DARK, "force"),
    ]).toEqual([[0, 0], ["Quad Laser Cannon"], 8]);
    expect(
      take(game, "lose:reserve:all").until("light", "activate").value("corellian-corvette", "armor"),
    ).toBe(0);
  });

  test("does nothing on less", () => {
    const game = shot("2");
    expect([game.values("corellian-corvette", "armor", "hyperspeed"), lost(game, "light")]).toEqual([
      [4, 3],
      [],
    ]);
  });
});

describe("a Laser Projector", () => {
  test("shoots down a seeker, whose defense is 1", () => {
    const game = fires(
      "dark",
      "Laser Projector",
      "3",
      "Tatooine: Cantina = Laser Projector, Han, Darth Vader, Tagge Seeker",
    );
    expect(finish(game, "at:tagge-seeker").last("ShotResolved")).toMatchObject({ defense: 1, hit: true });
    expect(lost(game.until("light", "activate"), "light")).toContain("Tagge Seeker");
  });

  test("can be shot itself, at defense 1", () => {
    const game = fires(
      "light",
      "Blaster",
      "2",
      "Tatooine: Cantina = Laser Projector, Han Solo + Blaster, Tarkin",
    );
    expect(lost(take(game, "at:laser-projector").until("dark", "activate"), "dark")).toContain(
      "Laser Projector",
    );
  });
});

describe.each([
  ["dark", "Han Seeker", ["Han", "Talz", "Jawa"], ["Han Solo", "Momaw Nadon", "Rebel Trooper"]],
  ["dark", "Luke Seeker", ["Luke", "Rebel Pilot", "DS-61-2"], ["Luke Skywalker", "Han Solo", "Talz"]],
  ["dark", "Leia Seeker", ["Leia", "Rebel Trooper"], ["Leia Organa", "Talz"]],
  ["light", "Tagge Seeker", ["Stormtrooper", "Rebel Trooper"], ["General Tagge", "Wuher"]],
  ["light", "Tarkin Seeker", ["Tarkin", "Wuher"], ["Grand Moff Tarkin", "Jabba", "Stormtrooper"]],
  ["light", "Motti Seeker", ["Motti", "Imperial Pilot"], ["Admiral Motti", "Stormtrooper"]],
])("%s's %s", (side, title, prey, safe) => {
  const meets = (...cards) => {
    const game = position(
      `Tatooine: Cantina = ${title}`,
      `${SEA} = ${cards.join(", ")}`,
      `turn = ${OTHER[side]} move`,
    );
    return finish(game, `spy:${slug(game, title)}:${AT_SEA}`);
  };
  const allLost = (game) => [...lost(game, "light"), ...lost(game, "dark")].toSorted();

  test("deploys for 1 Force where nobody has presence", () => {
    expect(
      prices(
        side,
        title,
        "Tatooine: Cantina = C-3PO",
        `${SEA} = Obi-Wan Kenobi`,
        "Yavin 4: Jungle = Darth Vader",
        "Kessel",
      ),
    ).toEqual({ "on:tatooine-cantina": 1 });
  });

  test.each(prey)("moves in the other side's move phase, and is lost with %s", (victim) => {
    const game = meets(victim);
    expect([allLost(game), game.size(SEAT[side], "force")]).toEqual([[title, victim].toSorted(), 9]);
  });

  test("passes over everyone else", () => {
    expect(allLost(meets(...safe))).toEqual([]);
  });

  test("lets its owner pick one of several", () => {
    const game = meets(prey[0], prey[1]);
    expect(game.asked).toBe(`${side} target`);
    expect(allLost(finish(game, `on:${slug(game, prey[1])}`))).toEqual([title, prey[1]].toSorted());
  });
});

describe.each([
  ["dark", "LIN-V8M", "Han, Leia, Talz, Sandcrawler + driver Wioslea, undercover Momaw Nadon"],
  ["light", "LIN-V8K", "Tarkin, Motti, Wuher, dark Sandcrawler + driver Myo, undercover Garindan"],
])("%s's Timer Mine", (side, droid, victims) => {
  const explodes = (draw) => {
    const game = position(
      `${SEA} = ${droid}, ${side} Timer Mine, ${victims}`,
      `${side} reserve = ${draw}`,
      `turn = ${OTHER[side]} draw`,
    );
    return finish(game.when("end-turn"));
  };

  test("deploys free beside a mining droid of its own side", () => {
    expect(prices(side, "Timer Mine", `${SEA} = ${droid}`, "Tatooine: Cantina = C-3PO")).toEqual({
      [`on:${AT_SEA}`]: 0,
    });
  });

  test("explodes as its owner's turn starts, and the other player picks as many as the draw", () => {
    const game = explodes(2);
    expect([game.asked, game.ids.length]).toEqual([`${OTHER[side]} pick`, 4]);
    finish(game, ...game.ids.slice(0, 2));
    expect([lost(game, OTHER[side]).length, lost(game, side)]).toEqual([2, ["Timer Mine"]]);
  });

  test("takes an undercover spy but nobody in a closed vehicle, and nobody at all on a 0", () => {
    expect([6, 0].map((draw) => lost(explodes(draw), OTHER[side]).length)).toEqual([4, 0]);
  });
});

test("We Have A Prisoner cannot take a character who reacts into a seeker", () => {
  const game = position(
    `${SEA} = Leia Seeker, Han Solo, CZ-3, Darth Vader`,
    "light hand = Rebel Trooper",
    "dark hand = We Have A Prisoner",
    "turn = dark battle",
  ).when(`battle:${AT_SEA}`, "react:rebel-trooper");
  expect(lost(game, "light")).toEqual(["Rebel Trooper"]);
});

test("an Assault Rifle fires once into each battle that it reaches in a turn", () => {
  const game = position(
    "Tatooine: Cantina = Leia, Tarkin",
    "Tatooine: Mos Eisley = Stormtrooper + Assault Rifle",
    `${SEA} = Han, Myo`,
    "dark reserve = 0, 0",
    "turn = dark battle",
  );
  take(game, `battle:${AT_SEA}`, "fire:assault-rifle");
  expect(game.ids).not.toContain("fire:assault-rifle");
  take(game, "battle:tatooine-cantina", "fire:assault-rifle");
  expect(game.all("WeaponFired").map(({ target }) => target)).toEqual(["han", "leia"]);
});
