import { describe, expect, test } from "vitest";
import { holding } from "../cards/holding.ts";
import { DARK, given, LIGHT } from "../given.ts";

const SEA = "Tatooine: Dune Sea";
const AT_SEA = "tatooine-dune-sea";

describe("a card that sits out a battle", () => {
  const fight = (game, barred) =>
    game
      .apply(barred.map((ref) => ({ type: "CardBarred", seat: game.table.piece(ref).owner, ref })))
      .when(`battle:${AT_SEA}`);

  test("leaves the other defender alone", () => {
    const offered = (barred) =>
      fight(
        given(`${SEA} = Han Solo, Leia Organa, Jabba \n light hand = Solo Han \n turn = dark battle`),
        barred,
      ).ids;
    expect([offered(["leia-organa"]), offered([])].map((ids) => ids.includes("play:solo-han:a"))).toEqual([
      true,
      false,
    ]);
  });

  test("is no company for Colonel Yularen", () => {
    const power = (barred) =>
      fight(given(`${SEA} = Colonel Wullf Yularen, Chief Bast, Han \n turn = light battle`), barred).last(
        "BattleDecided",
      ).power[DARK];
    expect([
      power(["chief-bast"]),
      given(`${SEA} = Colonel Wullf Yularen, Chief Bast`).power(DARK, AT_SEA),
    ]).toEqual([1, 4]);
  });

  test("is no Jedi for Move Along...", () => {
    const scene = () =>
      holding("Move Along...", `${SEA} = Obi-Wan Kenobi, Han, Stormtrooper \n turn = dark battle`);
    expect([[], ["obi-wan-kenobi"]].map((barred) => fight(scene(), barred).offers())).toEqual([true, false]);
  });

  test("cannot take a shot by This Is All Your Fault", () => {
    const offers = (barred) =>
      fight(
        holding(
          "This Is All Your Fault",
          `${SEA} = Han, R2-X2, Stormtrooper + Blaster Rifle \n turn = dark battle`,
        ),
        barred,
      )
        .when("fire:blaster-rifle", ...(barred.length > 0 ? [] : ["at:han"]))
        .offers("b");
    expect([offers([]), offers(["r2-x2-artoo-extoo"])]).toEqual([true, false]);
  });
});

describe("a card whose effects are off", () => {
  test.each(["Dannik Jerriko", "Hem Dazon"])("%s has no power to add to", (title) => {
    const game = given(`${SEA} = Tedn Dahai, Doikk Na'ts, ${title} \n turn = light control`);
    const { slug: ref } = game.card(title);
    game.apply([{ type: "CardBoosted", ref, boost: { card: "1_194", stat: "power", by: 2 } }]);
    expect([game.value(ref, "power"), game.when("use:tedn-dahai").value(ref, "power")]).toEqual([3, 0]);
  });

  test("the 'Septoid' Droid has no forfeit value", () => {
    const forfeit = (bolt) => {
      const game = given(`${SEA} = WED15-l7 'Septoid' Droid${bolt}`);
      return game.value(game.state.pieces[0].ref, "forfeit");
    };
    expect(["", " + Restraining Bolt"].map(forfeit)).toEqual([7, 0]);
  });

  test.each(["RA-7 + Restraining Bolt", "Stormtrooper + captive RA-7"])("%s takes no weapon", (droid) => {
    const game = given(`${SEA} = Han Solo + Blaster, Rebel Trooper, ${droid}`);
    expect(game.placesOf("transfer:blaster")).toEqual(["on:rebel-trooper"]);
  });
});

describe("a U-3PO whom Light has stolen and sent undercover", () => {
  const ref = "u-3po-yoo-threepio";
  const scene = (phase) =>
    given(
      `${SEA} = Rebel Trooper, Stormtrooper, undercover U-3PO \n light hand = Rebel Trooper \n turn = light ${phase}`,
    ).apply([{ type: "CardStolen", seat: LIGHT, ref, to: { at: AT_SEA } }]);

  test("still helps Light", () => {
    expect(scene("battle").when(`battle:${AT_SEA}`).last("BattleDecided").power).toEqual([2, 1]);
  });

  test("stays with Light when his cover is broken", () => {
    const game = scene("deploy").when(`use:${ref}:b`);
    expect([game.asked, game.table.piece(ref).owner]).toEqual(["light deploy", LIGHT]);
  });
});

test("nobody is present with a card that sits out the battle, so The Circle Is Now Complete finds no duel", () => {
  const offered = (answer) =>
    given(
      "Tatooine: Cantina = Obi-Wan Kenobi, Stormtrooper \n dark hand = Darth Vader, The Circle Is Now Complete \n light hand = Rebel Barrier \n turn = dark deploy",
    )
      .when("deploy:darth-vader", "to:tatooine-cantina", answer, "end-deploy", "battle:tatooine-cantina")
      .ids.includes("play:the-circle-is-now-complete");
  expect(["pass", "play:rebel-barrier"].map(offered)).toEqual([true, false]);
});
