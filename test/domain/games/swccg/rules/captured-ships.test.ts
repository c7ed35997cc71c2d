import { describe, expect, test } from "vitest";
import { loseCard } from "../../../../../domain/games/swccg/play/leaving.ts";
import { Play } from "../../../../../domain/games/swccg/play/play.ts";
import { advance } from "../../../../../domain/games/swccg/play/run.ts";
import { DARK, LIGHT } from "../given.ts";
import { finish, lost, position, prices, reaches, take, willDraw } from "../cards/playing.ts";

const DESTROYER = "victory-class-star-destroyer";
const [SHIP, BAY] = ["tantive-iv", "death-star-docking-bay-327"];

/** Dark wins a battle and captures the Tantive IV. It is then Dark's move phase. */
function capture(beam, ...lines) {
  const game = position(...lines, "turn = dark battle");
  reaches(
    take(
      game,
      game.ids.find((id) => id.startsWith("battle:")),
    ),
    beam,
  );
  return finish(willDraw(game, "dark", 6, 6), beam);
}

function inSpace(crew, boarders = "", ...lines) {
  return capture(
    "use:tractor-beam",
    `Kessel = Victory-Class Star Destroyer + Tractor Beam + passenger Darth Vader${boarders}, Tantive IV${crew}`,
    "Tatooine",
    ...lines,
  );
}

function atTheBay(crew, guards = "", ...lines) {
  return capture(
    "use:death-star-tractor-beam",
    `Death Star: Docking Bay 327 = Death Star Tractor Beam${guards}`,
    `Death Star = Victory-Class Star Destroyer + passenger Darth Vader, Tantive IV${crew}`,
    ...lines,
  );
}

function discard(game, ref) {
  const play = new Play(game.table, game.random);
  loseCard(play, ref);
  advance(play);
  return finish(game.apply(play.finish()).skip());
}

describe("a captured starship", () => {
  test("is stolen at once, with its weapons, if no character is aboard", () => {
    const game = inSpace(" + Quad Laser Cannon");
    expect([
      game.where(SHIP),
      game.table.piece(SHIP).owner,
      game.table.piece("quad-laser-cannon").owner,
    ]).toEqual(["kessel", DARK, DARK]);
    expect(lost(discard(game, SHIP), "dark")).toEqual(["Quad Laser Cannon", "Tantive IV"]);
  });

  test("goes to the Death Star's system when it is stolen from the docking bay", () => {
    expect(atTheBay("").where(SHIP)).toBe("death-star");
  });

  test("gives no presence, and goes where its captor goes", () => {
    const game = finish(inSpace(" + Leia"), `move:${DESTROYER}`, "to:tatooine");
    expect(game.table.piece("leia").at).toBe("tatooine");
    expect(reaches(game.until("dark", "activate"), "drain:tatooine")).toBe(true);
  });

  test("cannot be moved, left or boarded", () => {
    const game = atTheBay(" + Leia", "", "light hand = Han").until("light", "deploy");
    expect(game.placesOf("deploy:han")).toEqual([`to:${BAY}`]);
    expect([reaches(game, "move:leia"), reaches(game.until("light", "activate"), `move:${SHIP}`)]).toEqual([
      false,
      false,
    ]);
  });

  test("holds no captives for the cards that need one", () => {
    const game = inSpace(" + Leia", " + Stormtrooper", "dark hand = Spice Mines Of Kessel");
    expect(reaches(game.until("dark", "activate"), "deploy:spice-mines-of-kessel")).toBe(false);
  });

  test.each(["tractor-beam", DESTROYER])("goes free with its crew when %s is lost", (ref) => {
    const game = finish(discard(inSpace(" + Leia"), ref), "rally");
    expect([game.where(SHIP), game.where("leia"), game.table.piece(SHIP).captive]).toEqual([
      "kessel",
      SHIP,
      undefined,
    ]);
  });

  test("stays held while a second beam is left", () => {
    expect(discard(inSpace(" + Leia", " + Tractor Beam"), "tractor-beam").where(SHIP)).toBe(DESTROYER);
  });

  test("launches from the docking bay to the system, or escapes to the Used Pile with its crew", () => {
    const freed = (choice) => finish(discard(atTheBay(" + Leia"), "death-star-tractor-beam"), choice);
    expect([freed("rally").where(SHIP), freed("escape").pile(LIGHT, "used")]).toEqual([
      "death-star",
      ["Tantive IV", "Leia"],
    ]);
  });
});

describe("Besieged", () => {
  const HAND = "dark hand = Besieged";
  const besiege = (game) => finish(game.until("dark", "activate"), "deploy:besieged", `on:${SHIP}`);

  test("deploys only on a captured starship", () => {
    expect(prices("dark", "Besieged", "Kessel = Tantive IV + Leia, Devastator")).toEqual({});
  });

  test("lets those who are with the ship board it, for 1 Force", () => {
    const picks = (game) => take(besiege(game), "use:besieged").ids;
    expect(picks(inSpace(" + Leia", " + Myo, TIE Scout + Wuher", HAND))).toEqual([
      "pick:darth-vader",
      "pick:myo",
    ]);
    const game = atTheBay(" + Leia", ", Myo, Wuher", HAND);
    expect([picks(game), game.last("ForceUsed").count]).toEqual([["pick:myo", "pick:wuher"], 1]);
  });

  test("is a battle of the boarding party and the crew alone, with their weapons", () => {
    const game = besiege(inSpace(" + Saurin ++ Blaster + Leia", " + Myo", HAND));
    take(game, "use:besieged", "pick:myo", "done", "fire:blaster");
    expect(game.last("WeaponFired").target).toBe("myo");
    reaches(game, "forfeit:myo");
    expect([
      game.last("BattleDecided").power,
      game.where("leia"),
      game.ids.filter((id) => id.startsWith("forfeit:")),
    ]).toEqual([[4, 3], SHIP, ["forfeit:myo"]]);
  });

  test("is fought once a turn, and leaves the survivors trapped", () => {
    const game = take(
      besiege(inSpace(" + Leia", " + Myo", HAND)),
      "use:besieged",
      "pick:myo",
      "done",
      "lose:reserve",
    );
    expect([reaches(game, "use:besieged"), game.where("leia"), game.where(SHIP)]).toEqual([
      false,
      SHIP,
      DESTROYER,
    ]);
  });

  test("wins the ship once the crew is gone, and is then lost", () => {
    const game = take(
      besiege(inSpace(" + Leia", "", HAND)),
      "use:besieged",
      "no-destiny",
      "forfeit:leia",
    ).until("light", "activate");
    expect([game.table.piece(SHIP).owner, game.where(SHIP), lost(game, "dark")]).toEqual([
      DARK,
      "kessel",
      ["Besieged"],
    ]);
  });

  test("needs ability on both sides", () => {
    expect(
      [besiege(inSpace(" + CZ-3", "", HAND)), besiege(atTheBay(" + Leia", ", EG-6", HAND))].map((game) =>
        reaches(game, "use:besieged"),
      ),
    ).toEqual([false, false]);
  });

  test.each(["rally", "escape"])("is lost when the ship is freed and its owner picks %s", (choice) => {
    const game = discard(besiege(inSpace(" + Leia", "", HAND)), "tractor-beam");
    expect(lost(finish(game, choice), "dark")).toEqual(["Besieged", "Tractor Beam"]);
  });
});
