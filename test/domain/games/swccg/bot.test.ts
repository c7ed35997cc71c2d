import { expect, test } from "vitest";
import { given } from "./given.ts";

/** The bot answers for the active player until the phase is over, and the other passes. */
function played(position) {
  const game = given(position);
  const { phase, active } = game.state;
  for (let answers = 0; game.state.phase === phase; answers++) {
    expect(answers).toBeLessThan(40);
    const { decision } = game;
    game.answer(
      decision.seat === active
        ? game.game.bot(decision, game.game.view(game.state, active))
        : decision.default,
    );
  }
  return game;
}

test("the bot deploys a vehicle with a driver, and keeps one that nobody could drive", () => {
  const position = "turn = dark deploy \n dark Tatooine: Dune Sea \n dark hand = Sandcrawler";
  expect(played(position).where("sandcrawler")).toBeUndefined();
  expect(played(`${position}, Stormtrooper`).where("stormtrooper")).toBe("sandcrawler");
});

test("it puts a character who stands by into an empty driver's seat", () => {
  const game = played("turn = dark move \n Tatooine: Dune Sea = dark Sandcrawler, Stormtrooper");
  expect(game.table.piece("stormtrooper").role).toBe("driver");
});

test("it puts a harmful card only on its opponent's", () => {
  const position =
    "turn = dark deploy \n dark hand = Restraining Bolt \n Tatooine: Cantina = Stormtrooper, R4-M9";
  expect(played(position).where("restraining-bolt")).toBeUndefined();
  expect(played(`${position}, R2-X2`).where("restraining-bolt")).toBe("r2-x2-artoo-extoo");
});

test("it sets a creature only on its opponent's characters", () => {
  const position = "turn = dark deploy \n dark hand = Dianoga \n Death Star: Trash Compactor = ";
  expect(played(`${position}Stormtrooper`).where("dianoga")).toBeUndefined();
  expect(played(`${position}Han Solo`).where("dianoga")).toBe("death-star-trash-compactor");
});

test("it steers an armed Death Star toward a planet, but only with the epic event in hand", () => {
  const position = "turn = dark move \n Death Star = Superlaser \n light Alderaan";
  const parsecAfter = (text) => played(text).table.location("death-star").parsec;
  expect(parsecAfter(position)).toBeUndefined();
  expect(parsecAfter(`${position} \n dark hand = Commence Primary Ignition`)).toBe(1);
});

test("it makes an Attack Run", () => {
  const game = played(`
    turn = light move
    Death Star = X-wing + Proton Torpedoes
    Death Star: Trench = Attack Run`);
  expect(game.all("ContestDecided")).toHaveLength(1);
});

test("it helps only a card that is in the battle", () => {
  const game = played(`
    turn = dark battle
    dark hand = Dark Maneuvers
    Yavin 4 = TIE Fighter
    Tatooine: Cantina = Grand Moff Tarkin, Rebel Trooper`);
  expect(game.all("BattleStarted")).toHaveLength(1);
  expect(game.all("InterruptPlayed")).toEqual([]);
});
