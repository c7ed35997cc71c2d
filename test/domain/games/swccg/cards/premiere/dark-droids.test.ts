import { describe, expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { battleIn, costsIn, valueIn } from "../measures.ts";
import { bring, take } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";
const NIGHT = "Tatooine = Sunsdown";

test.each([
  ["WED-9-M1 'Bantha' Droid", "X-wing"],
  ["WED15-I662 'Treadwell' Droid", "TIE Fighter"],
])("%s protects droids, and from a docking bay the %s overhead", (droid, ship) => {
  const immunities = (site) => {
    const game = given(`Tatooine = ${ship} \n ${site} = ${droid}`);
    return [droid, ship].map((title) => game.value(game.card(title).slug, "immunity"));
  };
  expect([immunities("Tatooine: Docking Bay 94"), immunities("Tatooine: Dune Sea")]).toEqual([
    [2, 3],
    [2, 0],
  ]);
});

test("5D6-RA-7 gains 1 beside Motti or Yularen, taxes Light's droids, and is immune at night", () => {
  const at = (others, stat, sky = "") => valueIn(`${sky} \n ${SEA} = 5D6-RA-7, ${others}`, "5D6-RA-7", stat);
  expect(["Motti", "Colonel Wullf Yularen", "Jabba"].map((other) => at(other, "power"))).toEqual([3, 3, 2]);
  expect([at("Jabba", "immunity", NIGHT), at("Jabba", "immunity")]).toEqual([Infinity, 0]);
  const position = `Tatooine: Cantina \n ${SEA} = 5D6-RA-7`;
  expect(
    [costsIn(position, "light", "R2-X2"), costsIn(position, "dark", "R1-G4")].map(Object.values),
  ).toEqual([
    [1, 2],
    [1, 1],
  ]);
});

describe("EG-6", () => {
  test("adds 1 to Dark's other kinds of droid", () => {
    const game = given(`${SEA} = EG-6, EG-6, R2-Q2, R2-X2`);
    expect(game.state.pieces.map(({ ref }) => game.value(ref, "power"))).toEqual([0, 0, 2, 1]);
  });

  test.each([
    ["Chewbacca", 8],
    ["Han Solo", 4],
    ["Luke Skywalker", 8],
  ])("drawn for battle destiny against %s, makes a power of 4 count as %i", (foe, power) => {
    const game = battleIn(
      `Yavin 4: Docking Bay = Admiral Motti, Stormtrooper, ${foe} \n dark reserve = EG-6 \n light reserve = 2`,
      "light",
    );
    while (game.decision.kind === "battle-destiny") game.when("draw-destiny");
    expect(game.last("BattleDecided").power[DARK]).toBe(power);
  });
});

test.each([
  ["dark", "LIN-V8M", "light"],
  ["light", "LIN-V8K", "dark"],
])(
  "%s's %s defuses any number of mines at its site, for 1 Force each, in its own turn",
  (side, droid, other) => {
    const at = (turn) =>
      given(`${SEA} = LIN-V8M, LIN-V8K, ${other} Timer Mine, ${other} Timer Mine \n turn = ${turn} deploy`);
    const game = at(side);
    const use = `use:${game.card(droid).slug}`;
    game.when(use, "on:timer-mine", use);
    expect([game.all("CardLeft").length, game.all("ForceUsed").length]).toEqual([2, 2]);
    expect(at(other).ids).not.toContain(use);
  },
);

test("the MSE-6 'Mouse' Droid deploys beside the target of an Utinni Effect, fetches it, and returns to hand", () => {
  const mouse = "mse-6-mouse-droid";
  const game = given(
    `Tatooine: Cantina = Luke, 5D6-RA-7 \n Tatooine: Docking Bay 94 \n Tatooine: Mos Eisley \n ${SEA} \n dark hand = Luke? Luuuuke!, MSE-6 'Mouse' Droid \n turn = dark deploy`,
  );
  expect(game.ids).not.toContain(`deploy:${mouse}`);
  game.when("deploy:luke-luuuuke", "on:tatooine-dune-sea");
  expect(game.costsOf(`deploy:${mouse}`)).toEqual({ "to:tatooine-cantina": 1 });
  game
    .when(`deploy:${mouse}`, "to:tatooine-cantina")
    .until("dark", "move")
    .when(`move:${mouse}`, "to:tatooine-dune-sea", `use:${mouse}:a`);
  expect(game.where("luke-luuuuke")).toBe(mouse);
  game.until("light", "draw").until("dark", "move").when(`move:${mouse}`, "to:tatooine-cantina");
  expect([game.pile(DARK, "hand"), game.pile(DARK, "lost")[0]]).toEqual([
    ["MSE-6 'Mouse' Droid"],
    "Luke? Luuuuke!",
  ]);
});

test.each([
  ["R4-M9", "Ubrikkian 9000 Z001", [3, 7, 4], "Bantha", 1],
  ["R4-E1", "Luke's X-34 Landspeeder", [2, 6, 5], "Rogue Bantha", 2],
])("%s drives %s at %j, and does nothing for a %s", (droid, vehicle, values, beast, power) => {
  const game = given(`${SEA} = ${vehicle} + driver ${droid}`);
  expect(game.values(game.card(vehicle).slug, "power", "maneuver", "landspeed")).toEqual(values);
  expect(valueIn(`${SEA} = ${beast} + ${droid}`, beast, "power")).toBe(power);
});

test("the WED15-I662 'Treadwell' Droid protects Dark's vehicles too", () => {
  const game = given(`${SEA} = WED15-I662 'Treadwell' Droid, Bantha, Rogue Bantha`);
  expect([game.value("bantha", "immunity"), game.value("rogue-bantha", "immunity")]).toEqual([2, 0]);
});

test("the 'Mouse' Droid deploys beside the escort for the Spice Mines, though it cannot fetch them", () => {
  const game = given(
    `Kessel \n ${SEA} = Stormtrooper + captive Leia \n dark hand = Spice Mines Of Kessel, MSE-6 'Mouse' Droid \n turn = dark deploy`,
  ).when("deploy:spice-mines-of-kessel", "on:kessel");
  expect(game.placesOf("deploy:mse-6-mouse-droid")).toEqual(["to:tatooine-dune-sea"]);
});

test("the 'Mouse' Droid delivers nothing once its Utinni Effect is gone", () => {
  const mouse = "mse-6-mouse-droid";
  const game = given(
    `Tatooine: Cantina = Luke \n Tatooine: Mos Eisley \n ${SEA} = MSE-6 'Mouse' Droid \n dark hand = Luke? Luuuuke! \n turn = dark deploy`,
  ).when("deploy:luke-luuuuke", "on:tatooine-dune-sea", `use:${mouse}:a`);
  game.apply([{ type: "CardLeft", seat: DARK, ref: "luke-luuuuke", to: "lost" }]);
  game.until("dark", "draw").until("dark", "move").when(`move:${mouse}`, "to:tatooine-cantina");
  expect(game.where(mouse)).toBe("tatooine-cantina");
});

test("R4-M9 is aboard a Sandcrawler while at a site within it", () => {
  const power = (cards) =>
    given(`${SEA} = dark Sandcrawler + driver Jawa \n Sandcrawler: Droid Junkheap = ${cards}`).value(
      "sandcrawler",
      "power",
    );
  expect(power("R4-M9") - power("")).toBe(1);
});

test("EG-6 counts the destiny that each side has drawn for power", () => {
  const game = battleIn(
    `${NIGHT} \n Tatooine: Docking Bay 94 = Admiral Motti, Stormtrooper, Leia Organa \n dark reserve = 0, EG-6 \n light reserve = 5`,
    "light",
  );
  expect(game.when("draw-destiny").last("BattleDecided").power).toEqual([8, 8]);
});

describe("a 'Mouse' Droid with two Utinni Effects", () => {
  const mouse = "mse-6-mouse-droid";
  const laden = () => {
    const game = given(
      `Tatooine: Cantina = Luke \n Tatooine: Mos Eisley = Talz \n ${SEA} = MSE-6 'Mouse' Droid, Luke? Luuuuke! \n Yavin 4: Jungle = Tarkin, Organa's Ceremonial Necklace \n turn = dark deploy`,
    ).apply([
      { type: "Remembered", ref: "luke-luuuuke", names: { quarry: ["luke"] } },
      { type: "Remembered", ref: "organas-ceremonial-necklace", names: { quarry: ["talz"] } },
    ]);
    take(game, `use:${mouse}:a`);
    return take(bring(game, mouse, "yavin-4-jungle"), `use:${mouse}:a`);
  };

  test.each(["tatooine-cantina", "tatooine-mos-eisley"])(
    "returns to hand on delivering either: at %s",
    (site) => {
      expect(bring(laden(), mouse, site).pile(DARK, "hand")).toEqual(["MSE-6 'Mouse' Droid"]);
    },
  );

  test("has nothing for the target of one that is gone, and still delivers the other", () => {
    const game = laden().apply([{ type: "CardLeft", seat: DARK, ref: "luke-luuuuke", to: "lost" }]);
    game.until("dark", "draw");
    expect(bring(game, mouse, "tatooine-cantina").where(mouse)).toBe("tatooine-cantina");
    expect(bring(game, mouse, "tatooine-mos-eisley").where(mouse)).toBeUndefined();
  });
});
