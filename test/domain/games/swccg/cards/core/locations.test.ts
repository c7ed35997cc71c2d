import { describe, expect, test } from "vitest";
import { DARK, LIGHT, given } from "../../given.ts";

const stats = (text, ref) => given(text).values(ref, "power", "forfeit");
const drain = (text, side) => given(`${text} \n turn = ${side} control`).decision.options[0].data.amount;
const cost = (text, id) => Object.values(given(text).costsOf(id))[0];

describe("systems and sectors", () => {
  test.each([
    ["Tatooine", "Tatooine: Dune Sea"],
    ["dark Tatooine", "Tatooine: Dune Sea"],
    ["Yavin 4", "Yavin 4: Docking Bay"],
  ])("%s: whoever controls it adds 1 a starship at its sites", (system, site) => {
    const powers = (ships) => {
      const game = given(
        `${system} = ${ships} \n ${site} = Han Solo, Jabba \n Cloud City: East Platform = Leia Organa`,
      );
      const { slug } = game.card(site);
      return [
        game.power(LIGHT, slug),
        game.power(DARK, slug),
        game.power(LIGHT, "cloud-city-east-platform-docking-bay"),
      ];
    };
    expect(["X-wing, Y-wing", "TIE Fighter", "X-wing, TIE Fighter"].map(powers)).toEqual([
      [5, 2, 3],
      [3, 3, 3],
      [3, 2, 3],
    ]);
  });

  test("Bespin: its controller makes Light characters cheaper or dearer at Cloud City", () => {
    const costs = (ships) =>
      Object.values(
        given(
          `Bespin = ${ships} \n Cloud City: East Platform \n Tatooine: Cantina \n light hand = Han Solo`,
        ).costsOf("deploy:han-solo"),
      );
    expect(["X-wing", "TIE Fighter", ""].map(costs)).toEqual([
      [2, 3],
      [4, 3],
      [3, 3],
    ]);
  });

  test.each([
    ["light", "X-wing", "TIE Scout", "dark"],
    ["dark", "TIE Scout", "X-wing", "light"],
  ])(
    "Asteroid Field (%s): its side may cancel a drain at the system while in control",
    (side, guard, raider, other) => {
      const drained = (face, ship) =>
        given(`Bespin = ${raider} \n ${face} Asteroid Field = ${ship} \n turn = ${other} control`).when(
          "drain:bespin",
        );
      expect(drained(side, guard).when("use:asteroid-field").all("ForceOwed")).toEqual([]);
      expect([drained(other, guard).asked, drained(side, "").asked]).toEqual([
        `${side} lose-force`,
        `${side} lose-force`,
      ]);
    },
  );
});

describe("sites", () => {
  test("Tatooine: Cantina helps aliens, but not Tusken Raiders", () => {
    const all = (face) =>
      ["shistavanen-wolfman", "jabba", "tusken-raider", "han-solo"].map((ref) =>
        stats(`${face} Tatooine: Cantina = Shistavanen Wolfman, Jabba, Tusken Raider, Han Solo`, ref),
      );
    expect(all("light")).toEqual([
      [3, 2],
      [2, 6],
      [1, 1],
      [3, 6],
    ]);
    expect(all("dark")).toEqual([
      [2, 3],
      [3, 5],
      [1, 1],
      [3, 6],
    ]);
  });

  test.each([
    ["light Tatooine: Docking Bay 94", 1, 2],
    ["dark Tatooine: Docking Bay 94", 2, 1],
    ["Yavin 4: Docking Bay", 0, 2],
    ["Cloud City: East Platform", 2, 1],
  ])("%s: transit costs Light %i and Dark %i", (site, light, dark) => {
    const fare = (side, ref) =>
      given(`${site} = Han Solo, Stormtrooper \n Nelson Inc.: Docking Bay 13 \n turn = ${side} move`).costsOf(
        `move:${ref}`,
      )["transit:nelson-inc-docking-bay-13"];
    expect([fare("light", "han-solo"), fare("dark", "stormtrooper")]).toEqual([light, dark]);
  });

  test("Tatooine: Mos Eisley (Light): free regular moves to and from the Cantina in the control phase", () => {
    const game = given(
      `Tatooine: Cantina = Leia Organa \n Tatooine: Docking Bay 94 \n Tatooine: Mos Eisley = Han Solo, Chewbacca \n turn = light control`,
    );
    game.when(
      "use:tatooine-mos-eisley:a",
      "on:han-solo",
      "use:tatooine-mos-eisley:a",
      "use:tatooine-mos-eisley:b",
    );
    expect(["han-solo", "chewbacca", "leia-organa"].map((ref) => game.where(ref))).toEqual([
      "tatooine-cantina",
      "tatooine-cantina",
      "tatooine-mos-eisley",
    ]);
    expect([game.size(LIGHT, "force"), game.when("end-control").asked]).toEqual([10, "light draw"]);
  });

  test("Tatooine: Mos Eisley (Dark) helps Dark's bounty hunters and the like", () => {
    const text = "dark Tatooine: Mos Eisley = Boba Fett, Jabba, Han Solo";
    expect(["boba-fett", "jabba", "han-solo"].map((ref) => stats(text, ref))).toEqual([
      [4, 5],
      [2, 5],
      [3, 6],
    ]);
  });

  test("Tatooine: Dune Sea and Tatooine: Jundland Wastes ask ability 6 of one side", () => {
    const drawers = (site, cards) => {
      const game = given(`${site} = ${cards} \n turn = light battle`);
      game.when(game.ids[0]);
      while (game.decision.kind === "battle-destiny") game.when("draw-destiny");
      return game.all("DestinyDrawn").map(({ seat }) => seat);
    };
    const [fours, sixes] = [
      "Luke Skywalker, Jabba, Stormtrooper",
      "Luke Skywalker, Rebel Pilot, Darth Vader",
    ];
    expect([drawers("Tatooine: Dune Sea", fours), drawers("Tatooine: Jundland Wastes", fours)]).toEqual([
      [LIGHT],
      [DARK],
    ]);
    expect([drawers("Tatooine: Dune Sea", sixes), drawers("Tatooine: Jundland Wastes", sixes)]).toEqual([
      [LIGHT, DARK],
      [LIGHT, DARK],
    ]);
  });

  test("Tatooine: Jundland Wastes helps Tusken Raiders and Dark's drains", () => {
    expect(stats("Tatooine: Jundland Wastes = Tusken Raider", "tusken-raider")).toEqual([1, 2]);
    expect([
      drain("Tatooine: Jundland Wastes = Jabba", "dark"),
      drain("Tatooine: Jundland Wastes = Han Solo", "light"),
    ]).toEqual([2, 1]);
  });

  test("Tatooine: Jabba's Palace (Light) costs Dark 1 for each of its empty palace sites", () => {
    const owed = (there) =>
      given(
        `dark Jabba's Palace: Entrance Cavern = ${there} \n dark Jabba's Palace: Audience Chamber \n light hand = Tatooine: Jabba's Palace`,
      )
        .when("deploy:tatooine-jabbas-palace")
        .last("ForceOwed");
    expect([owed(""), owed("Jabba")]).toMatchObject([
      { seat: DARK, count: 2 },
      { seat: DARK, count: 1 },
    ]);
  });

  test("Tatooine: Jabba's Palace (Dark) fetches a palace site once a turn, unless Light controls it", () => {
    const palace = (there) =>
      given(
        `dark Tatooine: Jabba's Palace = ${there} \n dark reserve = Jabba, Jabba's Palace: Entrance Cavern \n turn = dark deploy`,
      );
    const game = palace("").when("use:tatooine-jabbas-palace");
    expect(game.ids).toEqual(["deploy:jabbas-palace-entrance-cavern"]);
    game.when("deploy:jabbas-palace-entrance-cavern");
    expect([game.row("site").length, game.last("PileShuffled").pile, game.asked]).toEqual([
      2,
      "reserve",
      "dark draw",
    ]);
    expect(palace("Han Solo").asked).toBe("dark draw");
  });

  test("Jabba's Palace: Entrance Cavern (Light)", () => {
    expect(drain("Jabba's Palace: Entrance Cavern = Han Solo", "light")).toBe(2);
    expect(stats("Jabba's Palace: Entrance Cavern = Gamorrean Guard", "gamorrean-guard")).toEqual([5, 2]);
  });

  test("Jabba's Palace: Entrance Cavern (Dark)", () => {
    const cavern = "dark Jabba's Palace: Entrance Cavern";
    expect([
      drain(`${cavern} = Han Solo`, "light"),
      drain(`${cavern} = Jabba`, "dark"),
      drain(`${cavern} = Gamorrean Guard`, "dark"),
    ]).toEqual([2, 0, 1]);
    expect(
      ["Han Solo", "Han Solo, Jabba"].map((there) =>
        cost(`${cavern} = ${there} \n light hand = Chewbacca`, "deploy:chewbacca"),
      ),
    ).toEqual([2, 4]);
  });

  test("Jabba's Palace: Audience Chamber (Light) makes Dark's alien leaders immune", () => {
    const game = given(
      "Jabba's Palace: Audience Chamber = Jabba, Tusken Raider, Admiral Motti, Norman Nelson",
    );
    expect(
      ["jabba", "tusken-raider", "admiral-motti", "norman-nelson"].map((ref) => game.value(ref, "immunity")),
    ).toEqual([Infinity, 0, 0, 0]);
  });

  test("Jabba's Palace: Audience Chamber (Dark) fetches an alien to itself once a game, at its cost", () => {
    const game = given(
      `dark Jabba's Palace: Audience Chamber \n Tatooine: Cantina \n dark reserve = Jabba, Darth Vader \n turn = dark deploy`,
    );
    game.when("use:jabbas-palace-audience-chamber", "deploy:jabba");
    expect([game.where("jabba"), game.size(DARK, "force")]).toEqual(["jabbas-palace-audience-chamber", 7]);
    expect(game.until("dark", "control").when("end-control").asked).toBe("dark draw");
  });
});
