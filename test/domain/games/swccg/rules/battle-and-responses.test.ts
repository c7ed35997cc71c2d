import { describe, expect, test } from "vitest";
import { CORE, DARK, LIGHT, given } from "../given.ts";

const SITE = "tatooine-mos-eisley";
const before = (cards, more = "", side = "light", options = CORE) =>
  given(`Tatooine: Mos Eisley = ${cards} \n ${more} \n turn = ${side} battle`, options);
const battle = (...position) => before(...position).when(`battle:${SITE}`);

describe("battle", () => {
  test("5.1: it costs 1, needs presence on both sides, and comes once a turn to a location", () => {
    expect(before("Han Solo, R2-Q2").asked).toBe("light draw");
    expect(before("Han Solo, Admiral Motti", "light force = 0").asked).toBe("dark activate");
    const game = battle("Han Solo, Admiral Motti");
    expect([game.size(LIGHT, "force"), game.asked]).toEqual([9, "light draw"]);
  });

  test("5.1: a card that has battled sits out another battle that turn", () => {
    const game = battle("Obi-Wan Kenobi, Stormtrooper", "Tatooine: Dune Sea = Han Solo, Admiral Motti");
    game.when("use:obi-wan-kenobi", "to:tatooine-dune-sea", "battle:tatooine-dune-sea");
    expect(game.last("BattleDecided").power).toEqual([3, 3]);
  });

  test("5.2: players take turns to fire, from the attacker, and a pass does not end it for good", () => {
    const game = battle("Han Solo + Blaster, Jabba + Blaster Rifle");
    expect(game.asked).toBe("light weapons");
    expect(game.when("pass").asked).toBe("dark weapons");
    expect(game.when("fire:blaster-rifle").ids).toEqual(["fire:blaster", "pass"]);
    expect(game.when("pass").last("BattleDecided")).toBeDefined();
  });

  test("5.2: a character uses one weapon a turn, a capital starship any number, each once", () => {
    expect(battle("Leia Organa + Blaster + Blaster, Jabba").when("fire:blaster").asked).toBe("dark damage");
    const ships = (ship) =>
      given(
        `Bespin = ${ship} + Quad Laser Cannon + Quad Laser Cannon, TIE Fighter \n turn = light battle`,
      ).when("battle:bespin", "fire:quad-laser-cannon");
    expect(ships("Corellian Corvette").ids).toEqual(["fire:quad-laser-cannon:2", "pass"]);
    expect(ships("Millennium Falcon + Rebel Pilot").asked).toBe("dark damage");
  });

  test("5.2: a character uses one device a turn, and standing bonuses do not count", () => {
    const droid = given(
      `Tatooine: Cantina = R2-X2 + Droid Sensorscope + Droid Sensorscope \n turn = light control`,
    );
    expect(droid.when("use:droid-sensorscope").asked).toBe("light draw");
    const trooper = battle("Han Solo, Stormtrooper + Comlink + Stormtrooper Backpack", "dark hand = Jabba");
    expect(trooper.ids).toContain("react:jabba");
  });

  test("5.2: a character weapon needs holder and target present together", () => {
    expect(battle("Y-wing + Han Solo ++ Blaster, Jabba").asked).toBe("light damage");
    const game = battle("Han Solo + Blaster, TIE Scout + Jabba, Stormtrooper").when("fire:blaster");
    expect(game.last("WeaponFired").target).toBe("stormtrooper");
  });

  test("5.2: defense is the best of ability, armor and maneuver, and a hit card still fights", () => {
    const game = battle("Leia Organa + Blaster, Boba Fett, Jabba", "light reserve = 4").when("fire:blaster");
    expect(game.decision.options.map(({ data }) => data.defense)).toEqual([5, 3]);
    expect(game.when("at:jabba", "no-destiny").last("BattleDecided").power).toEqual([3, 5]);
    expect(game.last("ShotResolved").hit).toBe(true);
  });

  test("5.3, 5.4: ability 4 may draw; the loser owes the difference, and each the other's destiny", () => {
    const game = battle(
      "Luke Skywalker, Leia Organa, Jabba, Stormtrooper",
      "light reserve = 3 \n dark reserve = 2",
    );
    expect(game.when("draw-destiny", "draw-destiny").last("BattleDecided")).toMatchObject({
      power: [9, 5],
      debts: [
        { damage: 0, attrition: 2 },
        { damage: 4, attrition: 3 },
      ],
    });
    expect(battle("Han Solo, Jabba").all("DestinyDrawn")).toEqual([]);
  });

  test("5.5: players alternate; a forfeit pays both debts and lost Force only damage", () => {
    const game = battle(
      "Leia Organa, Rebel Pilot, Rebel Trooper, Admiral Motti, Stormtrooper, Stormtrooper",
      "light reserve = 6 \n dark reserve = 3",
    );
    game.when("draw-destiny", "draw-destiny");
    expect(game.ids).toEqual(["forfeit:rebel-pilot", "forfeit:rebel-trooper", "forfeit:leia-organa"]);
    game.when("forfeit:rebel-pilot", "lose:reserve");
    expect(game.state.battle.debts).toEqual([
      { damage: 0, attrition: 1 },
      { damage: 1, attrition: 6 },
    ]);
    game.when("forfeit:rebel-trooper", "forfeit:admiral-motti");
    expect(game.state.battle.debts[DARK]).toEqual({ damage: 0, attrition: 1 });
    expect(game.when("forfeit:stormtrooper").state.battle).toBeNull();
  });

  test("5.5: a hit card is forfeited even by the winner, with what it carries", () => {
    const game = battle("Rebel Trooper + Blaster, Admiral Motti + Comlink", "light reserve = 6").when(
      "fire:blaster",
      "lose:reserve",
    );
    expect(game.pile(DARK, "lost")).toEqual(["Admiral Motti", "Comlink"]);
  });

  test("5.5: attrition lapses when all who are left were immune to the whole of it", () => {
    const attrition = (destiny) =>
      battle(
        "Obi-Wan Kenobi, Rebel Pilot, Grand Moff Tarkin, Jabba",
        `light reserve = 1 \n dark reserve = ${destiny}`,
      ).when("no-destiny", "draw-destiny", "forfeit:rebel-pilot");
    const obiWan = (game) =>
      game.asked === "light damage" ? game.game.view(game.state, LIGHT).battle.owed[LIGHT].attrition : 0;
    expect([obiWan(attrition(4)), obiWan(attrition(5))]).toEqual([0, 3]);
  });

  test("5.5: immunity is that of the step's beginning, and those aboard do not count", () => {
    const game = given(
      `Bespin = Millennium Falcon + Lando Calrissian + Rebel Pilot + Leia Organa, Black 2 + DS-61-2 \n dark reserve = 4 \n turn = light battle`,
    );
    game.when("battle:bespin", "no-destiny", "draw-destiny");
    expect([game.last("BattleDecided").debts[LIGHT], game.size(LIGHT, "lost"), game.state.battle]).toEqual([
      { damage: 0, attrition: 4 },
      0,
      null,
    ]);
  });

  test("5.6: a battle ends when a side loses presence, and hit cards are lost", () => {
    const game = battle(
      "Rebel Trooper + Blaster, Stormtrooper, R2-Q2",
      "dark hand = Set For Stun \n dark reserve = 6",
    );
    game.when("fire:blaster", "at:r2-q2-artoo-kyootoo", "play:set-for-stun");
    expect([game.all("BattleDecided"), game.where("r2-q2-artoo-kyootoo"), game.state.battle]).toEqual([
      [],
      undefined,
      null,
    ]);
  });
});

describe("responses", () => {
  test("7.1: a Used Interrupt goes to the Used Pile and a Lost one to the Lost Pile", () => {
    const game = given(
      `Tatooine: Cantina = Luke Skywalker \n dark hand = Ommni Box, Set For Stun \n turn = dark deploy`,
    );
    expect(game.when("play:ommni-box").pile(DARK, "playing")).toEqual(["Ommni Box"]);
    expect(game.when("shuffle:own:reserve").pile(DARK, "used")).toEqual(["Ommni Box"]);
    expect(game.when("play:set-for-stun").pile(DARK, "lost")).toEqual(["Set For Stun"]);
  });

  test("7.2: the other player answers first", () => {
    const game = battle("Han Solo + Blaster, Darth Vader, Grand Moff Tarkin").when(
      "fire:blaster",
      "at:darth-vader",
    );
    expect([game.asked, game.when("pass").asked]).toEqual(["dark respond", "light respond"]);
  });

  test("7.2: the latest answer resolves first", () => {
    const veto = (side, id) => ({
      id,
      title: "Veto",
      side,
      type: "interrupt",
      subtype: "lost",
      destiny: 1,
      effects: [{ kind: "action", when: ["opponent-interrupt"], do: [{ op: "cancel" }] }],
    });
    const stunned = (answer) =>
      given(
        `Tatooine: Cantina = Han Solo \n dark reserve = 6 \n dark hand = Set For Stun, Veto \n light hand = Veto \n turn = dark deploy`,
        { cards: [veto("light", "t1"), veto("dark", "t2")] },
      )
        .when("play:set-for-stun", "play:veto", answer)
        .where("han-solo") === undefined;
    expect([stunned("pass"), stunned("play:veto")]).toEqual([false, true]);
  });

  test("7.3: a react that brings presence cancels a drain, and no other follows", () => {
    const game = given(
      `Tatooine: Cantina = Jabba \n Tatooine: Mos Eisley = Shistavanen Wolfman, Shistavanen Wolfman \n turn = dark control`,
      CORE,
    );
    game.when("drain:tatooine-cantina", "react:move:shistavanen-wolfman");
    expect([
      game.last("Cancelled").what,
      game.size(LIGHT, "lost"),
      game.size(LIGHT, "force"),
      game.decision.seat,
    ]).toEqual(["drain", 0, 9, DARK]);
  });

  test("7.3: reacts join a battle one at a time, and a card moves as a react once a turn", () => {
    const game = battle(
      "Han Solo, Jabba",
      "Tatooine: Dune Sea = Shistavanen Wolfman, Shistavanen Wolfman, Leia Organa, Admiral Motti",
      "dark",
    );
    game.when("react:move:shistavanen-wolfman", "pass", "no-destiny");
    expect(game.last("BattleDecided").power).toEqual([5, 2]);
    game.when("lose:reserve:all", "battle:tatooine-dune-sea");
    expect(game.asked).toBe("light battle-destiny");
  });

  const deployment = (light, rules = 2) => {
    const game = given(`Tatooine: Cantina \n dark hand = Jabba \n ${light} \n turn = dark deploy`, {
      rules,
    }).when("deploy:jabba");
    return game.answer("to:tatooine-cantina").decision;
  };

  test("7.4, version 1: a window opens on public facts, and is skippable when there is nothing to play", () => {
    expect(deployment("light hand = Rebel Barrier", 1)).toMatchObject({
      seat: LIGHT,
      kind: "respond",
      default: "pass",
    });
    expect(deployment("light hand = Rebel Barrier", 1).skipUnlessStop).toBeUndefined();
    expect(deployment("light hand = Blaster", 1)).toMatchObject({
      seat: LIGHT,
      options: [{ id: "pass" }],
      skipUnlessStop: "deployment",
    });
  });

  test("7.4: none opens without a hand, or where no card of the match could be played", () => {
    expect(deployment("").seat).toBe(DARK);
    expect(deployment("light hand = Rebel Barrier \n light force = 0").seat).toBe(DARK);
    const game = given(
      `Tatooine: Cantina = Leia Organa \n dark hand = Jabba \n dark force = 0 \n turn = light control`,
    );
    expect(game.answer("drain:tatooine-cantina").decision.kind).toBe("lose-force");
  });

  test("8: copies of a title do not stack, and no value falls below 0", () => {
    const game = given(
      `Tatooine: Cantina = Han Solo + Tatooine Utility Belt + Tatooine Utility Belt \n Bespin = X-wing \n light hand = A Few Maneuvers, A Few Maneuvers`,
    );
    game.when("play:a-few-maneuvers", "play:a-few-maneuvers");
    expect([game.value("han-solo", "power"), game.value("x-wing", "maneuver")]).toEqual([5, 6]);
    const cheap = given(`dark Jabba's Palace: Entrance Cavern = Han Solo \n light hand = Runt`, {
      cards: [
        {
          id: "t1",
          title: "Runt",
          side: "light",
          type: "character",
          subtype: "alien",
          destiny: 1,
          deploy: 1,
          power: 1,
          ability: 1,
          forfeit: 1,
        },
      ],
    });
    expect(Object.values(cheap.costsOf("deploy:runt"))).toEqual([0]);
  });

  test("8: a location's higher requirement blocks added battle destiny", () => {
    const game = given(
      `Tatooine: Jundland Wastes = Leia Organa, Jabba \n light hand = Warrior's Courage \n turn = dark battle`,
    );
    expect(
      game.when("battle:tatooine-jundland-wastes", "play:warriors-courage:b").all("DestinyDrawn"),
    ).toEqual([]);
    expect(game.last("BattleDecided").power).toEqual([3, 2]);
  });

  test("8: a search that finds nothing shows the pile, and that title cannot search again this turn", () => {
    const game = given(
      `Tatooine: Cantina = Jabba \n light lost = Han Solo \n light hand = Rebel Reinforcements, Rebel Reinforcements, Chewbacca`,
    );
    game.when("play:rebel-reinforcements", "nothing-found");
    expect(game.game.reveal(game.last("CardsSeen"), DARK).cards).toEqual(["1_11"]);
    expect(game.ids).toEqual(["deploy:chewbacca", "end-deploy"]);
  });
});
