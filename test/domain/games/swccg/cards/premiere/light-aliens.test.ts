import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn } from "../measures.ts";
import { finish, lost } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";
const atNight = (cards) => given(`Tatooine = Sunsdown \n Tatooine: Dune Sea = ${cards}`);

test("Figrin D'an wagers three draws against two, and the higher may retrieve a card", () => {
  const wager = (theirs) =>
    given(
      `Tatooine: Dune Sea = Figrin D'an \n light lost = Blaster \n dark lost = Jabba \n dark reserve = ${theirs} \n turn = light control`,
    ).when("use:figrin-dan");
  expect(wager("1, 1").when("choose:1").pile(LIGHT, "used")[0]).toBe("Blaster");
  expect(wager("4, 4").asked).toBe("dark choose");
  expect(wager("4, 4").when("choose:1").size(DARK, "lost")).toBe(0);
  expect(wager("2, 1").ids).toEqual(["drain:tatooine-dune-sea", "end-control"]);
});

test("Kal'Falnl C'ndros wipes out a lower single battle destiny, walks 3 and fits no starfighter", () => {
  const attrition = (mine) =>
    given(
      `Tatooine: Cantina = Kal'Falnl C'ndros, Leia Organa, Admiral Motti, Stormtrooper \n light reserve = ${mine} \n dark reserve = 3 \n turn = light battle`,
    )
      .when("battle:tatooine-cantina", "draw-destiny", "draw-destiny")
      .last("BattleDecided").debts[LIGHT].attrition;
  expect([attrition(4), attrition(3)]).toEqual([0, 3]);
  expect(given("Tatooine: Cantina = Kal'Falnl C'ndros").value("kalfalnl-cndros", "landspeed")).toBe(3);
  const game = given("Tatooine = Red 3, Corellian Corvette \n light hand = Kal'Falnl C'ndros");
  expect(game.placesOf("deploy:kalfalnl-cndros")).toEqual([
    "pilot:corellian-corvette",
    "passenger:corellian-corvette",
  ]);
  expect(
    game.when("deploy:kalfalnl-cndros", "pilot:corellian-corvette").value("corellian-corvette", "power"),
  ).toBe(7);
});

test("Leesub Sirln shows a card of the other hand, which is lost if she guessed its type", () => {
  const guess = (type) =>
    given("Tatooine: Dune Sea = Leesub Sirln \n dark hand = Jabba \n turn = light control").when(
      "use:leesub-sirln",
      `guess:${type}`,
    );
  expect(guess("alien").pile(DARK, "lost")).toEqual(["Jabba"]);
  expect([guess("imperial").pile(DARK, "hand"), guess("imperial").all("CardShown").length]).toEqual([
    ["Jabba"],
    1,
  ]);
});

test("a Talz is stronger at night, once however many there are, and is forfeited in place of a hit character", () => {
  expect(atNight("Talz, Talz").value("talz", "power")).toBe(3);
  const game = given(
    "Tatooine: Cantina = Stormtrooper + Blaster Rifle, Rebel Trooper, Talz \n dark reserve = 6 \n turn = dark battle",
  );
  game
    .when("battle:tatooine-cantina", "fire:blaster-rifle", "at:rebel-trooper")
    .until("light", "damage")
    .when("use:talz");
  expect([game.pile(LIGHT, "lost"), game.where("rebel-trooper")]).toEqual([["Talz"], "tatooine-cantina"]);
});

test.each([
  [3, true],
  [4, false],
])("Dice Ibegon, with a draw of %i, stings a shooter of ability 3, once a turn: %s", (draw, isHit) => {
  const game = battleIn(
    `${SEA} = Dice Ibegon, Jabba + Blaster Rifle, Stormtrooper + Blaster Rifle \n light reserve = ${draw}`,
    "dark",
  );
  game.when("fire:blaster-rifle", "use:dice-ibegon");
  expect([game.all("CardHit").some(({ ref }) => ref === "jabba"), game.size(LIGHT, "force")]).toEqual([
    isHit,
    9,
  ]);
  expect(game.when("fire:blaster-rifle:2").ids).not.toContain("use:dice-ibegon");
});

test("Kabe steals a weapon on a draw below its destiny, and hands it to a warrior for free", () => {
  const theft = (below) => {
    const { destiny } = given("").card("Blaster Rifle");
    return given(
      `${SEA} = Kabe, Rebel Trooper, Stormtrooper + Blaster Rifle \n light reserve = ${destiny - below} \n turn = light control`,
    ).when("use:kabe");
  };
  expect([theft(0).where("blaster-rifle"), theft(1).where("blaster-rifle")]).toEqual([
    "stormtrooper",
    "kabe",
  ]);
  expect(theft(1).costsOf("transfer:blaster-rifle")).toEqual({ "on:rebel-trooper": 0 });
});

test("Momaw Nadon snares a Bantha that nobody rides", () => {
  const at = (herd) => given(`${SEA} = Momaw Nadon, ${herd} \n turn = light control`);
  expect(at("Bantha").when("use:momaw-nadon").table.piece("bantha").owner).toBe(LIGHT);
  expect(at("Bantha + Tusken Raider").ids).not.toContain("use:momaw-nadon");
});

describe("Wioslea", () => {
  const offer = (cards, more = "") => given(`${SEA} = Wioslea, ${cards} \n ${more} \n turn = light control`);

  test.each([
    ["Ubrikkian 9000 Z001", 3, 10, LIGHT, 7],
    ["R2-Q2", 4, 10, LIGHT, 7],
    ["R2-Q2", 3, 10, DARK, 9],
    ["R2-Q2", 4, 2, DARK, 1],
  ])(
    "bids for %s with a draw of %i and %i Force, and seat %i then has it",
    (title, draw, force, ...outcome) => {
      const game = offer(title, `light reserve = ${draw} \n light force = ${force}`).when("use:wioslea");
      expect([game.table.piece(game.card(title).slug).owner, game.size(LIGHT, "force")]).toEqual(outcome);
    },
  );

  test.each(["Ubrikkian 9000 Z001 + R2-Q2", "Bantha", "undercover U-3PO"])("cannot bid for %s", (cards) => {
    expect(offer(cards).ids).not.toContain("use:wioslea");
  });
});

test("a Talz does not stand in for an opponent's character", () => {
  const game = battleIn(
    `${SEA} = Talz, Rebel Trooper + Blaster, Darth Vader, Stormtrooper \n light reserve = 6`,
    "light",
  );
  game.when("fire:blaster", "at:stormtrooper").until("light", "damage");
  expect(game.last("ShotResolved")).toMatchObject({ target: "stormtrooper", hit: true });
  expect(game.ids).not.toContain("use:talz");
});

test("Kabe hands over for free only what she has stolen", () => {
  const fee = (cards) => given(`${SEA} = ${cards}`).costsOf("transfer:lukes-hunting-rifle");
  expect([
    fee("Kabe, Han Solo + Luke's Hunting Rifle"),
    fee("Kabe + Luke's Hunting Rifle, Han Solo"),
  ]).toEqual([{ "on:kabe": 3 }, { "on:han-solo": 3 }]);
});

test("Kabe cannot try for a weapon that is guarded against theft", () => {
  const game = given(`${SEA} = Kabe, Stormtrooper + Blaster Rifle ++ Swilla Corey \n turn = light control`);
  expect(game.ids).not.toContain("use:kabe");
});

test("Wioslea pays with what a Beggar lends", () => {
  const game = given(
    `${SEA} = Beggar, Wioslea, R2-Q2 \n light reserve = 4 \n light force = 2 \n turn = light control`,
  );
  expect(game.when("use:wioslea").table.piece("r2-q2-artoo-kyootoo").owner).toBe(LIGHT);
});

test("Dice Ibegon does not sting once a Sniper has killed her", () => {
  const game = given(
    `${SEA} = Dice Ibegon, Jabba + Blaster Rifle \n dark hand = Sniper \n dark reserve = 6 \n turn = dark control`,
  );
  expect(game.when("play:sniper:a").pile(LIGHT, "lost")).toEqual(["Dice Ibegon"]);
});

test("Kal'Falnl C'ndros compares the draws before Zutton takes from a total", () => {
  const game = battleIn(
    "Tatooine: Cantina = Kal'Falnl C'ndros, Zutton, Leia Organa, Djas Puhr \n light reserve = 3 \n dark reserve = 3",
    "light",
  ).when("draw-destiny", "use:zutton", "draw-destiny");
  expect(game.last("BattleDecided").debts[LIGHT].attrition).toBe(2);
});

test("a Shistavanen Wolfman reacts into a Sandcrawler's site", () => {
  const game = given(
    `${SEA} = Sandcrawler, Shistavanen Wolfman \n Sandcrawler: Loading Bay = Jabba \n turn = dark control`,
  );
  game.when("drain:sandcrawler-loading-bay", "react:move:shistavanen-wolfman");
  expect(game.where("shistavanen-wolfman")).toBe("sandcrawler-loading-bay");
});

test("Kal'Falnl C'ndros is not shuttled in an enclosed vehicle", () => {
  const isFerried = (title) => {
    const game = given(
      `Tatooine = Corellian Corvette \n ${SEA} = Incom T-16 Skyhopper, ${title} \n turn = light move`,
    );
    return game.placesOf(`move:${game.card(title).slug}`).some((id) => id.startsWith("ferry:"));
  };
  expect(["Kabe", "Kal'Falnl C'ndros"].map(isFerried)).toEqual([true, false]);
});

test("Chewbacca salvages a hit droid when both are lost as a battle ends early", () => {
  const game = battleIn(`${SEA} = Chewbacca + Blaster, R2-X2, Defel \n Tatooine = Sunsdown`, "light");
  game.apply(["chewbacca", "r2-x2-artoo-extoo"].map((ref) => ({ type: "CardHit", seat: LIGHT, ref })));
  finish(game, "use:defel");
  expect([lost(game, "light"), game.pile(LIGHT, "used")[0]]).toEqual([
    ["Blaster", "Chewbacca"],
    "R2-X2 (Artoo-Extoo)",
  ]);
});

test("Kabe steals nothing while she has had Juri Juice", () => {
  const game = given(
    `Tatooine: Cantina \n ${SEA} = Kabe + dark Juri Juice, Stormtrooper + Blaster Rifle \n turn = light control`,
  );
  expect(game.ids).not.toContain("use:kabe");
});
