import { describe, expect, test } from "vitest";
import { DARK } from "../../given.ts";
import { AT_SEA, finish, lost, position, prices, SEA } from "../playing.ts";

describe("the Spice Mines Of Kessel", () => {
  const TITLE = "Spice Mines Of Kessel";
  const sentenced = (cards, ...lines) => {
    const game = position(
      "Kessel",
      cards,
      ...lines,
      `dark hand = ${TITLE}`,
      `dark lost = ${Array(8).fill("Myo").join(", ")}`,
      "turn = dark deploy",
    );
    return finish(game, "deploy:spice-mines-of-kessel", "on:kessel");
  };

  test("need a captive and a trooper", () => {
    const hosts = (cards) => Object.keys(prices("dark", TITLE, "Kessel", `${SEA} = ${cards}`));
    expect(["Stormtrooper + captive Leia", "Stormtrooper, Leia", "Jabba + captive Leia"].map(hosts)).toEqual([
      ["on:kessel"],
      [],
      [],
    ]);
  });

  test("retrieve the captive's forfeit when the trooper brings them, and both cards are lost", () => {
    const game = sentenced("Tatooine = Devastator + Stormtrooper ++ captive Leia Organa");
    finish(game, "move:devastator", "to:kessel");
    expect([game.all("CardRetrieved").length, lost(game, "light"), game.pile(DARK, "lost")[0]]).toEqual([
      6,
      ["Leia Organa"],
      TITLE,
    ]);
  });

  test("release a captive who is held elsewhere if the trooper is lost with his ship", () => {
    const game = sentenced(
      `${SEA} = Jabba + captive Leia`,
      "Tatooine = TIE Scout + Stormtrooper, Tantive IV",
    );
    finish(game, "battle:tatooine", "forfeit:tie-scout", "rally");
    expect([game.where("leia"), game.where("spice-mines-of-kessel")]).toEqual([AT_SEA, undefined]);
  });

  test("let the trooper take the captive over", () => {
    const game = sentenced(`${SEA} = Jabba + captive Leia, Stormtrooper`);
    expect(finish(game, "use:spice-mines-of-kessel").where("leia")).toBe("stormtrooper");
  });

  test.each(["Stormtrooper + captive Leia", "Jabba + captive Leia, Stormtrooper"])(
    "with %s, release the captive if the trooper is lost",
    (cards) => {
      const game = sentenced(`${SEA} = ${cards}, Obi-Wan Kenobi`);
      finish(game, `battle:${AT_SEA}`, "forfeit:stormtrooper", "rally");
      expect([game.where("leia"), game.where("spice-mines-of-kessel")]).toEqual([AT_SEA, undefined]);
    },
  );
});

test("I'm Here To Rescue You frees the captive of Spice Mines that it cancels as they deploy", () => {
  const game = position(
    "Kessel",
    `${SEA} = Stormtrooper + captive Leia`,
    "dark hand = Spice Mines Of Kessel",
    "light hand = I'm Here To Rescue You",
    "turn = dark deploy",
  );
  finish(game, "deploy:spice-mines-of-kessel", "on:kessel", "play:im-here-to-rescue-you", "rally");
  expect([game.where("leia"), lost(game, "dark")]).toEqual([AT_SEA, ["Spice Mines Of Kessel"]]);
});
