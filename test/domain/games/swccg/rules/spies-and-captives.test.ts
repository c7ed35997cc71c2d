import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../given.ts";

describe("9.2: an undercover spy", () => {
  test("blocks the other side's drain, gives no presence, and lets its side deploy", () => {
    const site = "Death Star: War Room = undercover Leia Organa";
    expect(given(`${site}, Stormtrooper \n turn = dark control`).asked).toBe("dark draw");
    expect(given(`${site} \n light hand = Han Solo \n turn = light control`).ids).toEqual([
      "deploy:han-solo",
      "end-deploy",
    ]);
  });

  test("keeps its own effects", () => {
    const game = given("Death Star: War Room = undercover Leia Organa, Rebel Trooper");
    expect(game.value("rebel-trooper", "power")).toBe(2);
  });

  test("uses a device where it is present", () => {
    const game = given(
      "Tatooine: Cantina = undercover R2-D2 + Fire Extinguisher, Han, Tarkin \n turn = dark battle",
    );
    expect(game.when("battle:tatooine-cantina", "use:fire-extinguisher:b").last("Cancelled").what).toBe(
      "battle",
    );
  });

  test("fires outside a battle, and not in one", () => {
    const position = "Tatooine: Cantina = undercover Leia Organa + Blaster, Han, Tarkin";
    const sniping = given(`${position} \n light hand = Sorry About The Mess \n turn = light control`);
    expect(sniping.when("play:sorry-about-the-mess:a").last("WeaponFired").target).toBe("tarkin");
    expect(given(`${position} \n turn = light battle`).when("battle:tatooine-cantina").ids).not.toContain(
      "fire:blaster",
    );
  });

  test("moves in the other side's move phase, and not in its own", () => {
    const row = "Tatooine: Cantina = undercover Leia Organa \n Tatooine: Dune Sea";
    expect(given(`${row} \n turn = light move`).asked).toBe("light draw");
    const game = given(`${row} \n turn = dark move`).when("spy:leia-organa:tatooine-dune-sea");
    expect([game.where("leia-organa"), game.size(LIGHT, "force"), game.asked]).toEqual([
      "tatooine-dune-sea",
      9,
      "dark draw",
    ]);
  });
});

describe("9.3: a captive", () => {
  const NET = {
    id: "net",
    title: "Net",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    destiny: 1,
    effects: [
      {
        kind: "action",
        when: ["own-move"],
        target: { side: "opponent", all: ["leia"] },
        do: [{ op: "capture" }],
      },
    ],
  };
  const captured = (more = "") =>
    given(
      `Death Star: Detention Block Corridor = Leia Organa, Stormtrooper${more} \n Death Star: War Room \n dark hand = Net \n turn = dark move`,
      { cards: [NET] },
    ).when("play:net");

  test("is seized, imprisoned or let go, as the captor chooses", () => {
    expect(captured().ids).toEqual([
      "hold:stormtrooper",
      "hold:death-star-detention-block-corridor",
      "escape",
    ]);
    expect(captured().when("escape").pile(LIGHT, "used")).toEqual(["Leia Organa"]);
  });

  test("goes where the escort goes, and gives no presence", () => {
    const game = captured().when("hold:stormtrooper", "move:stormtrooper", "to:death-star-war-room");
    expect(game.table.piece("leia-organa")).toMatchObject({ at: "death-star-war-room", captive: true });
    expect(game.game.view(game.state, DARK).locations.map(({ controller }) => controller)).toContain(DARK);
  });

  test("goes free when the escort is lost", () => {
    const game = captured(", Chewbacca").when("hold:stormtrooper").until("light", "battle");
    game.when("battle:death-star-detention-block-corridor", "forfeit:stormtrooper", "rally");
    expect([game.where("leia-organa"), game.table.piece("leia-organa").captive]).toEqual([
      "death-star-detention-block-corridor",
      undefined,
    ]);
  });

  test("is released from a prison that their side controls", () => {
    const game = captured(", Chewbacca").when(
      "hold:death-star-detention-block-corridor",
      "move:stormtrooper",
      "to:death-star-war-room",
    );
    expect(
      game.until("light", "move").when("release:leia-organa", "rally").table.piece("leia-organa").holder,
    ).toBeUndefined();
  });
});

test("Leia strengthens the Rebels who are with her at a Death Star site", () => {
  const power = (site) => given(`${site} = Leia Organa, Rebel Trooper`).value("rebel-trooper", "power");
  expect([power("Death Star: War Room"), power("Tatooine: Dune Sea")]).toEqual([2, 1]);
});
