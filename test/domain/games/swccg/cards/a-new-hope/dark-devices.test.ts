import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import {
  AT_SEA,
  finish,
  OTHER,
  position,
  prices,
  reaches,
  SEA,
  SEAT,
  slug,
  take,
  willDraw,
} from "../playing.ts";

const CELLS = "Death Star: Detention Block Corridor";

test.each([
  ["Tractor Beam", "Kessel = Devastator, TIE Scout", { "on:devastator": 2 }],
  [
    "Death Star Tractor Beam",
    `Death Star: Docking Bay 327 \n ${CELLS} \n Death Star`,
    { "on:death-star-docking-bay-327": 2 },
  ],
  ["Hypo", `${SEA} = IT-O, EG-6`, { "on:it-o-eyetee-oh": 0 }],
  ["Laser Gate", `${CELLS} \n Tatooine: Cantina \n Tatooine: Docking Bay 94`, {}],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("dark", title, table)).toEqual(costs);
});

describe.each([
  [
    "Tractor Beam",
    "Kessel = Victory-Class Star Destroyer + Tractor Beam",
    "victory-class-star-destroyer",
    [5],
    [4],
  ],
  [
    "Death Star Tractor Beam",
    "Death Star: Docking Bay 327 = Death Star Tractor Beam \n Death Star = Victory-Class Star Destroyer",
    "death-star-docking-bay-327",
    [2, 3],
    [2, 2],
  ],
])("a %s", (title, table, holder, enough, tooLittle) => {
  const pulls = (draws) => {
    const game = position(`${table}, Corellian Corvette + Leia`, "turn = dark battle");
    const use = `use:${slug(game, title)}`;
    reaches(take(game, game.ids[0]), use);
    return finish(willDraw(game, "dark", ...draws), use);
  };

  test("captures a ship as a battle ends, for 2 Force, if destiny beats its defense", () => {
    const game = pulls(enough);
    expect([game.table.piece("corellian-corvette"), game.size(DARK, "force")]).toMatchObject([
      { holder, captive: true },
      7,
    ]);
    expect(pulls(tooLittle).table.piece("corellian-corvette").captive).toBeUndefined();
  });

  test("does not reach a battle elsewhere", () => {
    const game = position(
      table,
      "Yavin 4 = Corellian Corvette, Victory-Class Star Destroyer",
      "turn = dark battle",
    );
    expect(reaches(take(game, "battle:yavin-4"), `use:${slug(game, title)}`)).toBe(false);
  });
});

describe("a Hypo", () => {
  const cell = (captive) =>
    position(`${SEA} = IT-O + Hypo, Stormtrooper${captive}`, "light hand = X-wing", "turn = dark control");
  const asks = (title) => take(cell(" + captive Leia"), "use:hypo:a", "ask:starship", `ask:${title}`);

  test("gets a true answer about the other hand, or 1 Force", () => {
    expect(
      ["x-wing", "y-wing"].map((title) => asks(title).when("answer").last("OptionChosen").label),
    ).toEqual(["Yes", "No"]);
    expect(asks("x-wing").when("refuse").last("ForceOwed")).toMatchObject({ seat: LIGHT, count: 1 });
  });

  test("or else adds 1 to a drain", () => {
    const game = finish(cell(" + captive Leia"), `drain:${AT_SEA}`, "use:hypo:b");
    expect([game.last("ForceOwed").count, reaches(game, "use:hypo")]).toEqual([2, false]);
    expect(reaches(take(asks("x-wing"), "answer", `drain:${AT_SEA}`), "use:hypo")).toBe(false);
  });

  test("needs no hull between it and the captive", () => {
    const asksWith = (cards) =>
      reaches(position(`${SEA} = ${cards}`, "light hand = X-wing", "turn = dark control"), "use:hypo");
    const crawler = "dark Sandcrawler + driver Wuher + IT-O ++ Hypo";
    expect([
      asksWith(`${crawler} + Stormtrooper ++ captive Leia`),
      asksWith(`${crawler}, Stormtrooper + captive Leia`),
    ]).toEqual([true, false]);
  });

  test("does neither without a captive", () => {
    expect([reaches(cell(""), "use:hypo"), reaches(take(cell(""), `drain:${AT_SEA}`), "use:hypo")]).toEqual([
      false,
      false,
    ]);
  });
});

describe("a Laser Gate", () => {
  const [near, far] = ["death-star-war-room", "death-star-conference-room"];
  const gated = (first, second) => {
    const game = position(
      `Death Star: War Room = ${first}`,
      `Death Star: Conference Room = ${second}`,
      "dark hand = Laser Gate",
      "turn = dark deploy",
    );
    return finish(game, "deploy:laser-gate", `on:${near}`);
  };

  test("stops characters whose power and ability come to 4 or less, both ways, but no Lift Tube", () => {
    const game = gated("Motti, Grand Moff Tarkin", "Stormtrooper, dark Lift Tube");
    reaches(game, "end-move");
    const crosses = (ref, to) => game.placesOf(`move:${ref}`).includes(`to:${to}`);
    expect([
      crosses("motti", far),
      crosses("grand-moff-tarkin", far),
      crosses("stormtrooper", near),
      crosses("lift-tube", near),
    ]).toEqual([false, true, false, true]);
  });

  test("can be shot from the far side, at defense 3", () => {
    const game = willDraw(gated("", "Tarkin, Han Solo + Blaster"), "light", 4);
    take(game, `battle:${far}`, "fire:blaster", "at:laser-gate").until("light", "activate");
    expect([game.last("ShotResolved").defense, game.where("laser-gate")]).toEqual([3, undefined]);
  });
});

describe.each([
  ["dark", "Wuher", "Han", "Sandcrawler: Droid Junkheap"],
  ["light", "Talz", "Tarkin", "Sandcrawler: Loading Bay"],
])("%s's Magnetic Suction Tube", (side, driver, victim, inside) => {
  const crawler = `${side} Sandcrawler + driver ${driver}`;
  const sucks = (draw, ...lines) =>
    finish(
      position(
        `${SEA} = ${crawler} + Magnetic Suction Tube, ${victim}`,
        ...lines,
        `${side} reserve = ${draw}`,
        `turn = ${side} control`,
      ),
      "use:magnetic-suction-tube",
    );

  test("deploys free on a Sandcrawler", () => {
    expect(prices(side, "Magnetic Suction Tube", `${SEA} = ${crawler}, Bantha, Rogue Bantha`)).toEqual({
      "on:sandcrawler": 0,
    });
  });

  test("sends a character to the Used Pile if destiny beats their ability, once a turn", () => {
    const miss = sucks(2);
    expect([
      sucks(3).pile(SEAT[OTHER[side]], "used"),
      miss.all("CardLeft"),
      reaches(miss, "use:magnetic-suction-tube"),
    ]).toEqual([[victim], [], false]);
  });

  test("or to the site inside", () => {
    const game = finish(sucks(3, inside), "choose:2");
    expect(game.where(slug(game, victim))).toBe(slug(game, inside));
  });
});
