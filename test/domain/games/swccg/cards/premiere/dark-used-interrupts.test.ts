import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battle, holding } from "../holding.ts";

describe.each([
  ["light", "dark", "Luke Skywalker", "Ommni Box"],
  ["dark", "light", "Prophetess", "The Bith Shuffle"],
])("%s's Sense and Alter", (side, other, best, shuffler) => {
  const [seat, opponent] = side === "light" ? [LIGHT, DARK] : [DARK, LIGHT];
  const scene = (more) => given(`Tatooine: Dune Sea = ${best} \n ${more}`);
  const sensed = (draw) => {
    const game = scene(
      `${side} hand = Sense \n ${side} reserve = ${draw} \n ${other} hand = ${shuffler} \n turn = ${other} deploy`,
    );
    return game.when(`play:${game.card(shuffler).slug}`, "play:sense:b");
  };

  test("Sense cancels an interrupt on a draw below the best ability", () => {
    expect([sensed(3).pile(opponent, "lost"), sensed(3).pile(seat, "used")[0]]).toEqual([
      [shuffler],
      "Sense",
    ]);
    expect(sensed(4).asked).toBe(`${other} shuffle`);
  });

  const effect = side === "light" ? "Reactor Terminal" : "Traffic Control";
  const altering = (more) =>
    scene(
      `${other} side = ${effect} \n ${side} hand = Alter, Alter \n ${more} \n turn = ${side} deploy`,
    ).when("play:alter:b");

  test("Alter cancels an Effect in the same way", () => {
    expect(altering(`${side} reserve = 3`).pile(opponent, "lost")).toEqual([effect]);
    expect(altering(`${side} reserve = 4`).pile(opponent, "lost")).toEqual([]);
  });

  test("each cancels the other outright", () => {
    expect(altering(`${other} hand = Sense`).when("play:sense:a", "pass").pile(seat, "lost")).toEqual([
      "Alter",
    ]);
    expect(
      altering(`${other} hand = Sense`).when("play:sense:a", "play:alter:a").pile(opponent, "lost"),
    ).toEqual([effect, "Sense"]);
  });
});

test("Alter answers an Effect as it deploys, unless that is immune", () => {
  const scene = (effect) =>
    given(`Tatooine: Cantina = Darth Vader, Han Solo \n dark hand = Alter \n light hand = ${effect}`);
  expect(scene("Traffic Control").when("deploy:traffic-control", "play:alter:b").pile(LIGHT, "lost")).toEqual(
    ["Traffic Control"],
  );
  expect(scene("Sai'torr Kal Fas").when("deploy:saitorr-kal-fas", "on:han-solo").asked).not.toBe(
    "dark respond",
  );
});

test("Sense undoes a react, whose cost stays paid and which is not made again", () => {
  const scene = (more) =>
    given(`Tatooine: Cantina = Darth Vader \n dark hand = Sense \n ${more} \n turn = dark control`).when(
      "drain:tatooine-cantina",
    );
  const moved = scene("Tatooine: Dune Sea = Shistavanen Wolfman").when(
    "react:move:shistavanen-wolfman",
    "play:sense:b",
  );
  expect([moved.where("shistavanen-wolfman"), moved.size(LIGHT, "force"), moved.asked]).toEqual([
    "tatooine-dune-sea",
    9,
    "light lose-force",
  ]);
  const deployed = scene("Tatooine: Dune Sea = CZ-3 \n light hand = Han Solo").when(
    "react:han-solo",
    "play:sense:b",
  );
  expect([deployed.pile(LIGHT, "hand"), deployed.size(LIGHT, "force"), deployed.asked]).toEqual([
    ["Han Solo"],
    7,
    "light lose-force",
  ]);
});

describe.each([
  ["light", "Nabrun Leids", "Rebel Trooper", LIGHT],
  ["dark", "Elis Helrot", "Stormtrooper", DARK],
])("%s's %s", (side, title, trooper, seat) => {
  const slug = trooper.toLowerCase().replace(" ", "-");
  const fare = (more) => {
    const game = given(
      `Tatooine: Cantina = ${trooper}, ${trooper} \n Yavin 4: Jungle \n ${side} hand = ${title} \n ${side} reserve = 4 \n ${more} \n turn = ${side} deploy`,
    );
    return game.when(`play:${game.card(title).slug}`, `pick:${slug}`, "done");
  };

  test("transports any of one site's characters for a destiny of Force", () => {
    const game = fare("").when("choose:1");
    expect([game.where(slug), game.where(`${slug}:2`), game.size(seat, "force")]).toEqual([
      "yavin-4-jungle",
      "tatooine-cantina",
      6,
    ]);
    expect(game.pile(seat, "used")[0]).toBe(title);
  });

  test("is lost if the fare is not paid", () => {
    for (const game of [fare("").when("choose:2"), fare(`${side} force = 3`)])
      expect([game.where(slug), game.pile(seat, "lost")]).toEqual(["tatooine-cantina", [title]]);
  });
});

test("Nabrun Leids is paid for before Sense can cancel it", () => {
  const game = given(
    "Tatooine: Cantina = Han Solo \n Yavin 4: Jungle = Darth Vader \n light hand = Nabrun Leids \n dark hand = Sense",
  );
  game.when("play:nabrun-leids", "choose:1", "play:sense:b");
  expect([game.where("han-solo"), game.size(LIGHT, "force"), game.pile(LIGHT, "lost")]).toEqual([
    "tatooine-cantina",
    9,
    ["Nabrun Leids"],
  ]);
});

describe.each([
  ["Nabrun Leids", "light", "Leia Organa", "Rebel Trooper"],
  ["Elis Helrot", "dark", "Garindan", "Stormtrooper"],
])("%s", (title, side, spy, trooper) => {
  test("carries a spy who is undercover and alone", () => {
    const game = holding(title, `Tatooine: Cantina = undercover ${spy} \n Yavin 4: Jungle`)
      .play()
      .when("choose:1");
    expect(game.where(game.card(spy).slug)).toBe("yavin-4-jungle");
  });

  test("needs another site that takes characters, and is not played in a battle", () => {
    expect(
      holding(title, `Tatooine: Cantina = ${trooper} \n Death Star \n Death Star: Trench`).offers(),
    ).toBe(false);
    expect(
      battle(
        title,
        "Tatooine: Cantina = Rebel Trooper, Darth Vader, Han Solo \n Yavin 4: Jungle",
        side,
      ).offers(),
    ).toBe(false);
  });
});

test("Elis Helrot does not carry an escort", () => {
  expect(
    holding("Elis Helrot", "Tatooine: Cantina = Stormtrooper + captive Han Solo \n Yavin 4: Jungle").offers(),
  ).toBe(false);
});

test("Sense and Alter need a character with ability to draw against, and Alter leaves an Immediate Effect alone", () => {
  const shuffle = (cards) =>
    holding(
      "dark Sense",
      `Tatooine: Cantina = ${cards} \n light hand = The Bith Shuffle \n turn = light deploy`,
    ).when("play:the-bith-shuffle");
  expect([shuffle("Stormtrooper").offers("b"), shuffle("R2-Q2").offers("b")]).toEqual([true, false]);
  const alter = (cards, effect) =>
    holding("dark Alter", `Tatooine: Cantina = ${cards} \n light side = ${effect}`).offers("b");
  expect([
    alter("Stormtrooper", "Traffic Control"),
    alter("R2-Q2", "Traffic Control"),
    alter("Stormtrooper", "Grappling Hook"),
  ]).toEqual([true, false, false]);
});

describe("Boring Conversation Anyway", () => {
  const title = "Boring Conversation Anyway";
  test.each([
    ["Scomp Link Access", "Tatooine: Docking Bay 94 = R4-E1", ["play:scomp-link-access:a"]],
    [
      "Rebel Reinforcements",
      "Tatooine: Cantina = Jabba \n light lost = Y-wing",
      ["play:rebel-reinforcements"],
    ],
    ["Gift Of The Mentor", "", ["play:gift-of-the-mentor:b"]],
    ["Panic", "Kessel = Y-wing, Devastator \n turn = dark battle", ["battle:kessel", "play:panic"]],
    [
      "Don't Get Cocky",
      "Kessel = Y-wing, TIE Fighter \n turn = dark battle",
      ["battle:kessel", "play:dont-get-cocky:b"],
    ],
    ["Skywalkers", "dark side = Wrong Turn", ["play:skywalkers:c"]],
    [
      "Combined Attack",
      "Kessel = X-wing + Proton Torpedoes, Y-wing + Proton Torpedoes, TIE Fighter \n turn = light battle",
      ["battle:kessel", "play:combined-attack"],
    ],
    [
      "Surprise Assault",
      "Kessel = TIE Fighter \n turn = dark control",
      ["drain:kessel", "play:surprise-assault"],
    ],
  ])("cancels %s", (victim, position, moves) => {
    const game = holding(title, `turn = light deploy \n light hand = ${victim} \n ${position}`)
      .when(...moves)
      .play("a");
    expect([game.last("Cancelled").what, game.pile(LIGHT, "lost")[0], game.all("DestinyDrawn")]).toEqual([
      "interrupt",
      victim,
      [],
    ]);
  });

  test.each([
    ["Rebel Planners", "Yavin 4: Docking Bay = Rebel Planners"],
    ["Demotion", "Tatooine: Cantina = Admiral Motti + Demotion"],
  ])("cancels %s", (victim, position) => {
    expect(holding(title, position).play("b").pile(LIGHT, "lost")).toEqual([victim]);
  });

  test("cancels nothing else", () => {
    const game = holding(
      title,
      "light side = Traffic Control \n light hand = The Bith Shuffle \n turn = light deploy",
    );
    expect(game.when("play:the-bith-shuffle").asked).toBe("light shuffle");
  });
});

describe.each([
  [
    "Panic",
    "light",
    "dark",
    LIGHT,
    "Rebel Trooper",
    ["Stormtrooper, Stormtrooper", "Darth Vader"],
    ["Han Solo", "Blaster", "Traffic Control"],
  ],
  [
    "Emergency Deployment",
    "dark",
    "light",
    DARK,
    "Stormtrooper",
    ["Rebel Trooper, Rebel Trooper", "Chewbacca"],
    ["Admiral Motti", "Blaster Rifle", "Reactor Terminal"],
  ],
])("%s", (title, side, other, seat, trooper, [double, more], [character, weapon, effect]) => {
  const scene = (foes, attacker = other) =>
    battle(
      title,
      `Tatooine: Cantina = ${trooper}, ${foes} \n Tatooine: Dune Sea \n ${side} reserve = ${weapon}, ${effect}, ${character}`,
      attacker,
    );

  test("answers only an attack with more than double the power", () => {
    expect([scene(more).offers(), scene(double).offers(), scene(more, side).offers()]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("deploys up to three revealed cards anywhere for free, in any order, and the rest are lost", () => {
    const game = scene(more).play();
    const [who, what] = [character, weapon].map((card) => game.card(card).slug);
    expect(game.ids).toEqual(["number:1", "number:2", "number:3"]);
    game.when("number:3", `deploy:${who}`, "to:tatooine-dune-sea", `deploy:${what}`, `on:${who}`, "done");
    expect([game.where(who), game.where(what), game.size(seat, "force"), game.pile(seat, "lost")]).toEqual([
      "tatooine-dune-sea",
      who,
      10,
      [effect],
    ]);
  });
});

describe("Evacuate?", () => {
  const sunk = (crew, more) =>
    battle(
      "Evacuate?",
      `Kessel = Corellian Corvette, Corellian Corvette, Corellian Corvette, Devastator + ${crew} \n ${more} \n light force = 1`,
      "light",
    )
      .until("dark", "damage")
      .when("forfeit:devastator");

  test("takes the crew to a planet site, and not to a mobile one", () => {
    const game = sunk(
      "Stormtrooper ++ Blaster Rifle + Chief Bast",
      "Death Star: War Room \n Yavin 4: Jungle",
    ).play("a");
    expect([game.where("stormtrooper"), game.where("chief-bast"), game.pile(DARK, "lost")]).toEqual([
      "yavin-4-jungle",
      "yavin-4-jungle",
      ["Devastator"],
    ]);
  });

  test("takes them to another capital ship that has room for all", () => {
    expect(sunk("Stormtrooper", "Tatooine = Conquest").play("b").where("stormtrooper")).toBe("conquest");
    const full = `Tatooine = Victory-Class Star Destroyer${" + Imperial Pilot".repeat(4)}${" + Stormtrooper".repeat(6)}`;
    expect(sunk("Stormtrooper", full).offers()).toBe(false);
  });

  test("does not count a pilot's seat for those who are no pilots", () => {
    const rescuer = `Tatooine = Victory-Class Star Destroyer${" + Stormtrooper".repeat(6)}`;
    expect(["Stormtrooper", "Imperial Pilot"].map((crew) => sunk(crew, rescuer).offers())).toEqual([
      false,
      true,
    ]);
  });

  test("needs a passenger's seat for a captive, even one who is a pilot", () => {
    const offers = (passengers) =>
      sunk(
        "Stormtrooper ++ captive Rebel Pilot",
        `Tatooine = Victory-Class Star Destroyer${" + Stormtrooper".repeat(passengers)}`,
      ).offers();
    expect([4, 5].map(offers)).toEqual([true, false]);
  });

  test("needs no seat for those in the hold, who do not come", () => {
    const rescuer = `Tatooine = Victory-Class Star Destroyer${" + Imperial Pilot".repeat(4)}${" + Stormtrooper".repeat(5)}`;
    const game = sunk("Chief Bast + TIE Scout ++ DS-61-2", rescuer).play("b");
    expect([game.where("chief-bast"), game.where("ds-61-2")]).toEqual([
      "victory-class-star-destroyer",
      undefined,
    ]);
  });

  test("is not played with Tarkin aboard", () => {
    expect(
      sunk("Stormtrooper + Grand Moff Tarkin", "Yavin 4: Jungle = Jabba \n Tatooine = Conquest").offers(),
    ).toBe(false);
  });
});

describe.each([
  ["Scomp Link Access", "R4-E1", "CZ-3", "Y-wing", LIGHT],
  ["Imperial Code Cylinder", "General Tagge", "Stormtrooper", "Devastator", DARK],
])("%s", (title, user, other, ship, seat) => {
  test.each([
    ["a", 1 - seat],
    ["b", seat],
  ])("in mode %s looks through a Reserve Deck and shuffles it", (mode, owner) => {
    const game = holding(title, `Tatooine: Docking Bay 94 = ${user}`).play(mode);
    expect([game.last("CardsSeen"), game.last("PileShuffled")]).toMatchObject([
      { seat, owner, count: 20 },
      { seat: owner },
    ]);
  });

  test("needs the right character at a Scomp link", () => {
    const positions = [
      `Kessel = ${ship} + ${user}`,
      `Tatooine: Cantina = ${user}`,
      `Tatooine: Docking Bay 94 = ${other}`,
      `Tatooine: Docking Bay 94 = ${seat === DARK ? "dark " : ""}Sandcrawler + ${user}`,
    ];
    expect(positions.map((position) => holding(title, position).offers())).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

test.each([
  [
    "Imperial Code Cylinder",
    "General Tagge",
    "Scomp Link Access",
    "Tatooine: Lars' Moisture Farm = R4-E1 \n turn = light deploy",
    ["play:scomp-link-access:a"],
  ],
  [
    "Imperial Code Cylinder",
    "General Tagge",
    "Into The Garbage Chute Flyboy",
    "Death Star: Trash Compactor \n Death Star: Central Core = Han Solo, Stormtrooper \n turn = light battle",
    ["battle:death-star-central-core", "play:into-the-garbage-chute-flyboy"],
  ],
  [
    "Scomp Link Access",
    "R4-E1",
    "We're All Gonna Be A Lot Thinner!",
    "Death Star: Trash Compactor = Han Solo \n turn = dark deploy",
    ["play:were-all-gonna-be-a-lot-thinner"],
  ],
  [
    "Scomp Link Access",
    "R4-E1",
    "Boring Conversation Anyway",
    "Yavin 4: Docking Bay = Rebel Planners \n turn = dark deploy",
    ["play:boring-conversation-anyway:b"],
  ],
])("%s with %s at a Death Star link cancels %s", (title, user, victim, position, moves) => {
  const { side } = given("").card(victim);
  const at = (site) =>
    holding(title, `${site} = ${user} \n ${side} hand = ${victim} \n ${position}`).when(...moves);
  expect(at("Death Star: War Room").play("c").last("Cancelled").what).toBe("interrupt");
  expect(at("Tatooine: Docking Bay 94").offers("c")).toBe(false);
});

test("Scanning Crew shows the hand for 1 Force, and may put one Rebel on the Used Pile", () => {
  const scan = () => holding("Scanning Crew", "light hand = Han Solo, Leia Organa, BoShek").play();
  expect([scan().last("CardsSeen").count, scan().ids]).toEqual([
    3,
    ["take:han-solo", "take:leia-organa", "nothing-found"],
  ]);
  const game = scan().when("take:han-solo");
  expect([game.pile(LIGHT, "used"), game.size(LIGHT, "hand"), game.size(DARK, "force")]).toEqual([
    ["Han Solo"],
    2,
    9,
  ]);
  expect(holding("Scanning Crew").offers()).toBe(false);
});

describe("Tallon Roll", () => {
  const roll = (more) => holding("Tallon Roll", `Kessel = TIE Fighter, X-wing \n ${more}`).play();

  test.each([
    ["dark reserve = 2 \n light reserve = 2", ["x-wing"]],
    ["dark reserve = 2 \n light reserve = 3", []],
    ["dark reserve = 2 \n light reserve = 4", ["tie-fighter"]],
    ["dark reserve size = 0 \n light reserve = 0", ["tie-fighter"]],
    ["dark reserve = 0 \n light reserve size = 0", ["x-wing"]],
  ])("with %j loses %j", (draws, lost) => {
    expect(
      roll(draws)
        .all("CardLeft")
        .map(({ ref }) => ref),
    ).toEqual(lost);
  });

  test.each([
    ["light reserve = 0", ["TIE Fighter"]],
    ["light reserve size = 0", []],
  ])("with a failed draw against a ship of power 0 and %j loses %j", (draw, lost) => {
    const game = holding(
      "Tallon Roll",
      `Kessel = TIE Fighter, Red 3 \n dark reserve size = 0 \n ${draw}`,
    ).play();
    expect([game.pile(DARK, "lost"), game.pile(LIGHT, "lost")]).toEqual([lost, []]);
  });

  test("needs a TIE/ln and a starfighter at one place", () => {
    const positions = [
      "Kessel = TIE Scout, X-wing",
      "Kessel = TIE Fighter, Corellian Corvette",
      "Kessel = TIE Fighter \n Tatooine = X-wing",
    ];
    expect(positions.map((position) => holding("Tallon Roll", position).offers())).toEqual([
      false,
      false,
      false,
    ]);
  });

  test("can be helped by Dark Maneuvers after the TIE's draw", () => {
    const game = roll("dark hand = Dark Maneuvers \n dark reserve = 2 \n light reserve = 4").when(
      "play:dark-maneuvers",
    );
    expect(game.pile(LIGHT, "lost")).toEqual(["X-wing"]);
  });
});

test("Trinto Duaba, in your battle phase, makes their used cards of the destiny drawn lost", () => {
  const scene = (turn) =>
    holding(
      "Trinto Duaba",
      `light used = Rebel Barrier, Panic, Escape Pod \n dark reserve = 4 \n turn = ${turn}`,
    );
  const game = scene("dark deploy");
  expect(game.asked).toBe("dark battle");
  expect([game.play().pile(LIGHT, "lost").toSorted(), game.pile(LIGHT, "used")]).toEqual([
    ["Panic", "Rebel Barrier"],
    ["Escape Pod"],
  ]);
  expect([scene("dark move").offers(), holding("Trinto Duaba").offers()]).toEqual([false, false]);
});

describe.each([
  ["light", LIGHT, "dark", "Jawa Pack"],
  ["dark", DARK, "light", "Jawa Siesta"],
])("%s's Utinni!", (side, seat, other, effect) => {
  const title = `${side} Utinni!`;
  test("takes an Utinni Effect from where your Jawa is into your hand", () => {
    const scene = (jawa) =>
      holding(title, `Tatooine: Cantina = Leia Organa, Ponda Baba + Juri Juice, ${jawa} Jawa`);
    expect(scene(side).play("a").pile(seat, "hand")).toEqual(["Juri Juice"]);
    expect(scene(other).offers()).toBe(false);
  });

  test("cancels an Effect with Jawa in its title", () => {
    expect(
      holding(title, `${other} side = ${effect}, Traffic Control`)
        .play("c")
        .pile(1 - seat, "lost"),
    ).toEqual([effect]);
  });
});

test("Utinni! cancels Dead Jawa", () => {
  const game = holding(
    "Utinni!",
    "Tatooine: Cantina = Jawa, Stormtrooper, Stormtrooper \n dark hand = Dead Jawa \n dark reserve = 5 \n turn = dark deploy",
  );
  expect(game.when("play:dead-jawa").play("b").where("jawa")).toBe("tatooine-cantina");
});

test("a squadron makes no Tallon Roll", () => {
  expect(holding("Tallon Roll", "Kessel = TIE Assault Squadron, X-wing").offers()).toBe(false);
});

test("Scomp Link Access cancels through the link of a ship that has landed on the Death Star", () => {
  const offered = (bay) =>
    holding(
      "Scomp Link Access",
      `${bay} = Y-wing + R4-E1 \n Death Star: Trash Compactor = Han Solo \n dark hand = We're All Gonna Be A Lot Thinner! \n turn = dark deploy`,
    )
      .when("play:were-all-gonna-be-a-lot-thinner")
      .offers("c");
  expect(["Death Star: Docking Bay 327", "Tatooine: Docking Bay 94"].map(offered)).toEqual([true, false]);
});

test("a starfighter that Panic reveals takes a revealed pilot, and none from the hand", () => {
  const revealed = (cards) =>
    battle(
      "Panic",
      `Kessel = Y-wing, Devastator \n light hand = Han Solo \n light reserve = ${cards}`,
      "dark",
    )
      .play()
      .when("number:3");
  expect(revealed("Red 1, Sense, Alter").ids).toEqual(["done"]);
  const game = revealed("Red 1, Dutch, Alter").when("deploy:red-1");
  expect(game.ids).toEqual(["with:dutch"]);
  game.when("with:dutch", "done");
  expect([game.where("dutch"), game.pile(LIGHT, "lost"), game.size(LIGHT, "force")]).toEqual([
    "red-1",
    ["Alter"],
    10,
  ]);
});

test("Evacuate? takes nobody who cannot move to another ship", () => {
  const game = battle(
    "Evacuate?",
    "Kessel = Corellian Corvette, Corellian Corvette, Corellian Corvette, Devastator + Stormtrooper + Imperial Trooper Guard \n Tatooine = Conquest",
    "light",
  )
    .until("dark", "damage")
    .when("forfeit:devastator")
    .play("b");
  expect([game.where("stormtrooper"), game.where("imperial-trooper-guard")]).toEqual(["conquest", undefined]);
});

test("R2-D2 takes his other destiny against Trinto Duaba", () => {
  const lost = (draw) =>
    holding("Trinto Duaba", `light used = R2-D2 \n dark reserve = ${draw} \n turn = dark battle`)
      .play()
      .pile(LIGHT, "lost");
  expect([lost(2), lost(5)]).toEqual([[], []]);
});

test("Evacuate? leaves behind the pilot of a TIE in the hold", () => {
  const game = battle(
    "Evacuate?",
    "Kessel = Corellian Corvette, Corellian Corvette, Corellian Corvette, Devastator + Stormtrooper + Black 2 ++ DS-61-2 \n Yavin 4: Jungle",
    "light",
  )
    .until("dark", "damage")
    .when("forfeit:devastator")
    .play("a");
  expect([game.where("stormtrooper"), game.where("ds-61-2")]).toEqual(["yavin-4-jungle", undefined]);
});

test("Nabrun Leids' fare can come from the other Force Pile by Beggar", () => {
  const game = holding(
    "Nabrun Leids",
    "Tatooine: Dune Sea = Beggar, Han Solo \n Yavin 4: Jungle \n light force = 1 \n light reserve = 2",
  )
    .play()
    .when("choose:1");
  expect([game.where("han-solo"), game.size(DARK, "force")]).toEqual(["yavin-4-jungle", 9]);
});

test("those whom Nabrun Leids brings pay Lirin Car'n's charge, or stay", () => {
  const arrives = (force) => {
    const game = holding(
      "Nabrun Leids",
      `Tatooine: Cantina = Lirin Car'n, Tech Mo'r \n Yavin 4: Jungle = Han Solo \n light force = ${force} \n light reserve = 2`,
    )
      .play()
      .when("choose:1");
    return [game.where("han-solo"), game.size(LIGHT, "force")];
  };
  expect([arrives(3), arrives(2)]).toEqual([
    ["tatooine-cantina", 0],
    ["yavin-4-jungle", 0],
  ]);
});

test("an Effect that Alter cancels as it deploys has had no result", () => {
  const game = holding(
    "dark Alter",
    "Death Star: Docking Bay 327 = Death Star Tractor Beam \n Death Star: Central Core = Darth Vader \n light hand = Revolution \n turn = light deploy",
  );
  game.when("deploy:revolution", "on:death-star-central-core").play("b");
  expect([game.pile(LIGHT, "lost"), game.pile(DARK, "lost")]).toEqual([["Revolution"], []]);
});

test("outside a battle, Alter draws against an undercover spy's ability", () => {
  const game = holding(
    "light Alter",
    "Tatooine: Cantina = undercover Leia Organa \n dark side = Reactor Terminal \n light reserve = 2",
  ).play("b");
  expect(game.pile(DARK, "lost")).toEqual(["Reactor Terminal"]);
});

test("a pilot who came with a ship whose react Sense cancels does not react again", () => {
  const game = given(
    "Kessel = Corellian Corvette + Leia Organa, TIE Vanguard \n light hand = Sense \n dark hand = Black 2, Black 3, DS-61-2 \n turn = light battle",
  );
  game.when("battle:kessel", "react:black-2", "with:ds-61-2", "play:sense:b");
  expect([game.size(DARK, "hand"), game.ids.includes("react:black-3")]).toEqual([3, false]);
});
