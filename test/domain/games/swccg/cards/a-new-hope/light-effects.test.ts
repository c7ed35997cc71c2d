import { describe, expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { AT_SEA, finish, lost, position, prices, reaches, SEA, slug, take, willDraw } from "../playing.ts";

test("Luke's Cape gives immunity below 3, and generates 1 Force away from Tatooine", () => {
  const at = (site, cape) => given(`${site} = Leia${cape} \n turn = light activate`);
  const most = (game) => Math.max(...game.decision.options.map(({ data }) => data.count));
  const gain = (site) => most(at(site, " + Luke's Cape")) - most(at(site, ""));
  expect([gain("Yavin 4: Massassi Ruins"), gain("Tatooine: Dune Sea")]).toEqual([1, 0]);
  expect(at("Tatooine: Dune Sea", " + Luke's Cape").value("leia", "immunity")).toBe(3);
});

test.each([
  ["Luke's Cape", `${SEA} = Leia, Wuher, Tarkin`, { "on:leia": 2, "on:wuher": 2 }],
  ["Commence Recharging", "Death Star = Superlaser, Turbolaser Battery", { "on:superlaser": 0 }],
  ["Solomahal", `${SEA} = Dutch, Arcona, Talz, Stormtrooper`, { "on:dutch": 0, "on:arcona": 0 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

describe("Commence Recharging", () => {
  const [CHARGE, FIRE] = ["use:commence-recharging", "play:commence-primary-ignition"];
  const charged = (count) => {
    const game = position(
      "Death Star = Superlaser + Commence Recharging",
      "Corellia",
      "dark hand = Commence Primary Ignition",
      "turn = dark move",
    );
    take(game, "move:death-star", "orbit:corellia").until("dark", "activate");
    return finish(game, ...Array(count).fill(CHARGE));
  };

  test("keeps the Superlaser from a planet until Dark has stacked 8 Force", () => {
    expect(reaches(charged(7), FIRE)).toBe(false);
    const { ids } = charged(8);
    expect([ids.includes(FIRE), ids.some((id) => id.startsWith(CHARGE))]).toEqual([true, false]);
  });

  test("takes its stack to the Lost Pile if it is lost with the Superlaser", () => {
    const game = charged(2);
    game.fill(DARK, "hand", ["Overload"]);
    finish(willDraw(game, "dark", 0), "play:overload");
    expect([lost(game, "light"), game.last("CardsPlaced")]).toMatchObject([
      ["Commence Recharging"],
      { seat: DARK, from: "stack", to: "lost", shown: { length: 2 } },
    ]);
  });

  test("is cancelled by the shot, and the stack goes to Dark's Used Pile", () => {
    const game = finish(charged(8), FIRE);
    expect([lost(game, "light"), game.last("CardsShifted")]).toMatchObject([
      ["Commence Recharging"],
      { seat: DARK, pile: "stack", to: "used", count: 8 },
    ]);
  });
});

describe("Solomahal", () => {
  const reacts = (holder, ...choice) => {
    const game = position(`Tatooine: Cantina = ${holder}`, `${SEA} = Tarkin`, "light hand = Solomahal");
    const ref = slug(game, holder);
    finish(game, "deploy:solomahal", `on:${ref}`, ...choice).until("dark", "control");

    if (!reaches(take(game, `drain:${AT_SEA}`), `react:move:${ref}`)) return "no react";
    return finish(game, `react:move:${ref}`)
      .all("CardBoosted")
      .map(({ boost }) => boost.by);
  };

  test("adds nothing for a react that is cancelled", () => {
    const game = position(
      "Tatooine: Cantina = Shistavanen Wolfman + Solomahal",
      `${SEA} = Tarkin`,
      "dark hand = Sense",
      "turn = dark control",
    );
    finish(game, `drain:${AT_SEA}`, "react:move:shistavanen-wolfman", "play:sense");
    expect([game.where("shistavanen-wolfman"), game.all("CardBoosted")]).toEqual(["tatooine-cantina", []]);
  });

  test("lets no undercover spy react", () => {
    const game = position(
      "Tatooine: Cantina = undercover Leia Organa + Solomahal",
      `${SEA} = Tarkin`,
      "turn = dark control",
    );
    expect(reaches(take(game, `drain:${AT_SEA}`), "react:move:leia-organa")).toBe(false);
  });

  test("makes a warrior a scout who moves as a react", () => {
    const game = position(`${SEA} = Dutch + Solomahal`);
    expect([reacts("Dutch"), game.table.is(game.table.piece("dutch"), "scout")]).toEqual([[], true]);
  });

  test("or adds 2 to the power of a scout who reacts, and a warrior who is a scout can have either", () => {
    expect([
      reacts("Shistavanen Wolfman", "choose:1"),
      reacts("Shistavanen Wolfman", "choose:2"),
      reacts("Het Nkik", "choose:1"),
      reacts("Het Nkik", "choose:2"),
    ]).toEqual([[2], [], "no react", []]);
  });
});
