import { expect, test } from "vitest";
import { LIGHT } from "../../given.ts";
import { AT_SEA, finish, fires, position, prices, SEA, slug, take } from "../playing.ts";

test.each([
  ["Blaster", `${SEA} = Rebel Trooper, Leia`, { "on:rebel-trooper": 1 }],
  ["Blaster Rifle", `${SEA} = Rebel Trooper, Leia`, { "on:rebel-trooper": 2 }],
  [
    "Jedi Lightsaber",
    `${SEA} = Luke Skywalker, Rebel Trooper, CZ-3`,
    { "on:luke-skywalker": 3, "on:rebel-trooper": 6 },
  ],
  ["Leia's Sporting Blaster", `${SEA} = Leia, Rebel Trooper, CZ-3`, { "on:leia": 1, "on:rebel-trooper": 2 }],
  ["Obi-Wan's Lightsaber", `${SEA} = Obi-Wan Kenobi, Luke Skywalker`, { "on:obi-wan-kenobi": 0 }],
  ["Proton Torpedoes", "Kessel = Red 5, Gold 2, Millennium Falcon", { "on:red-5": 1, "on:gold-2": 1 }],
  ["Quad Laser Cannon", "Kessel = Tantive IV, X-wing", { "on:tantive-iv": 2 }],
  ["Han's Heavy Blaster Pistol", `${SEA} = Han, Rebel Trooper, Leia`, { "on:han": 1, "on:rebel-trooper": 3 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

test.each([
  ["Blaster Rifle", "Rebel Trooper", 2, 4, 3],
  ["Jedi Lightsaber", "Luke Skywalker", 3, 6, 3],
  ["Obi-Wan's Lightsaber", "Obi-Wan Kenobi", 0, 6, 0],
])(
  "%s on %s fires for %i Force, draws of 3 total %i, and the forfeit is then %i",
  (title, holder, cost, total, forfeit) => {
    const game = finish(
      fires("light", title, "3, 3", `${SEA} = Tarkin, Motti, ${holder} + ${title}`),
      "at:tarkin",
    );
    expect([
      game.size(LIGHT, "force"),
      game.last("ShotResolved").total,
      game.value("tarkin", "forfeit"),
    ]).toEqual([9 - cost, total, forfeit]);
  },
);

test.each([
  ["Leia", 0],
  ["Rebel Trooper", 3],
])("Leia's Sporting Blaster fires free at -1, and a hit by %s leaves forfeit %i", (holder, forfeit) => {
  const title = "Leia's Sporting Blaster";
  const game = finish(
    fires("light", title, "5", `${SEA} = Tarkin, Motti, ${holder} + ${title}`),
    "at:tarkin",
  );
  expect([
    game.size(LIGHT, "force"),
    game.last("ShotResolved").total,
    game.value("tarkin", "forfeit"),
  ]).toEqual([9, 4, forfeit]);
});

test.each([
  ["Blaster", "Han Solo", true],
  ["Blaster Rifle", "Han Solo", true],
  ["Han's Heavy Blaster Pistol", "Han Solo", true],
  ["Leia's Sporting Blaster", "Han Solo", true],
  ["Jedi Lightsaber", "Obi-Wan Kenobi", false],
  ["Obi-Wan's Lightsaber", "Obi-Wan Kenobi", false],
  ["Anakin's Lightsaber", "Luke Skywalker", false],
])("%s on %s fires at a creature, and whether at a vehicle is %s", (title, holder, can) => {
  const game = fires("light", title, "1", `${SEA} = ${holder} + ${title}, Tarkin, Motti, Bantha`);
  expect(game.ids).toEqual(["at:tarkin", "at:motti", ...(can ? ["at:bantha"] : [])]);
  const hunt = position(`Death Star: Trash Compactor = Dianoga, ${holder} + ${title}`, "turn = light battle");
  expect(take(hunt, "attack:dianoga", `fire:${slug(hunt, title)}`).last("WeaponFired").target).toBe(
    "dianoga",
  );
});

test.each(["Jedi Lightsaber", "Obi-Wan's Lightsaber"])("%s adds 1 to a drain", (title) => {
  const game = position(`${SEA} = Obi-Wan Kenobi + ${title}`, "turn = light control");
  expect(finish(game, `drain:${AT_SEA}`, `use:${slug(game, title)}`).last("ForceOwed").count).toBe(2);
});

test.each([
  ["Han's Heavy Blaster Pistol", "Han", true],
  ["Han's Heavy Blaster Pistol", "Rebel Trooper", false],
  ["Leia's Sporting Blaster", "Leia", true],
  ["Leia's Sporting Blaster", "Rebel Trooper", false],
])("with %s on %s, whether a vehicle that is hit loses its forfeit is %s", (title, holder, does) => {
  const game = finish(
    fires("light", title, "6", `${SEA} = Tarkin, Motti, Bantha, ${holder} + ${title}`),
    "at:bantha",
  );
  expect([game.last("ShotResolved").hit, game.value("bantha", "forfeit") === 0]).toEqual([true, does]);
});
