import { describe, expect, test } from "vitest";
import { swccg, swccgVersion1 } from "../../../../../domain/games/swccg/game.ts";
import { DARK, given, LIGHT } from "../given.ts";

const VETO = {
  id: "veto",
  title: "Veto",
  side: "dark",
  type: "interrupt",
  subtype: "lost",
  destiny: 1,
  effects: [{ kind: "action", when: ["opponent-interrupt"], do: [{ op: "cancel" }] }],
};

describe.each([1, 2])("what version 2 corrects, in version %i", (rules) => {
  const isCorrected = rules === 2;

  test("3.2: a card takes part in one Force drain a turn", () => {
    const game = given("Tatooine: Cantina \n Tatooine: Mos Eisley = Han Solo \n turn = light control", {
      rules,
    });
    game.when(
      "drain:tatooine-mos-eisley",
      ...(isCorrected ? [] : ["lose:reserve"]),
      "use:tatooine-mos-eisley:a",
    );
    expect(game.where("han-solo")).toBe("tatooine-cantina");
    expect(game.all("DrainStarted")).toHaveLength(1);
    expect(game.ids.includes("drain:tatooine-cantina")).toBe(!isCorrected);
  });

  test("4.4: a weapon does not pass through a hull", () => {
    const game = given("Tatooine: Docking Bay 94 = Leia Organa + Blaster, Y-wing + passenger Rebel Trooper", {
      rules,
    });
    expect(game.ids.includes("transfer:blaster")).toBe(!isCorrected);
    expect(
      given("Tatooine = Millennium Falcon + Han Solo ++ Blaster + Leia Organa", { rules }).ids,
    ).toContain("transfer:blaster");
  });

  test("7.1: a cancelled Used Interrupt is lost", () => {
    const game = given("Tatooine = X-wing \n light hand = A Few Maneuvers \n dark hand = Veto", {
      rules,
      cards: [VETO],
    });
    game.when("play:a-few-maneuvers", "play:veto");
    expect(game.pile(LIGHT, isCorrected ? "lost" : "used")).toEqual(["A Few Maneuvers"]);
  });

  test("7.2: an untimed interrupt can be played in the opponent's turn", () => {
    const game = given("Tatooine: Cantina = Han Solo \n dark hand = Set For Stun \n turn = light control", {
      rules,
    });
    expect(game.when("end-control").asked).toBe(isCorrected ? "dark respond" : "light draw");
    expect(game.ids.includes("play:set-for-stun")).toBe(isCorrected);
  });

  test("1.5: the last card of Life Force is the default only when nothing else can pay", () => {
    const game = given(
      "Tatooine: Cantina = Han Solo \n dark reserve size = 1 \n dark force = 0 \n dark hand = Jabba \n turn = light control",
      { rules },
    ).when("drain:tatooine-cantina");
    expect(game.decision.default).toBe(isCorrected ? "lose:hand:jabba" : "lose:reserve");
    expect(game.decision.options.map(({ label }) => label)).toContain(
      "Lose 1 from Reserve Deck and lose the game",
    );
  });

  test("the players can agree to a draw", () => {
    expect([swccgVersion1, swccg][rules - 1].allowsDraws).toBe(isCorrected);
  });
});

describe("7.4: no tell-tale pauses", () => {
  const afterDeploying = (hand) =>
    given(
      `Tatooine: Cantina = Stormtrooper \n light hand = Han Solo, Leia Organa, Blaster \n dark hand = ${hand}`,
    )
      .when("deploy:han-solo")
      .answer("to:tatooine-cantina");

  test.each(["Imperial Barrier", "Jabba"])("a player who holds %s is asked after a deployment", (hand) => {
    expect(afterDeploying(hand).decision).toMatchObject({
      seat: DARK,
      kind: "respond",
      skipUnlessStop: undefined,
    });
  });

  test("the order that passes with nothing to play says what it gives away", () => {
    const order = swccg.orders["pass-when-nothing"];
    expect(order.description).toContain("gives something away");
    expect(["Jabba", "Imperial Barrier"].map((hand) => order.answer(afterDeploying(hand).decision))).toEqual([
      "pass",
      undefined,
    ]);
  });

  test.each([
    ["phase", "dark respond"],
    ["battle", "dark respond"],
    ["turn", "light battle"],
  ])(
    "a pass until the next %s covers a second deployment, and only its player knows of it",
    (until, inBattle) => {
      const game = afterDeploying("Imperial Barrier, Comlink, Boba Fett").answer(`pass:${until}`);
      expect([LIGHT, DARK].map((seat) => game.game.view(game.state, seat).passing)).toEqual([null, until]);
      expect(game.game.reveal(game.last("PassingBegan"), LIGHT)).toBeUndefined();
      game.answer("deploy:leia-organa").answer("to:tatooine-cantina");
      expect(game.decision.skipUnlessStop).toBe("deployment");
      expect(swccg.orders["bar-deployments"].answer(game.decision)).toBe("play:imperial-barrier");
      game.when("pass", "end-deploy").answer("battle:tatooine-cantina");
      expect(game.state.players[DARK].passing).toBe(inBattle === "dark respond" ? undefined : "turn");
      expect(game.until("dark", "activate").state.players[DARK].passing).toBeUndefined();
    },
  );

  test("a loss is reduced at the question that asks for it", () => {
    const game = given(
      "Tatooine: Cantina = Stormtrooper \n light hand = It Could Be Worse \n turn = dark control",
    );
    game.when("drain:tatooine-cantina");
    expect(game.decision).toMatchObject({ kind: "lose-force", planning: { takesSeveral: true } });
    expect(game.when("play:it-could-be-worse", "reduce:1").decision.prompt).toContain("lose 1 Force");
  });
});

test("6.9: a starfighter crosses between docked ships, which it did not in version 1", () => {
  const ship = "victory-class-star-destroyer";
  const docked = (rules) =>
    given(
      "Tatooine = Victory-Class Star Destroyer + Stormtrooper + TIE Fighter, Victory-Class Star Destroyer \n turn = dark move",
      { rules },
    ).when(`move:${ship}`, `dock:${ship}:2`);
  expect(docked(1).ids).toEqual(["passenger:stormtrooper", "undock"]);
  expect(docked(2).when("cargo:tie-fighter").where("tie-fighter")).toBe(`${ship}:2`);
});

test("6.9: ships dock to pass a vehicle, with whoever is in it", () => {
  const game = given("Tatooine = Devastator + Bantha ++ Stormtrooper, Conquest \n turn = dark move");
  game.when("move:devastator", "dock:conquest", "cargo:bantha");
  expect([game.where("bantha"), game.where("stormtrooper")]).toEqual(["conquest", "bantha"]);
});
