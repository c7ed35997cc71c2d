import { describe, expect, test } from "vitest";
import { LIGHT } from "../../given.ts";
import { bring, finish, lost, position, prices, reaches, SEA } from "../playing.ts";

describe("Cell 2187", () => {
  const ROOM = "death-star-war-room";
  const TABLE = [
    "Death Star: War Room",
    "Death Star: Docking Bay 327",
    "Death Star: Detention Block Corridor = Jabba + captive Han, Myo + captive Talz",
    "Yavin 4: Jungle = Stormtrooper + captive Dutch",
  ];
  const arrives = (rescuer, draw) => {
    const game = position(
      ...TABLE,
      `${SEA} = ${rescuer}`,
      "light hand = Cell 2187",
      `light reserve = ${draw}`,
    );
    return bring(finish(game, "deploy:cell-2187", `on:${ROOM}`), "leia-organa", ROOM);
  };
  const captives = (game) => game.state.pieces.filter(({ captive }) => captive).map(({ ref }) => ref);

  test("needs a spy or leader who is not on the Death Star, and is not for Docking Bay 327", () => {
    const hosts = (cards) => Object.keys(prices("light", "Cell 2187", "Death Star: Docking Bay 327", cards));
    expect(hosts("Death Star: War Room \n Death Star = Tantive IV + Leia")).toEqual([`on:${ROOM}`]);
    expect(hosts(`Death Star: War Room = Leia \n ${SEA} = Han`)).toEqual([]);
  });

  test.each(["Leia Organa", "undercover Leia Organa"])(
    "releases as many from the Detention Block Corridor as the draw when %s comes",
    (rescuer) => {
      const game = finish(arrives(rescuer, 1), "pick:talz", "rally");
      expect([captives(game), lost(game, "light")]).toEqual([["han", "dutch"], ["Cell 2187"]]);
    },
  );

  test("releases all who are there on a high draw, and nobody on a 0", () => {
    expect([
      captives(finish(arrives("Leia Organa", 5), "rally", "rally")),
      captives(arrives("Leia Organa", 0)),
    ]).toEqual([["dutch"], ["han", "talz", "dutch"]]);
  });
});

describe("They're On Dantooine", () => {
  const [DEPLOY, FIRE] = ["deploy:theyre-on-dantooine", "play:commence-primary-ignition"];
  const misled = () => {
    const game = position(
      "Death Star = Superlaser",
      "Corellia",
      "Dantooine",
      "light hand = They're On Dantooine, They're On Dantooine",
      "dark hand = Commence Primary Ignition",
      "dark reserve size = 50",
    );
    return finish(game, DEPLOY, "on:dantooine");
  };
  const steer = (game, to) => finish(game.until("dark", "activate"), "move:death-star", to);

  test("costs 2, needs the Death Star, and deploys once a game", () => {
    expect([
      prices("light", "They're On Dantooine", "Dantooine"),
      misled().size(LIGHT, "force"),
      reaches(misled(), DEPLOY),
    ]).toEqual([{}, 8, false]);
  });

  test("stops Commence Primary Ignition until the Death Star orbits Dantooine", () => {
    const game = steer(misled(), "orbit:corellia");
    expect(reaches(game.until("dark", "activate"), FIRE)).toBe(false);
    for (const to of ["parsec:2", "parsec:3", "parsec:4"]) steer(game, to);
    expect(lost(game, "light")).toEqual([]);
    expect(lost(steer(game, "orbit:dantooine"), "light")).toEqual(["They're On Dantooine"]);
    expect(reaches(game.until("dark", "activate"), FIRE)).toBe(true);
  });
});

test("Cell 2187 sends for a spy who cannot move just now, but not for a captive", () => {
  const hosts = (cards) =>
    Object.keys(prices("light", "Cell 2187", "Death Star: War Room", `${SEA} = ${cards}`));
  expect(hosts("Stormtrooper + captive Leia Organa")).toEqual([]);
  const game = position(
    "Tatooine = Nightfall",
    "Death Star: War Room",
    `${SEA} = Leia Organa`,
    "dark hand = Dark Hours",
    "light hand = Cell 2187",
    "dark reserve = 5",
    "turn = dark deploy",
  );
  finish(game, "deploy:dark-hours", `on:tatooine-dune-sea`).until("light", "deploy");
  expect([game.value("leia-organa", "power"), game.placesOf("deploy:cell-2187")]).toEqual([
    0,
    ["on:death-star-war-room"],
  ]);
});

test("They're On Dantooine has had its one deployment even if that was cancelled", () => {
  const game = position(
    "Death Star",
    "Dantooine",
    `${SEA} = Tarkin`,
    "light hand = They're On Dantooine, They're On Dantooine",
    "dark hand = Alter",
  );
  finish(game, "deploy:theyre-on-dantooine", "on:dantooine", "play:alter");
  expect([lost(game, "light"), reaches(game, "deploy:theyre-on-dantooine")]).toEqual([
    ["They're On Dantooine"],
    false,
  ]);
});
