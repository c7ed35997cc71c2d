import { describe, expect, test } from "vitest";
import { DARK } from "../../given.ts";
import {
  AT_SEA,
  capture,
  finish,
  fires,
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
  [
    "Blaster Scope",
    `${SEA} = Stormtrooper + Imperial Blaster + Blaster Rifle + Dark Jedi Lightsaber, Han Solo + Blaster`,
    { "on:imperial-blaster": 0, "on:blaster-rifle": 0 },
  ],
  ["Caller", `${SEA} = Tarkin, Dathcha, Wuher, Leia`, { "on:tarkin": 0, "on:dathcha": 0 }],
  ["Comlink", `${SEA} = EG-6, Leia`, { "on:eg-6-eegee-six": 1 }],
  ["Droid Detector", `${SEA} \n Tatooine: Cantina`, { "on:tatooine-cantina": 0 }],
  ["Observation Holocam", `${SEA} \n Kessel`, { [`on:${AT_SEA}`]: 0 }],
  ["Stormtrooper Utility Belt", `${SEA} = Tarkin, Jabba, Han`, { "on:tarkin": 1, "on:jabba": 1 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("dark", title, table)).toEqual(costs);
});

test("a Blaster Scope lets its blaster fire into a battle at the next site", () => {
  const game = fires(
    "dark",
    "Imperial Blaster",
    "3",
    "Tatooine: Cantina = Stormtrooper + Imperial Blaster ++ Blaster Scope",
    `${SEA} = Han, Tarkin`,
  );
  expect(finish(game).last("ShotResolved")).toMatchObject({ target: "han", hit: true });
});

describe.each([
  ["dark", "Tarkin", "C-3PO"],
  ["light", "Leia", "EG-6"],
])("%s's Caller", (side, holder, droid) => {
  const at = (load) => position(`${SEA} = ${holder} + Caller, ${droid}${load}`, `turn = ${side} control`);

  test.each(["light", "dark"])(
    "steals a droid with %s's Restraining Bolt, which returns to its owner's hand",
    (owner) => {
      const game = finish(at(` + ${owner} Restraining Bolt`), "use:caller");
      expect([game.table.piece(slug(game, droid)).owner, game.pile(SEAT[owner], "hand")]).toEqual([
        SEAT[side],
        ["Restraining Bolt"],
      ]);
    },
  );

  test("calls a droid out of a vehicle", () => {
    const game = position(
      `${SEA} = ${holder} + Caller, ${OTHER[side]} Sandcrawler + ${droid} ++ Restraining Bolt`,
      `turn = ${side} control`,
    );
    expect(finish(game, "use:caller").table.piece(slug(game, droid))).toMatchObject({
      owner: SEAT[side],
      at: AT_SEA,
    });
  });

  test("does nothing to a droid without a bolt", () => {
    expect(reaches(at(""), "use:caller")).toBe(false);
  });
});

test.each([
  ["Tatooine: Cantina", true],
  ["Yavin 4: Jungle", false],
])("whether a Comlink at %s calls a react to the Dune Sea is %s", (site, can) => {
  const game = position(
    `${site} = Tarkin + Comlink`,
    `${SEA} = Han`,
    "dark hand = Stormtrooper",
    "turn = light control",
  );
  expect(reaches(take(game, `drain:${AT_SEA}`), "react:stormtrooper")).toBe(can);
});

describe("a Droid Detector", () => {
  test("keeps both sides' droids from deploying there", () => {
    const table = ["Tatooine: Cantina = Droid Detector", SEA];
    expect([prices("light", "CZ-3", ...table), prices("dark", "EG-6", ...table)].map(Object.keys)).toEqual([
      [`to:${AT_SEA}`],
      [`to:${AT_SEA}`],
    ]);
  });

  test("takes the droids there, even undercover, at the end of each turn after its first", () => {
    const game = position(
      "Tatooine: Cantina = CZ-3, EG-6, undercover R2-D2, Han",
      `${SEA} = C-3PO`,
      "dark hand = Droid Detector",
      "turn = dark deploy",
    );
    take(game, "deploy:droid-detector", "on:tatooine-cantina").until("light", "activate");
    expect(game.all("CardLeft")).toEqual([]);
    expect(
      game
        .until("dark", "activate")
        .all("CardLeft")
        .map(({ ref }) => ref),
    ).toEqual(["cz-3-seezee-three", "eg-6-eegee-six", "r2-d2-artoo-detoo"]);
  });

  test("takes a droid that is escorted or switched off, but none in a prison", () => {
    const cells = "death-star-detention-block-corridor";
    const game = position(
      "Death Star: Detention Block Corridor = Droid Detector, Stormtrooper + captive light CZ-3, R2-X2, C-3PO",
      "turn = dark deploy",
    );
    const [off, jailed] = [slug(game, "R2-X2"), slug(game, "C-3PO")];
    game.apply([{ type: "CardAfflicted", seat: SEAT.light, ref: off, what: "off" }]);
    capture(game, jailed, cells).until("light", "activate");
    expect(game.all("CardLeft").map(({ ref }) => ref)).toEqual([slug(game, "CZ-3"), off]);
  });
});

describe("an Observation Holocam", () => {
  test("adds 1 to the draws of automated weapons at its site and the next", () => {
    const total = (site) =>
      finish(
        fires(
          "dark",
          "Laser Projector",
          "3",
          "Tatooine: Cantina = Laser Projector, Han, Tarkin",
          `${site} = Observation Holocam`,
        ),
      ).last("ShotResolved").total;
    expect([total(SEA), total("Yavin 4: Jungle")]).toEqual([3, 2]);
  });

  test("is the one device that the character uses in the turn", () => {
    const offers = (...first) =>
      reaches(
        take(
          position(
            "Tatooine: Cantina = Tarkin + Comlink",
            `${SEA} = Observation Holocam, Han, Motti`,
            "dark hand = Stormtrooper",
            "turn = light battle",
          ),
          `battle:${AT_SEA}`,
          ...first,
        ),
        "use:observation-holocam",
      );
    expect([offers(), offers("react:stormtrooper")]).toEqual([true, false]);
  });

  test("adds the power of one character at a next site that Dark controls", () => {
    const battle = (others) =>
      take(
        position(
          `Tatooine: Cantina = Myo${others}`,
          `${SEA} = Observation Holocam, Han, Tarkin`,
          "turn = dark battle",
        ),
        `battle:${AT_SEA}`,
      );
    expect(finish(battle(""), "use:observation-holocam").last("BattleDecided").power[DARK]).toBe(5);
    expect(reaches(battle(", Leia"), "use:observation-holocam")).toBe(false);
  });
});

test("a Stormtrooper Utility Belt adds 1 to power and forfeit, or 2 on the Death Star", () => {
  const values = (site) =>
    position(`${site} = Tarkin + Stormtrooper Utility Belt`).values("tarkin", "power", "forfeit");
  expect([values(SEA), values("Death Star: Central Core")]).toEqual([
    [3, 4],
    [4, 5],
  ]);
});
