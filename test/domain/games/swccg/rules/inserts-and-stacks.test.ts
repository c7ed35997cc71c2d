import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../given.ts";
import { AT_SEA, finish, lost, position, reaches, SEA, slug, take, willDraw } from "../cards/playing.ts";

const VIEWERS = [LIGHT, DARK, "spectator"];

/** All that each viewer has been shown, is shown now and is asked, as data and as text. */
function known({ game, state, events }, viewers = VIEWERS) {
  return viewers.map((viewer) => {
    const view = game.view(state, viewer);
    const seen = events.flatMap((event) => game.reveal(event, viewer) ?? []);
    return [
      view,
      game.describeView(view, viewer),
      seen,
      seen.map((event) => game.describeEvent(event, viewer)),
      game.decisions(state).filter(({ seat }) => seat === viewer),
    ];
  });
}

describe("an insert", () => {
  const TREMOR = "a-tremor-in-the-force";

  /** Light's insert lies under so many of Dark's cards. Dark generates 4. */
  function inserted(depth, ...lines) {
    const game = position("Kessel", `${SEA} = Han`, "light hand = A Tremor In The Force", ...lines);
    game.random = { ...game.random, shuffle: (cards) => cards, pick: (places) => places.at(-depth) };
    return finish(game, `deploy:${TREMOR}`);
  }

  test("is never shuffled to the top", () => {
    const game = inserted(1);
    expect([game.state.players[DARK].inserts, game.all("InsertSurfaced")]).toEqual([
      [{ ref: TREMOR, below: 19 }],
      [],
    ]);
  });

  test("is no part of the Life Force", () => {
    const game = inserted(3);
    expect(game.game.view(game.state, DARK).players[DARK]).toMatchObject({ reserve: 20, lifeForce: 30 });
  });

  test("shows nobody where it lies, even after some Force is activated", () => {
    const [near, far] = [3, 15].map((depth) => inserted(depth).until("dark", "activate"));
    expect(known(near)).toEqual(known(far));
    expect(known(near.when("activate:2"))).toEqual(known(far.when("activate:2")));
  });

  test("does not show in a peek at the cards above and below it", () => {
    const [near, far] = [1, 15].map((depth) => {
      const game = position(
        "Tatooine = Nightfall",
        SEA,
        "dark side = Macroscan",
        "dark hand = A Disturbance In The Force",
        "turn = dark deploy",
      );
      game.random = { ...game.random, pick: (places) => places.at(-depth) };
      return finish(game, "deploy:a-disturbance-in-the-force", "use:macroscan");
    });
    expect(known(near)).toEqual(known(far));
  });

  test("cuts activation short when it comes up, and goes to its owner's Lost Pile", () => {
    const game = inserted(2).until("dark", "activate").when("activate:all");
    expect([game.size(DARK, "force"), game.last("ForceActivated").isRisky, lost(game, "light")]).toEqual([
      12,
      true,
      ["A Tremor In The Force"],
    ]);
    expect(game.until("dark", "activate").when("activate:all").last("ForceActivated")).toMatchObject({
      seat: DARK,
      count: 4,
    });
  });

  test("also comes up through a destiny draw, and then stops a card from activating", () => {
    const game = inserted(
      1,
      "dark hand = Gravel Storm",
      "dark side = Krayt Dragon Bones",
      "Yavin 4: Jungle = Obi-Wan Kenobi, Tarkin",
    );
    finish(game.until("dark", "activate"), "activate:0", "play:gravel-storm");
    expect(lost(game, "light")).toEqual(["A Tremor In The Force"]);
    finish(willDraw(game, "light", 2), "battle:yavin-4-jungle", "draw-destiny");
    expect([game.last("DestinyDrawn").value, game.size(DARK, "force")]).toEqual([2, 9]);
  });

  test("stays as deep when the Used Pile goes under it", () => {
    const game = inserted(2, "dark used = Myo, Wuher, Tarkin").until("dark", "activate");
    expect(game.when("activate:all").last("ForceActivated").count).toBe(2);
  });

  test("is shuffled with the deck", () => {
    const game = inserted(2, "dark hand = Ommni Box").until("dark", "activate");
    game.random = { ...game.random, pick: (places) => places[0] };
    finish(game, "activate:0", "play:ommni-box", "shuffle:own:reserve");
    expect(game.state.players[DARK].inserts).toEqual([{ ref: TREMOR, below: 0 }]);
  });
});

describe("a stack", () => {
  const ALTER = ["light hand = Alter", `${SEA} = Obi-Wan Kenobi, Stormtrooper + Imperial Blaster`];

  test("that lies face up is shown to all, and is lost with its card", () => {
    const game = finish(
      position(...ALTER, "dark side = Blaster Rack", "turn = dark deploy"),
      "use:blaster-rack",
    );
    for (const viewer of VIEWERS)
      expect(JSON.stringify(game.game.view(game.state, viewer))).toContain(
        `"${game.card("Imperial Blaster").id}"`,
      );
    expect(lost(finish(game.until("light", "deploy"), "play:alter"), "dark")).toEqual([
      "Blaster Rack",
      "Imperial Blaster",
    ]);
  });

  test("of Force shows nobody its cards, neither as they come nor as they go", () => {
    const [first, second] = ["Myo", "Wuher"].map((title) => {
      const game = position(
        "Death Star = Superlaser + Commence Recharging",
        `${SEA} = Darth Vader`,
        "dark hand = Alter",
        "turn = dark deploy",
      );
      game.setPile(DARK, "force", Array(10).fill(game.card(title).id));
      return finish(game, "use:commence-recharging", "use:commence-recharging");
    });
    expect(known(first)).toEqual(known(second));
    expect(known(finish(first, "play:alter"))).toEqual(known(finish(second, "play:alter")));
    expect(first.pile(DARK, "used").filter((title) => title === "Myo")).toHaveLength(2);
  });

  test("of bluffs is known only to its owner, until one is called", () => {
    const [first, second] = ["Myo", "Comlink"].map((title) => {
      const game = position("Tatooine: Bluffs", `dark hand = ${title}, Tarkin`, "turn = dark deploy");
      reaches(take(game, `bluff:${slug(game, title)}`), "call:1");
      return game;
    });
    const others = [LIGHT, "spectator"];
    expect(known(first, others)).toEqual(known(second, others));
    expect(JSON.stringify(known(first.when("call:1"), others))).toContain("Myo");
  });
});

describe("a face-down Lost Pile", () => {
  const SALVAGE = {
    id: "salvage",
    title: "Salvage",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 1,
  };
  const moves = (...operations) => ({
    ...SALVAGE,
    effects: [{ kind: "action", when: ["any-time"], do: operations }],
  });

  function blinded(top, { cards, lines = [] } = {}) {
    const table = [
      `${SEA} = Tarkin`,
      "Yavin 4: Jungle = Han, Myo",
      "light lost = X-wing, Y-wing",
      `light reserve = ${top}`,
      "dark hand = Your Eyes Can Deceive You",
      ...lines,
      "turn = dark deploy",
    ];
    return finish(given(table.join("\n"), { cards }), "deploy:your-eyes-can-deceive-you", "choose:1");
  }
  const both = (play, options) => ["Leia", "Talz"].map((top) => play(blinded(top, options)));

  test("is turned over as a whole, and turned back when the Effect goes", () => {
    const game = blinded("Leia", { lines: ["light hand = Alter"] });
    expect(game.pile(LIGHT, "lost")).toEqual(["Y-wing", "X-wing"]);
    finish(game.until("light", "deploy"), "play:alter");
    expect(game.game.view(game.state, DARK).players[LIGHT].topOfLost.title).toBe("X-wing");
  });

  test("hides the cards that are lost to battle damage from everyone", () => {
    const [first, second] = both((game) => finish(game, "battle:yavin-4-jungle", "lose:reserve"));
    expect([first.pile(LIGHT, "lost")[0], first.state.battle, known(first)]).toEqual([
      "Leia",
      null,
      known(second),
    ]);
  });

  test("hides the cards that are drained", () => {
    const [first, second] = both((game) =>
      finish(
        game.until("light", "activate").when("activate:0").until("dark", "control"),
        `drain:${AT_SEA}`,
        "lose:reserve",
      ),
    );
    expect([first.pile(LIGHT, "lost")[0], known(first)]).toEqual(["Leia", known(second)]);
  });

  test("hides what a card makes lost from the Life Force, and what is retrieved from the top", () => {
    const loses = { op: "move-cards", whose: "own", from: "reserve", to: "lost", which: "top" };
    const salvage = moves(loses, { op: "retrieve", amount: 1 });
    const [first, second] = both(
      (game) => finish(game.until("light", "activate"), "activate:0", "play:salvage"),
      { cards: [salvage], lines: ["light hand = Salvage"] },
    );
    expect([first.pile(LIGHT, "used"), known(first)]).toEqual([["Salvage", "Leia"], known(second)]);
  });

  test("still shows a card that is lost from the hand", () => {
    const game = finish(
      blinded("Leia", { lines: ["light hand = Talz"] }),
      "battle:yavin-4-jungle",
      "lose:hand:talz",
    );
    expect(game.game.reveal(game.last("ForceLost"), DARK).card).toBe(game.card("Talz").id);
  });

  test("can still be searched", () => {
    const cards = [moves({ op: "retrieve", amount: 1, cards: { all: ["x-wing"] } })];
    const game = blinded("Leia", { cards, lines: ["light hand = Salvage"] }).until("light", "deploy");
    expect(finish(game, "play:salvage", "retrieve:x-wing").pile(LIGHT, "lost")).toEqual(["Y-wing"]);
  });
});
