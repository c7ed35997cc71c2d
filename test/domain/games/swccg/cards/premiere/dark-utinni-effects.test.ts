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

function sends(title, host, ...lines) {
  const game = position(...lines, `dark hand = ${title}`, "turn = dark deploy");
  return finish(game, `deploy:${slug(game, title)}`, `on:${host}`);
}

test.each([
  ["Juri Juice", `${SEA} = Talz, Wuher, Leia \n Tatooine: Cantina`, { "on:talz": 0, "on:wuher": 0 }],
  ["Juri Juice", `${SEA} = Talz`, {}],
  ["Lateral Damage", `Kessel = X-wing \n ${SEA}`, { "on:kessel": 0 }],
  ["Lateral Damage", "Kessel = TIE Fighter", {}],
  ["Luke? Luuuuke!", `${SEA} \n Yavin 4: Jungle = Leia`, { [`on:${AT_SEA}`]: 0 }],
  ["Organa's Ceremonial Necklace", `${SEA} = Tarkin \n Yavin 4: Jungle`, { "on:yavin-4-jungle": 0 }],
  [
    "Send A Detachment Down",
    `${SEA} \n Tatooine: Docking Bay 94 \n Death Star: War Room = Stormtrooper`,
    { [`on:${AT_SEA}`]: 2 },
  ],
  ["Send A Detachment Down", `${SEA} = Stormtrooper`, {}],
  ["Tactical Re-Call", "Yavin 4: Jungle = Han Solo", {}],
])("%s in %j deploys at %j", (title, table, costs) => {
  expect(prices("dark", title, table)).toEqual(costs);
});

describe("Juri Juice", () => {
  const drunk = (cards, host) => sends("Juri Juice", host, "Tatooine: Mos Eisley", `${SEA} = ${cards}`);

  test("keeps an alien's ability from drawing battle destiny, though it still gives presence", () => {
    const draws = (host) => reaches(take(drunk("BoShek, Wuher", host), `battle:${AT_SEA}`), "draw-destiny");
    expect([draws("boshek"), draws("wuher")]).toEqual([false, true]);
  });

  test("keeps Kabe from stealing", () => {
    const steals = (host) =>
      reaches(drunk("Kabe, Talz, Stormtrooper + Blaster Rifle", host).until("light", "activate"), "use:kabe");
    expect([steals("kabe"), steals("talz")]).toEqual([false, true]);
  });

  test("ends when its alien walks or is driven to Mos Eisley", () => {
    const moved = (cards, ref) =>
      finish(drunk(cards, "talz").until("light", "move"), `move:${ref}`, "to:tatooine-mos-eisley");
    expect(lost(moved("Talz", "talz"), "dark")).toEqual(["Juri Juice"]);
    expect(lost(moved("Sandcrawler + driver Leia + Talz", "sandcrawler"), "dark")).toEqual(["Juri Juice"]);
  });

  test("never ends so once its alien has driven", () => {
    const game = finish(
      drunk("Sandcrawler + driver Talz", "talz").until("light", "move"),
      "move:sandcrawler",
      "to:tatooine-mos-eisley",
    );
    expect(lost(bring(bring(game, "talz", AT_SEA), "talz", "tatooine-mos-eisley"), "dark")).toEqual([]);
  });
});

describe("Lateral Damage", () => {
  const damaged = () =>
    sends("Lateral Damage", "tatooine", "Kessel = X-wing", "Tatooine").until("light", "move");
  const arrives = (draw) => finish(willDraw(damaged(), "light", draw), "move:x-wing", "to:tatooine");

  test("leaves a ship no power or forfeit until it arrives and its owner draws more than 2", () => {
    expect(
      [damaged(), arrives(2), arrives(3)].map((game) => game.values("x-wing", "power", "forfeit")),
    ).toEqual([
      [0, 0],
      [0, 0],
      [3, 4],
    ]);
  });

  test("draws once more in each later move phase", () => {
    const game = arrives(2).until("dark", "activate");
    expect(game.all("DestinyDrawn")).toHaveLength(1);
    willDraw(game, "light", 3).until("dark", "draw");
    expect([game.all("DestinyDrawn").length, lost(game, "dark")]).toEqual([2, ["Lateral Damage"]]);
  });
});

describe("Luke? Luuuuke!", () => {
  const calls = (rebel) => sends("Luke? Luuuuke!", AT_SEA, SEA, `Yavin 4: Jungle = ${rebel}`);

  test("takes 1 from a Rebel's power and forfeit, or 3 from Luke's, until they come", () => {
    const game = calls("Luke Skywalker");
    expect([
      calls("Leia").values("leia", "power", "forfeit"),
      game.values("luke-skywalker", "power", "forfeit"),
    ]).toEqual([
      [1, 2],
      [0, 4],
    ]);
    expect([
      bring(game, "luke-skywalker", AT_SEA).value("luke-skywalker", "forfeit"),
      lost(game, "dark"),
    ]).toEqual([7, ["Luke? Luuuuke!"]]);
  });

  test("makes a Rebel lost whose forfeit reaches 0, and goes with them", () => {
    const game = calls("Rebel Guard");
    expect([lost(game, "light"), lost(game, "dark")]).toEqual([["Rebel Guard"], ["Luke? Luuuuke!"]]);
  });

  test("is not reached by a captive", () => {
    const game = calls("Leia, Stormtrooper");
    game.apply([
      {
        type: "CardMoved",
        seat: DARK,
        ref: "leia",
        how: "capture",
        to: { at: "yavin-4-jungle", holder: "stormtrooper", captive: true },
      },
    ]);
    expect(lost(bring(game, "stormtrooper", AT_SEA), "dark")).toEqual([]);
  });
});

describe("Organa's Ceremonial Necklace", () => {
  const [title, ref] = ["Organa's Ceremonial Necklace", "organas-ceremonial-necklace"];
  const placed = () =>
    finish(
      sends(
        title,
        "yavin-4-jungle",
        "Yavin 4: Docking Bay = Motti",
        "Yavin 4: Jungle = Wuher",
        `${SEA} = Tarkin`,
      ),
      "on:tarkin",
    );
  const added = (game) => game.all("DrainRaised").map(({ by }) => by);

  test("adds nothing until its Imperial has come for it", () => {
    expect(added(finish(placed().until("dark", "control"), "drain:yavin-4-jungle"))).toEqual([]);
  });

  test("then adds 1 to a drain, and can pass to an Imperial next door to do so again", () => {
    const game = bring(placed(), "tarkin", "yavin-4-jungle");
    expect(game.where(ref)).toBe("tarkin");
    finish(
      game.until("dark", "control"),
      "drain:yavin-4-jungle",
      "choose:1",
      "drain:yavin-4-docking-bay",
      "choose:2",
    );
    expect([added(game), game.where(ref)]).toEqual([[1, 1], "motti"]);
  });
});

test("Send A Detachment Down adds 1 to attrition in all of Tatooine's battles while its trooper stays with it", () => {
  const attrition = (to, at) => {
    const game = sends(
      "Send A Detachment Down",
      AT_SEA,
      SEA,
      "Tatooine: Jawa Camp = Djas Puhr, Han",
      "Tatooine = Black 2 + Darth Vader, X-wing",
      "Yavin 4: Jungle",
      "Death Star: War Room = Stormtrooper",
    );
    willDraw(bring(game, "stormtrooper", to), "dark", 3);
    return finish(game, `battle:${at}`, "draw-destiny").last("BattleDecided").debts[LIGHT].attrition;
  };
  expect([
    attrition(AT_SEA, "tatooine-jawa-camp") - attrition("yavin-4-jungle", "tatooine-jawa-camp"),
    attrition(AT_SEA, "tatooine") - attrition("yavin-4-jungle", "tatooine"),
  ]).toEqual([1, 1]);
});

describe("Tactical Re-Call", () => {
  const PLAY = "play:tactical-re-call";
  const battle = (site, cards) => {
    const game = position(
      `${site} = ${cards}`,
      "Yavin 4: Massassi Ruins = Dutch",
      "dark hand = Tactical Re-Call",
      "turn = dark battle",
    );
    return take(game, game.ids[0]);
  };

  test.each([
    ["Han Solo", [1, 4]],
    ["Leia Organa", [0, 3]],
  ])("after a victory leaves %s at %j until they come to Yavin 4", (warrior, values) => {
    const game = finish(battle(SEA, `Kitik Keed'kak, ${warrior}`), PLAY);
    const ref = slug(game, warrior);
    expect(game.values(ref, "power", "forfeit")).toEqual(values);
    take(game, "lose:reserve:all").until("light", "activate");
    expect(
      bring(game.when("activate:all"), ref, "yavin-4-massassi-ruins").values(ref, "power", "forfeit"),
    ).toEqual([3, 6]);
  });

  test("needs a victory, a warrior in the battle, and a site away from it", () => {
    const alone = position(
      "Yavin 4: Jungle = Kitik Keed'kak, Han Solo",
      "dark hand = Tactical Re-Call",
      "turn = dark battle",
    );
    const games = [
      battle(SEA, "Tarkin, Chewbacca"),
      battle(SEA, "Kitik Keed'kak, Han"),
      take(alone, "battle:yavin-4-jungle"),
    ];
    expect(games.map((game) => reaches(game, PLAY))).toEqual([false, false, false]);
  });
});

test("Luke? Luuuuke! takes nothing from a captive", () => {
  const game = sends("Luke? Luuuuke!", AT_SEA, SEA, "Yavin 4: Jungle = Leia Organa, Stormtrooper");
  const before = game.value("leia-organa", "forfeit");
  expect(capture(game, "leia-organa", "stormtrooper").value("leia-organa", "forfeit")).toBe(before + 1);
});

test("an Utinni Effect names its target before Light must decide on an Alter", () => {
  const game = position(
    SEA,
    "Yavin 4: Jungle = Leia, Rebel Guard",
    "dark hand = Luke? Luuuuke!",
    "light hand = Alter",
    "turn = dark deploy",
  );
  game.when("deploy:luke-luuuuke", `on:${AT_SEA}`, "on:rebel-guard", "play:alter:b");
  expect([lost(finish(game), "dark"), lost(game, "light")]).toEqual([["Luke? Luuuuke!"], []]);
});

test("Juri Juice leaves Kabe her free transfers", () => {
  const game = position(
    `${SEA} = Kabe + Juri Juice, Dutch, Stormtrooper + Imperial Blaster`,
    "light hand = Leia",
  );
  const to = { at: AT_SEA, holder: "kabe", mode: 0, idle: true };
  game.apply([{ type: "CardStolen", seat: LIGHT, ref: "imperial-blaster", to }]);
  expect(game.costsOf("transfer:imperial-blaster")).toEqual({ "on:dutch": 0 });
});

describe("Send A Detachment Down adds nothing", () => {
  const attrition = (at, isBarred) => {
    const game = sends(
      "Send A Detachment Down",
      AT_SEA,
      "Tatooine",
      `${SEA} = Darth Vader, Han`,
      "Asteroid Field @ Tatooine = Black 2 + Djas Puhr ++ Baniss Keeg, X-wing",
      "Death Star: War Room = Stormtrooper",
    );
    willDraw(bring(game, "stormtrooper", AT_SEA), "dark", 3);
    if (isBarred) game.apply([{ type: "CardBarred", seat: DARK, ref: "stormtrooper" }]);
    finish(game, `battle:${at}`, "draw-destiny");
    return game.last("BattleDecided").debts[LIGHT].attrition - game.last("BattleDestinyTotalled").total;
  };

  test("while its trooper sits the battle out", () => {
    expect([attrition(AT_SEA, false), attrition(AT_SEA, true)]).toEqual([1, 0]);
  });

  test("among Tatooine's asteroids", () => {
    expect(attrition("asteroid-field", false)).toBe(0);
  });
});

test("Light can send for an Imperial with a Necklace that it has stolen", () => {
  expect(prices("light", "Organa's Ceremonial Necklace", `${SEA} = Tarkin`, "Yavin 4: Jungle")).toEqual({
    "on:yavin-4-jungle": 0,
  });
});
