import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn, costsIn, valueIn } from "../measures.ts";
import { take } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";
const NIGHT = "Tatooine = Sunsdown";

test("Danz Borin adds 1 to weapon destiny as a passenger", () => {
  const total = (role) =>
    given(
      `Tatooine = TIE Scout + Enhanced TIE Laser Cannon + ${role}Danz Borin, X-wing \n turn = dark battle`,
    )
      .when("battle:tatooine", "fire:enhanced-tie-laser-cannon")
      .last("ShotResolved").total;
  expect([total("passenger "), total("")]).toEqual([2, 1]);
});

test("Mosep makes a nearby drain come from the Reserve Deck", () => {
  const game = given(
    "Tatooine: Cantina = Jabba \n Tatooine: Dune Sea = Mosep \n light hand = Blaster \n turn = dark control",
  );
  expect(game.when("drain:tatooine-cantina", "end-control").ids).toEqual([
    "lose:reserve",
    "lose:reserve:all",
  ]);
});

test("a Rodian adds 1 to bounty hunters, smugglers and his ship, and takes 1 from Greedo", () => {
  const game = given("Tatooine: Dune Sea = Rodian, Ponda Baba, Greedo, Stormtrooper");
  expect(["ponda-baba", "greedo", "stormtrooper"].map((ref) => game.value(ref, "power"))).toEqual([3, 1, 1]);
  expect(given("Tatooine = Black 3 + Rodian").value("black-3", "power")).toBe(2);
});

test("URoRRuR'R'R deploys only on Tatooine, and draws battle destiny beside another Tusken Raider", () => {
  const asked = (other) =>
    given(`Tatooine: Dune Sea = URoRRuR'R'R, ${other}, Rebel Trooper \n turn = dark battle`).when(
      "battle:tatooine-dune-sea",
    ).asked;
  expect(asked("Tusken Raider")).toBe("dark battle-destiny");
  expect(asked("Stormtrooper")).not.toBe("dark battle-destiny");
  const game = given("Death Star: War Room \n dark hand = URoRRuR'R'R \n turn = dark deploy");
  expect(game.ids).not.toContain(`deploy:${game.card("URoRRuR'R'R").slug}`);
});

describe("Advosze", () => {
  test("pilots for 2, and activates 1 Force for a weapon deployed at his location", () => {
    expect(valueIn("Tatooine = Black 3 + Advosze", "Black 3", "power")).toBe(3);
    const left = (host) =>
      given(
        `${SEA} = Advosze, Stormtrooper \n Tatooine: Cantina = Jabba \n dark hand = Blaster Rifle \n turn = dark deploy`,
      )
        .when("deploy:blaster-rifle", `on:${host}`)
        .size(DARK, "force");
    expect([left("stormtrooper"), left("jabba")]).toEqual([9, 8]);
  });

  test("neither deploys nor walks to another, and one of two that meet is lost", () => {
    expect(costsIn(`${SEA} = Advosze \n Tatooine: Cantina`, "dark", "Advosze")).toEqual({
      "to:tatooine-cantina": 3,
    });
    const game = given(
      `Tatooine: Mos Eisley = Advosze \n ${SEA} = Advosze + Comlink \n Tatooine: Jawa Camp \n turn = dark move`,
    );
    expect(game.placesOf("move:advosze:2")).toEqual(["to:tatooine-jawa-camp"]);
    const met = given(`${SEA} = Advosze, Advosze`).when("pick:advosze:2");
    expect([met.pile(DARK, "lost"), met.where("advosze")]).toEqual([["Advosze"], "tatooine-dune-sea"]);
  });
});

describe("Dannik Jerriko", () => {
  const forfeit = (title) => {
    const game = battleIn(
      `${SEA} = Dannik Jerriko, Gamorrean Guard, Gamorrean Guard, Rebel Pilot, Rebel Trooper, R2-X2`,
      "dark",
    );
    return game.when(`forfeit:${game.card(title).slug}`);
  };

  test("puts one lost character a battle out of play, and gains its ability as power", () => {
    const game = forfeit("Rebel Pilot").when("use:dannik-jerriko");
    expect([
      game.pile(LIGHT, "out"),
      game.value("dannik-jerriko", "power"),
      game.size(DARK, "force"),
    ]).toEqual([["Rebel Pilot"], 3, 8]);
    expect(game.when("forfeit:rebel-trooper").ids).not.toContain("use:dannik-jerriko");
    expect(forfeit("R2-X2").ids).not.toContain("use:dannik-jerriko");
  });

  test("keeps that power when he comes back", () => {
    const game = forfeit("Rebel Pilot").when("use:dannik-jerriko");
    game.apply([{ type: "CardLeft", seat: DARK, ref: "dannik-jerriko", to: "hand" }]).until("dark", "deploy");
    expect(game.when("deploy:dannik-jerriko", "to:tatooine-dune-sea").value("dannik-jerriko", "power")).toBe(
      3,
    );
  });
});

test("a Defel hides from a battle at night, for 1 Force", () => {
  const battle = (sky) => battleIn(`${sky} \n ${SEA} = Defel, Stormtrooper, Chewbacca`, "light");
  const game = battle(NIGHT).when("use:defel:a");
  expect([game.power(DARK, "tatooine-dune-sea"), game.size(DARK, "force")]).toEqual([1, 9]);
  expect(battle("").asked).toBe("dark damage");
});

test("each Defel at a site under Revolution costs Light 1 Force in Dark's control phase", () => {
  const lost = (cards) =>
    given(`${SEA} = ${cards} \n turn = dark activate`).until("dark", "control").size(LIGHT, "lost");
  expect([lost("Revolution, Defel, Defel"), lost("Defel")]).toEqual([2, 0]);
});

describe("Greedo", () => {
  const threat = (more, cards = "Han Solo") =>
    given(`${SEA} = Greedo, ${cards} \n ${more} \n turn = light control`);

  test.each([
    [6, undefined],
    [5, "tatooine-dune-sea"],
  ])("with a draw of %i leaves a smuggler at %s", (draw, where) => {
    expect(threat(`dark reserve = ${draw}`).when("use:greedo", "choose:1").where("han-solo")).toBe(where);
  });

  test("is bought off with the whole Force Pile, and Dark may activate as much", () => {
    const game = threat("light force = 3").when("use:greedo", "choose:2", "choose:1");
    expect([game.size(LIGHT, "force"), game.size(DARK, "force"), game.all("DestinyDrawn")]).toEqual([
      0,
      13,
      [],
    ]);
  });

  test("is not bought off with a loan that Light has announced for Beggar", () => {
    const game = threat("light force = 3", "Han Solo, Beggar");
    take(game, "use:beggar", "number:2", "use:greedo", "choose:2", "choose:2");
    expect([game.size(LIGHT, "force"), game.size(DARK, "force")]).toEqual([0, 10]);
  });

  test("threatens only a smuggler whose player has Force", () => {
    expect(
      [threat("", "Leia Organa"), threat("light force = 0")].map(({ ids }) => ids.includes("use:greedo")),
    ).toEqual([false, false]);
  });
});

test("Hem Dazon gains 1 for each card put under him, once a turn, and they are lost with him", () => {
  const hem = () =>
    given(`${SEA} = Hem Dazon, Chewbacca \n dark hand = Jabba \n turn = dark deploy`).when("use:hem-dazon");
  const game = hem().when("choose:1");
  expect([
    game.value("hem-dazon", "power"),
    game.size(DARK, "force"),
    game.ids.includes("use:hem-dazon"),
  ]).toEqual([2, 9, false]);
  const fed = hem().when("choose:2", "take:jabba", "battle:tatooine-dune-sea", "forfeit:hem-dazon");
  expect(fed.pile(DARK, "lost")).toEqual(["Hem Dazon", "Jabba"]);
});

test("Lirin Car'n charges each character that comes 1 for each other musician", () => {
  const club = (band) =>
    `Tatooine: Docking Bay 94 = Lirin Car'n${band} \n Tatooine: Mos Eisley = Han Solo \n Yavin 4: Docking Bay = Leia Organa, Rebel Pilot`;
  const [alone, trio] = [club(""), club(", Tech Mo'r, Nalan Cheel")];
  const to = "to:tatooine-docking-bay-94";
  const walk = (position) => given(`${position} \n turn = light move`).costsOf("move:han-solo")[to];
  expect([
    costsIn(alone, "light", "Chewbacca")[to],
    costsIn(trio, "light", "Chewbacca")[to],
    costsIn(trio, "dark", "Jabba")[to],
  ]).toEqual([4, 6, 5]);
  expect([walk(alone), walk(trio)]).toEqual([1, 3]);
  const group = given(`${trio.replace("Yavin", "dark Yavin")} \n turn = light move`);
  group.when("move:leia-organa", "transit:tatooine-docking-bay-94", "add:rebel-pilot");
  expect(group.size(LIGHT, "force")).toBe(10 - 1 - 2 * 2);
});

describe("Reegesk", () => {
  test("loses 1 Force to take salvage from the other Lost Pile, which Dark then uses", () => {
    const game = given(
      `${SEA} = Reegesk \n light lost = Han Solo, R2-X2, X-wing \n turn = dark control`,
    ).when("use:reegesk", "lose:reserve");
    expect(game.ids).toEqual(["take:r2-x2-artoo-extoo"]);
    expect(game.when("take:r2-x2-artoo-extoo").ids).not.toContain("use:reegesk");
    game.when("end-control", "deploy:r2-x2-artoo-extoo", "to:tatooine-dune-sea");
    expect([game.table.piece("r2-x2-artoo-extoo").owner, game.size(DARK, "lost")]).toEqual([DARK, 1]);
  });

  test("or from Crash Site Memorial", () => {
    const game = given(
      `${SEA} = Reegesk \n light side = Crash Site Memorial \n light lost = Blaster \n turn = dark control`,
    );
    game.apply([
      {
        type: "CardsPlaced",
        seat: LIGHT,
        from: "lost",
        to: "stack",
        on: "crash-site-memorial",
        shown: [game.card("Blaster").id],
      },
    ]);
    expect(game.when("use:reegesk", "lose:reserve", "take:blaster").pile(DARK, "hand")).toEqual(["Blaster"]);
  });
});

test.each([
  ["dark", "Tech Mo'r", "Ommni Box"],
  ["light", "Nalan Cheel", "The Bith Shuffle"],
])(
  "%s's %s follows %s with a peek for each other musician, and may shuffle again",
  (side, musician, interrupt) => {
    const shuffled = (band) => {
      const game = given(
        `Tatooine: Cantina = ${musician}${band} \n ${side} hand = ${interrupt} \n turn = ${side} deploy`,
      );
      return game.when(`play:${game.card(interrupt).slug}`, "shuffle:opponent:reserve");
    };
    const game = shuffled(", Figrin D'an, Tedn Dahai");
    const use = `use:${game.card(musician).slug}`;
    game.when(use, "choose:1");
    expect([game.last("CardsSeen").count, game.all("PileShuffled").length]).toEqual([2, 2]);
    expect(shuffled("").ids).not.toContain(use);
  },
);

test.each(["Dannik Jerriko", "Hem Dazon"])("%s has power 1, and none while his effects are off", (title) => {
  const game = given(`${SEA} = Tedn Dahai, Doikk Na'ts, ${title} \n turn = light control`);
  const { slug } = game.card(title);
  expect([game.value(slug, "power"), game.when("use:tedn-dahai").value(slug, "power")]).toEqual([1, 0]);
});

test.each([
  ["Tech Mo'r, dark Sandcrawler + Lirin Car'n", 5],
  ["dark Sandcrawler + Lirin Car'n + Tech Mo'r", 4],
])("Lirin Car'n counts the musicians who are present at the site: %s", (cards, cost) => {
  expect(costsIn(`${SEA} = ${cards}`, "light", "Chewbacca")["to:tatooine-dune-sea"]).toBe(cost);
});

test("Lirin Car'n charges each character whom Nabrun Leids brings", () => {
  const game = given(
    `Tatooine: Cantina = Lirin Car'n, Tech Mo'r \n ${SEA} = Han Solo, Leia Organa \n light hand = Nabrun Leids \n light reserve = 3`,
  );
  game.when("play:nabrun-leids", "pick:han-solo", "pick:leia-organa", "choose:1");
  expect([game.where("leia-organa"), game.size(LIGHT, "force")]).toEqual(["tatooine-cantina", 10 - 3 - 2]);
});

test("Dannik Jerriko eats the soup of one who is lost at his site during a battle elsewhere", () => {
  const game = given(
    `Tatooine: Cantina = Han, Myo \n ${SEA} = Dannik Jerriko, Rebel Pilot \n dark hand = Gravel Storm \n dark reserve = 6 \n turn = dark battle`,
  );
  take(game, "battle:tatooine-cantina", "play:gravel-storm", "use:dannik-jerriko");
  expect(game.pile(LIGHT, "out")).toEqual(["Rebel Pilot"]);
});
