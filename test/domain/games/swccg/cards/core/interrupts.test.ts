import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { holding } from "../holding.ts";

/** Only the Rebel Reinforcements are optional. */
const STOPS_SHORT = { light: ["done"], dark: [] };
const SITE = "Tatooine: Mos Eisley";
const AT = "tatooine-mos-eisley";
const SEAT = { light: LIGHT, dark: DARK };

test("A Few Maneuvers and Dark Maneuvers boost a piloted starfighter until the turn ends", () => {
  const table = "Bespin = X-wing, Red 3, Corellian Corvette, TIE Fighter, TIE Scout";
  const light = given(`${table} \n light hand = A Few Maneuvers`).when("play:a-few-maneuvers");
  expect(light.ids).toEqual(["on:x-wing", "on:tie-scout"]);
  expect(light.when("on:x-wing").values("x-wing", "power", "maneuver", "hyperspeed")).toEqual([3, 6, 7]);
  expect(light.until("dark", "activate").value("x-wing", "maneuver")).toBe(4);
  const dark = given(`${table} \n dark hand = Dark Maneuvers, Dark Maneuvers \n turn = dark deploy`).when(
    "play:dark-maneuvers",
    "on:tie-fighter",
    "play:dark-maneuvers",
    "on:tie-scout",
  );
  expect(
    ["tie-fighter", "tie-scout"].map((ship) => dark.values(ship, "power", "maneuver", "hyperspeed")),
  ).toEqual([
    [2, 5, 0],
    [2, 3, 7],
  ]);
});

test("both also answer a draw aimed at the ship, before the comparison", () => {
  const field = given(
    `Bespin = Y-wing \n Asteroid Field = X-wing \n light hand = A Few Maneuvers \n dark reserve = 6 \n turn = light control`,
  );
  expect(field.when("play:a-few-maneuvers").where("x-wing")).toBe("asteroid-field");
  const shot = given(
    `Bespin = X-wing + Proton Torpedoes, TIE Fighter \n dark hand = Dark Maneuvers \n light reserve = 4 \n turn = light battle`,
  );
  expect(
    shot.when("battle:bespin", "fire:proton-torpedoes", "play:dark-maneuvers").last("ShotResolved"),
  ).toMatchObject({ defense: 5, hit: false });
});

test.each([
  ["light", "Rebel Barrier", "Han Solo", "dark", "Jabba"],
  ["dark", "Imperial Barrier", "Jabba", "light", "Leia Organa"],
])(
  "%s %s keeps a card just deployed from battling or moving this turn",
  (side, barrier, own, other, deployed) => {
    const game = given(
      `${SITE} = ${own} \n Tatooine: Dune Sea \n ${side} hand = ${barrier} \n ${other} hand = ${deployed} \n turn = ${other} deploy`,
    );
    game.when(game.ids[0], `to:${AT}`, `play:${game.card(barrier).slug}`);
    expect([game.size(SEAT[side], "force"), game.asked]).toEqual([9, `${other} draw`]);
    expect(game.until(side, "battle").ids).toContain(`battle:${AT}`);
  },
);

test("It Could Be Worse trades Force used for Force lost, in a drain or a battle", () => {
  const drain = given(
    `Tatooine: Cantina = Jabba \n light hand = It Could Be Worse \n turn = dark control`,
  ).when("drain:tatooine-cantina", "play:it-could-be-worse");
  expect(drain.ids).toEqual(["reduce:1", "reduce:2"]);
  expect([
    drain.when("reduce:1", "lose:reserve").size(LIGHT, "lost"),
    drain.size(LIGHT, "force"),
    drain.decision.seat,
  ]).toEqual([1, 9, DARK]);
  const battle = given(
    `${SITE} = Gamorrean Guard, Rebel Pilot \n light hand = It Could Be Worse \n turn = dark battle`,
  );
  expect(
    battle.when(`battle:${AT}`, "play:it-could-be-worse", "reduce:3").state.battle.debts[LIGHT].damage,
  ).toBe(1);
});

test.each([
  ["Warrior's Courage", `${SITE} = Rebel Trooper, Jabba`, "dark", [1]],
  ["Warrior's Courage", `${SITE} = Leia Organa, Jabba`, "dark", [1, 2]],
  ["Warrior's Courage", `${SITE} = Leia Organa, CZ-3, Jabba`, "dark", []],
  ["Warrior's Courage", `${SITE} = Rebel Pilot, Jabba`, "dark", []],
  ["Warrior's Courage", `${SITE} = Leia Organa, Jabba`, "light", []],
  ["Warrior's Courage", "Bespin = Red 3 + Han Solo, TIE Fighter", "dark", []],
  ["Lone Pilot", "Bespin = TIE Fighter, X-wing", "light", [1]],
  ["Lone Pilot", "Bespin = Black 2 + Admiral Motti, X-wing", "light", [1, 2]],
  ["Lone Pilot", "Bespin = TIE Scout + Admiral Motti, X-wing", "light", []],
  ["Lone Pilot", "Bespin = TIE Fighter, X-wing", "dark", []],
  ["Lone Pilot", `${SITE} = Admiral Motti, Leia Organa`, "light", []],
])("%s at %s, %s attacking, adds %j", (title, table, attacker, expected) => {
  const { side, slug } = given("").card(title);
  const added = ["a", "b"].flatMap((mode) => {
    const game = given(`${table} \n ${side} hand = ${title} \n turn = ${attacker} battle`);
    if (!game.when(game.ids[0]).ids.includes(`play:${slug}:${mode}`)) return [];
    return [game.when(`play:${slug}:${mode}`, "draw-destiny").all("DestinyDrawn").length];
  });
  expect(added).toEqual(expected);
});

test.each([
  ["light", "Rebel Reinforcements", "Jabba", ["Rebel Trooper", "Y-wing", "Han Solo"], "Leia Organa"],
  ["dark", "Imperial Reinforcements", "Han Solo", ["Stormtrooper", "Black 2", "TIE Scout"], "Jabba"],
])(
  "%s %s, when outnumbered, retrieves up to a destiny's worth",
  (side, title, foe, [trooper, ship, other], friend) => {
    const scene = (cards) =>
      given(
        `${SITE} = ${cards} \n ${side} hand = ${title} \n ${side} reserve = 2 \n ${side} lost = ${other}, ${trooper}, ${ship}, ${trooper} \n turn = ${side} deploy`,
      );
    const game = scene(foe);
    const ids = [trooper, ship].map((card) => `retrieve:${game.card(card).slug}`);
    expect(game.when(game.ids[0]).ids).toEqual([...ids.toSorted(), ...STOPS_SHORT[side]]);
    expect([game.when(...ids).pile(SEAT[side], "lost"), game.size(SEAT[side], "force")]).toEqual([
      [title, other, trooper],
      9,
    ]);
    expect(game.pile(SEAT[side], "used").slice(0, 2)).toEqual([ship, trooper]);
    expect(scene(`${foe}, ${friend}`).asked).toBe(`${side} battle`);
  },
);

test("Don't Underestimate Our Chances triples the damage of whoever loses, once", () => {
  const damage = (cards) => {
    const game = given(
      `${SITE} = ${cards} \n light hand = Don't Underestimate Our Chances, Don't Underestimate Our Chances \n turn = dark battle`,
    );
    game.when(
      `battle:${AT}`,
      "play:dont-underestimate-our-chances:a",
      "play:dont-underestimate-our-chances:a",
    );
    return game.last("BattleDecided").debts.map((debt) => debt.damage);
  };
  expect([damage("Leia Organa, Stormtrooper"), damage("Rebel Trooper, Jabba")]).toEqual([
    [0, 6],
    [3, 0],
  ]);
});

test("Ommni Box shuffles a chosen pile of either player", () => {
  const cards = ["Blaster", "X-wing", "Y-wing", "Red 3", "Han Solo", "Chewbacca"];
  const game = given(
    `light lost = ${cards.join(", ")} \n light used = Blaster \n dark hand = Ommni Box \n turn = dark deploy`,
  ).when("play:ommni-box");
  expect(game.ids).toEqual([
    "shuffle:own:reserve",
    "shuffle:opponent:reserve",
    "shuffle:opponent:used",
    "shuffle:opponent:lost",
  ]);
  const shuffled = game.when("shuffle:opponent:lost").pile(LIGHT, "lost");
  expect(shuffled).not.toEqual(cards);
  expect(shuffled.toSorted()).toEqual(cards.toSorted());
});

test("Set For Stun returns a character and its cards to their owners' hands if destiny beats its ability", () => {
  const stun = (target, destiny) =>
    given(
      `${SITE} = ${target} \n dark hand = Set For Stun \n dark reserve = ${destiny} \n turn = dark deploy`,
    ).when("play:set-for-stun");
  expect(stun("Han Solo", 3).where("han-solo")).toBe(AT);
  const game = stun("R2-X2 + Droid Sensorscope + dark Restraining Bolt", 1);
  expect([game.pile(LIGHT, "hand"), game.pile(DARK, "hand"), game.size(DARK, "force")]).toEqual([
    ["R2-X2 (Artoo-Extoo)", "Droid Sensorscope"],
    ["Restraining Bolt"],
    8,
  ]);
});

test.each([
  ["Rebel Barrier", "dark", "Black 2", "DS-61-2"],
  ["Imperial Barrier", "light", "Red 3", "Biggs Darklighter"],
])("%s bars a starship and the pilot who came with it", (title, other, ship, pilot) => {
  const game = holding(title, `Tatooine \n ${other} hand = ${ship}, ${pilot} \n turn = ${other} deploy`);
  const refs = [ship, pilot].map((card) => game.card(card).slug);
  game.when(`deploy:${refs[0]}`, "to:tatooine", `with:${refs[1]}`).play();
  expect(game.all("CardBarred").map(({ ref }) => ref)).toEqual(refs);
});

test.each([
  ["Rebel Reinforcements", "light", "Jabba", "Rebel Squad Leader"],
  ["Imperial Reinforcements", "dark", "Han Solo", "Trooper Davin Felth"],
])("%s for %s against %s retrieves %s too", (title, side, foe, trooper) => {
  const game = holding(title, `${SITE} = ${foe} \n ${side} lost = ${trooper}`).play();
  expect(game.ids).toEqual([`retrieve:${game.card(trooper).slug}`, ...STOPS_SHORT[side]]);
});

test.each([
  ["Myo, undercover Garindan", true],
  ["Myo, undercover Garindan, undercover Leia Organa", false],
])("Rebel Reinforcements counts undercover spies: with Dutch and %s it is %s", (cards, can) => {
  const game = given(
    `Tatooine: Cantina = Dutch, ${cards} \n light hand = Rebel Reinforcements \n light lost = Y-wing`,
  );
  expect(game.ids.includes("play:rebel-reinforcements")).toBe(can);
});
