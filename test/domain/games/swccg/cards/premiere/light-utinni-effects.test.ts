import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import {
  AT_SEA,
  bring,
  capture,
  finish,
  lost,
  position,
  prices,
  reaches,
  SEA,
  slug,
  take,
  willDraw,
} from "../playing.ts";

const LOST = `light lost = ${Array(9).fill("Y-wing").join(", ")}`;
const ROOM = "Death Star: War Room";

function sends(title, host, ...lines) {
  const game = position(...lines, `light hand = ${title}`);
  return finish(game, `deploy:${slug(game, title)}`, `on:${host}`);
}

const retrieved = (game) => game.all("CardRetrieved").length;

test.each([
  [
    "Death Star Plans",
    `${ROOM} \n Death Star: Docking Bay 327 \n Death Star = Tantive IV + CZ-3`,
    { "on:death-star-war-room": 0 },
  ],
  ["Death Star Plans", `${ROOM} = CZ-3 \n ${SEA} = EG-6`, {}],
  ["Kessel Run", "Kessel \n Tatooine = Millennium Falcon + Han Solo", { "on:kessel": 0 }],
  ["Kessel Run", "Kessel \n Tatooine = Millennium Falcon + BoShek", { "on:kessel": 0 }],
  [
    "Kessel Run",
    `Kessel = Millennium Falcon + Han Solo \n ${SEA} = Chewbacca \n Tatooine = Red 1 + Dutch`,
    {},
  ],
  ["Our Most Desperate Hour", `Alderaan \n ${SEA} = Leia`, { "on:alderaan": 0 }],
  ["Our Most Desperate Hour", "Alderaan \n Yavin 4: Jungle = Leia", {}],
  ["Plastoid Armor", `${ROOM} \n ${SEA} = Leia`, {}],
  ["Tusken Breath Mask", `${SEA} \n Yavin 4: Jungle = Leia`, {}],
  ["Yerka Mig", `${SEA} = Tarkin \n Kessel`, { [`on:${AT_SEA}`]: 0, "on:kessel": 0 }],
])("%s in %j deploys at %j", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

describe("Death Star Plans", () => {
  const droid = "cz-3-seezee-three";
  const hidden = () =>
    sends(
      "Death Star Plans",
      "death-star-war-room",
      ROOM,
      `${SEA} = CZ-3`,
      "Yavin 4: Jungle",
      LOST,
      "light reserve = 1, 2, 3",
    );

  test("retrieve three destinies once their droid has fetched them to Yavin 4", () => {
    const game = bring(hidden(), droid, "death-star-war-room");
    expect([game.where("death-star-plans"), retrieved(game)]).toEqual([droid, 0]);
    expect([retrieved(bring(game, droid, "yavin-4-jungle")), game.pile(LIGHT, "lost")[0]]).toEqual([
      6,
      "Death Star Plans",
    ]);
  });

  test("give nothing to a droid who comes without them", () => {
    expect(retrieved(bring(hidden(), droid, "yavin-4-jungle"))).toBe(0);
  });
});

describe("a Kessel Run", () => {
  const atKessel = (draw, pile = LOST) => {
    const game = sends(
      "Kessel Run",
      "kessel",
      "Kessel",
      "Tatooine",
      "Yavin 4 = Millennium Falcon + Han Solo",
      pile,
      `dark reserve = ${draw}`,
    );
    return finish(game, "move:millennium-falcon", "to:kessel");
  };

  test("retrieves the parsecs between the systems when its smuggler is back at the first", () => {
    const game = bring(atKessel(1), "millennium-falcon", "tatooine");
    expect(retrieved(game)).toBe(0);
    expect([
      retrieved(bring(game, "millennium-falcon", "yavin-4")),
      game.where("kessel-run"),
      game.all("DestinyDrawn").length,
    ]).toEqual([4, undefined, 1]);
  });

  test("ends even with nothing to retrieve", () => {
    expect(lost(bring(atKessel(1, "light lost ="), "millennium-falcon", "yavin-4"), "light")).toEqual([
      "Kessel Run",
    ]);
  });

  test("loses the ship if Dark draws a 0", () => {
    expect(lost(atKessel(0, "light lost ="), "light")).toEqual([
      "Han Solo",
      "Kessel Run",
      "Millennium Falcon",
    ]);
  });
});

test("Our Most Desperate Hour retrieves 1 for each character of ability 3, and 2 for each with more", () => {
  const game = sends(
    "Our Most Desperate Hour",
    "alderaan",
    "Alderaan",
    "Tatooine = Millennium Falcon + Dutch",
    "Yavin 4: Jungle = Han Solo, Luke Skywalker, Obi-Wan Kenobi, Darth Vader",
    LOST,
  );
  finish(game, "move:millennium-falcon", "to:alderaan");
  expect([retrieved(game), game.where("our-most-desperate-hour")]).toEqual([5, undefined]);
});

describe("Plastoid Armor", () => {
  const PLAY = "play:plastoid-armor";
  const falls = (site, trooper) => {
    const game = position(
      `${site} = Chewbacca, ${trooper}`,
      "Yavin 4: Jungle = Han",
      "light hand = Plastoid Armor",
      "turn = light battle",
    );
    return take(game, game.ids[0], `forfeit:${slug(game, trooper)}`);
  };

  test("lies where a stormtrooper was lost, and disguises the character who comes for it", () => {
    const game = finish(falls(ROOM, "Stormtrooper"), PLAY).until("light", "draw");
    const han = () => [
      ...game.values("han", "power", "forfeit", "defense"),
      game.table.is(game.table.piece("han"), "spy"),
    ];
    expect(han()).toEqual([2, 3, 2, false]);
    bring(game, "han", "death-star-war-room");
    expect(han()).toEqual([4, 5, 5, true]);
  });

  test("needs a stormtrooper, and the Death Star", () => {
    expect(
      [falls(ROOM, "Death Star Trooper"), falls(SEA, "Stormtrooper")].map((game) => reaches(game, PLAY)),
    ).toEqual([false, false]);
  });
});

describe("a Tusken Breath Mask", () => {
  const PLAY = "play:tusken-breath-mask";
  const battle = (site, foe) => {
    const game = position(
      `${site} = Saurin, ${foe}`,
      "Kessel = Tantive IV + Han",
      "Tatooine: Jawa Camp = Djas Puhr",
      "Yavin 4: Massassi Ruins",
      "light hand = Tusken Breath Mask",
      "turn = light battle",
    );
    return take(game, game.ids[0]);
  };
  const masked = () => bring(finish(battle(SEA, "Stormtrooper"), PLAY).until("light", "draw"), "han", AT_SEA);

  test("lies where Light has won, and adds 2 to its wearer's power and forfeit on Tatooine", () => {
    const game = masked();
    expect([
      game.values("han", "power", "forfeit"),
      bring(game, "han", "yavin-4-massassi-ruins").values("han", "power", "forfeit"),
    ]).toEqual([
      [4, 5],
      [2, 3],
    ]);
  });

  test("gives immunity to attrition of exactly 3", () => {
    const isImmune = (draw) => {
      const game = bring(masked(), "han", "tatooine-jawa-camp").until("dark", "battle");
      const { immune, debts } = finish(
        willDraw(game, "dark", draw),
        "battle:tatooine-jawa-camp",
        "draw-destiny",
      ).last("BattleDecided");
      return [debts[LIGHT].attrition, immune.includes("han")];
    };
    expect([2, 3, 4].map(isImmune)).toEqual([
      [2, false],
      [3, true],
      [4, false],
    ]);
  });

  test("needs a victory on Tatooine", () => {
    expect(
      [battle(SEA, "Myo"), battle("Yavin 4: Jungle", "Stormtrooper")].map((game) => reaches(game, PLAY)),
    ).toEqual([false, false]);
  });
});

describe("Yerka Mig", () => {
  const fled = () =>
    sends("Yerka Mig", "tatooine-cantina", "Tatooine: Cantina", "Tatooine: Mos Eisley", `${SEA} = Tarkin`);

  test("moves like a character, and takes 1 from Dark's total power in battles at his site and the next", () => {
    const scene = () =>
      sends(
        "Yerka Mig",
        "tatooine-cantina",
        "Tatooine: Cantina",
        "Tatooine: Mos Eisley",
        `${SEA} = Tarkin, Rebel Trooper`,
      );
    const inBattle = (game) =>
      game.until("dark", "battle").when(`battle:${AT_SEA}`).last("BattleDecided").power[DARK];
    const game = finish(scene(), "move:yerka-mig", "to:tatooine-mos-eisley");
    expect([game.power(DARK, AT_SEA), game.size(LIGHT, "force")]).toEqual([2, 9]);
    expect([inBattle(scene()), inBattle(game)]).toEqual([2, 1]);
  });

  test("is cancelled when his pursuer reaches him", () => {
    expect(lost(bring(fled(), "tarkin", "tatooine-cantina"), "light")).toEqual(["Yerka Mig"]);
  });
});

test("a captive smuggler does not complete a Kessel Run", () => {
  const game = sends(
    "Kessel Run",
    "kessel",
    "Kessel",
    "Tatooine = Millennium Falcon + Han Solo, Devastator + Stormtrooper",
    LOST,
  );
  capture(bring(game, "millennium-falcon", "kessel"), "han-solo", "stormtrooper");
  expect([game.where("kessel-run"), game.all("CardRetrieved")]).toEqual(["kessel", []]);
});

test("a Kessel Run loses the starship, and not just the vehicle in which its smuggler sits", () => {
  const game = sends(
    "Kessel Run",
    "kessel",
    "Kessel",
    "Tatooine = Corellian Corvette + Luke's X-34 Landspeeder ++ Han Solo",
    "dark reserve = 0",
  );
  expect(lost(finish(game, "move:corellian-corvette", "to:kessel"), "light")).toContain("Corellian Corvette");
});

test("Dark can send for a Rebel with an Our Most Desperate Hour that it has stolen", () => {
  expect(prices("dark", "Our Most Desperate Hour", "Alderaan", `${SEA} = Leia`)).toEqual({
    "on:alderaan": 0,
  });
});

describe("a spy by Plastoid Armor who has gone undercover", () => {
  const disguised = () => {
    const game = position(
      `${ROOM} = Chewbacca, Stormtrooper`,
      "Yavin 4: Jungle = Han",
      `${SEA} = Tarkin`,
      "light hand = Plastoid Armor, Undercover, Han Solo",
      "dark hand = Alter",
      "turn = light battle",
    );
    finish(game, `battle:death-star-war-room`, "forfeit:stormtrooper", "play:plastoid-armor");
    bring(game.until("light", "draw"), "han", "death-star-war-room");
    return finish(game.until("light", "deploy"), "deploy:undercover", "on:han");
  };

  test("breaks cover when the armor is cancelled", () => {
    const game = finish(disguised().until("dark", "deploy"), "play:alter");
    expect([game.table.piece("han").undercover, lost(game, "light")]).toEqual([
      false,
      ["Plastoid Armor", "Undercover"],
    ]);
  });

  test("stays undercover when another version takes his place", () => {
    const game = finish(disguised(), "replace:han-solo");
    expect([game.table.piece("han-solo").undercover, game.where("undercover")]).toEqual([true, "han-solo"]);
  });
});

describe("an Utinni Effect that is stolen from the table", () => {
  const robbed = (side, title, site, ...lines) =>
    finish(
      position(
        ...lines,
        `${site} = ${title}, ${side} Jawa`,
        `${side} hand = Utinni!`,
        `turn = ${side} deploy`,
      ),
      "play:utinni:a",
    );

  test("Plastoid Armor is its thief's to deploy when a stormtrooper falls", () => {
    const game = robbed(
      "dark",
      "Plastoid Armor",
      "Death Star: Central Core",
      `${ROOM} = Chewbacca, Stormtrooper`,
      "Yavin 4: Jungle = Tarkin",
    );
    finish(game, "battle:death-star-war-room", "forfeit:stormtrooper", "play:plastoid-armor");
    expect(game.table.piece("plastoid-armor")).toMatchObject({ owner: DARK, at: "death-star-war-room" });
  });

  test("the Tusken Breath Mask is its thief's to deploy after a victory", () => {
    const game = robbed(
      "dark",
      "Tusken Breath Mask",
      "Tatooine: Cantina",
      `${SEA} = Kitik Keed'kak, Han`,
      "Yavin 4: Jungle = Tarkin",
    );
    finish(game, `battle:${AT_SEA}`, "play:tusken-breath-mask");
    expect(game.table.piece("tusken-breath-mask")).toMatchObject({ owner: DARK, at: AT_SEA });
  });

  test("Tactical Re-Call is its thief's to deploy after a victory", () => {
    const game = robbed("light", "Tactical Re-Call", "Yavin 4: Jungle", `${SEA} = Chewbacca, Stormtrooper`);
    take(game, `battle:${AT_SEA}`, "play:tactical-re-call");
    expect(game.table.piece("tactical-re-call")).toMatchObject({ owner: LIGHT, at: "yavin-4-jungle" });
  });
});
