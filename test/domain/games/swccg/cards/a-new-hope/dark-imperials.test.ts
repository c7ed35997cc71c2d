import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn } from "../measures.ts";
import { reaches, take } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["Wedge Antilles", "Red 3", 6],
  ["Danz Borin", "Black 3", 4],
  ["DS-61-4", "Black 3", 4],
  ["Officer Evax", "Black 3", 3],
])("%s as the pilot of %s gives it power %i", (pilot, ship, power) => {
  const game = given(`Tatooine = ${ship} + ${pilot}`);
  expect(game.value(game.card(ship).slug, "power")).toBe(power);
});

test("DS-61-4 fetches Lone Pilot, and always draws battle destiny in Black 4", () => {
  const game = given(
    "Tatooine = Black 4 + DS-61-4, X-wing \n dark reserve = Lone Pilot \n turn = dark battle",
  );
  expect(game.when("use:ds-61-4", "take:lone-pilot").pile(DARK, "hand")).toEqual(["Lone Pilot"]);
  expect(game.when("battle:tatooine", "pass").asked).toBe("dark battle-destiny");
});

test("Lt. Pol Treidum breaks a spy's cover on a draw of their ability", () => {
  const isUndercover = (draw) =>
    given(
      `Tatooine: Cantina = Lt. Pol Treidum, undercover Leia Organa \n dark reserve = ${draw} \n turn = dark control`,
    )
      .when("use:lt-pol-treidum")
      .table.piece("leia-organa").undercover;
  expect([isUndercover(3), isUndercover(4)]).toEqual([false, true]);
});

test("Officer Evax at a Death Star site lets starships react to the Death Star", () => {
  const drain = (site) =>
    given(
      `Death Star = X-wing \n Kiffex = Devastator \n ${site} = Officer Evax \n turn = light control`,
    ).when("drain:death-star");
  expect(drain("Death Star: War Room").when("react:move:devastator").last("Cancelled").what).toBe("drain");
  expect(drain("Tatooine: Cantina").asked).toBe("dark lose-force");
});

test.each([
  ["Rebel Commander", "Rebel Trooper", "Leia Organa"],
  ["Imperial Commander", "Stormtrooper", "Grand Moff Tarkin"],
])("%s adds 1 to the forfeit of a %s, once, and none to that of %s", (commander, trooper, leader) => {
  const gain = (title) => {
    const forfeit = (others) => {
      const game = given(`Tatooine: Dune Sea = ${title}${others}`);
      return game.value(game.card(title).slug, "forfeit");
    };
    return forfeit(`, ${commander}, ${commander}`) - forfeit("");
  };
  expect([trooper, leader].map(gain)).toEqual([1, 0]);
});

test("Captain Khurgee fetches Scanning Crew for 2 Force, once in his control phase", () => {
  const game = given(
    "Tatooine: Dune Sea = Captain Khurgee \n dark reserve = Scanning Crew, Scanning Crew \n turn = dark control",
  );
  game.when("use:captain-khurgee", "take:scanning-crew");
  expect([game.pile(DARK, "hand"), game.size(DARK, "force")]).toEqual([["Scanning Crew"], 8]);
  expect(game.ids).not.toContain("use:captain-khurgee");
});

test.each([
  ["Tatooine: Dune Sea", "Jabba", 1],
  ["Tatooine: Dune Sea", "BoShek", 3],
  ["Tatooine: Dune Sea", "BoShek, Talz", 4],
  ["Death Star: Detention Block Corridor", "BoShek", 5],
])("Lt. Childsen at %s beside %s has power %i", (site, others, power) => {
  expect(given(`${site} = Lt. Shann Childsen, ${others}`).value("lt-shann-childsen", "power")).toBe(power);
});

test("a Reserve Pilot adds 1 to power, and in a Black Squadron TIE 1 to maneuver and a battle destiny", () => {
  const game = given("Tatooine = Black 3 + Reserve Pilot, X-wing \n turn = dark battle");
  expect(game.values("black-3", "power", "maneuver")).toEqual([2, 4]);
  expect(game.when("battle:tatooine").asked).toBe("dark battle-destiny");
  const scout = (crew) => given(`Tatooine = TIE Scout + ${crew}`).values("tie-scout", "power", "maneuver");
  const [power, maneuver] = scout("Imperial Pilot");
  expect(scout("Reserve Pilot")).toEqual([power - 1, maneuver]);
});

test.each([
  ["dark", "Death Star Gunner", "Death Star: Central Core", "Superlaser"],
  ["light", "Rebel Tech", "Yavin 4: Massassi War Room", "Death Star: Trench"],
])("%s's %s at %s goes to the Used Pile to fetch %s", (side, title, post, fetched) => {
  const at = (site) => given(`${site} = ${title} \n ${side} reserve = ${fetched} \n turn = ${side} control`);
  const game = at(post);
  const [seat, use] = [side === "light" ? LIGHT : DARK, `use:${game.card(title).slug}`];
  game.when(use, `take:${game.card(fetched).slug}`);
  expect([game.pile(seat, "hand"), game.pile(seat, "used")]).toEqual([[fetched], [title]]);
  expect(at(SEA).ids).not.toContain(use);
});

describe.each([
  ["dark", "Imperial Squad Leader", "Stormtrooper", "Imperial Trooper Guard"],
  ["light", "Rebel Squad Leader", "Rebel Trooper", "Rebel Guard"],
])("%s's %s", (side, leader, trooper, guard) => {
  const squad = (...cards) =>
    given(`Tatooine: Mos Eisley \n ${SEA} = ${cards.join(", ")} \n turn = ${side} move`);

  test("adds 1 to the forfeit of the others, and lets a guard move", () => {
    const game = squad(leader, trooper, guard);
    const refs = [leader, trooper, guard].map((title) => game.card(title).slug);
    expect(refs.map((ref) => game.value(ref, "forfeit"))).toEqual([3, 3, 2]);
    expect(game.ids).toEqual([...refs.map((ref) => `move:${ref}`), "end-move"]);
  });

  test("marches with three of them for 1 Force, as the regular move of all four", () => {
    const game = squad(leader, trooper, trooper, guard);
    game.when(`use:${game.card(leader).slug}`);
    expect(game.state.pieces.map(({ at }) => at)).toEqual(Array(4).fill("tatooine-mos-eisley"));
    expect([game.all("ForceUsed").map(({ count }) => count), game.asked]).toEqual([[1], `${side} draw`]);
  });
});

test("Lt. Pol Treidum in the Docking Control Room adds 2 at Docking Bay 327", () => {
  const power = (site) =>
    given(`${site} = Lt. Pol Treidum \n Death Star: Docking Bay 327 = Stormtrooper`).power(
      DARK,
      "death-star-docking-bay-327",
    );
  expect([power("Death Star: Docking Control Room 327"), power("Death Star: War Room")]).toEqual([3, 1]);
});

describe("Trooper Davin Felth", () => {
  test.each([
    [SEA, "used"],
    ["Death Star: War Room", "lost"],
  ])("at %s sends Look Sir, Droids to the %s pile", (site, to) => {
    const game = given(`${site} = Trooper Davin Felth, R2-X2 \n turn = dark deploy \n dark force = 5`);
    game.setPile(DARK, "hand", [game.card("Look Sir, Droids").id]);
    game.until("dark", "deploy");
    expect(game.when("play:look-sir-droids:b").last("InterruptSpent").to).toBe(to);
  });

  test("on Tatooine makes Local Trouble a used interrupt", () => {
    const game = given(
      `${SEA} = Trooper Davin Felth \n Tatooine: Cantina = Stormtrooper, Stormtrooper, Rebel Trooper \n dark hand = Local Trouble \n turn = dark battle`,
    );
    expect(game.when("play:local-trouble").until("dark", "draw").last("InterruptSpent").to).toBe("used");
  });

  test("makes Local Trouble a used interrupt even if he falls in it", () => {
    const game = given(
      "Tatooine: Cantina = Trooper Davin Felth, Stormtrooper, Chewbacca \n dark hand = Local Trouble \n turn = dark battle",
    );
    game.when("play:local-trouble");
    expect(take(game, "forfeit:trooper-davin-felth").until("dark", "draw").last("InterruptSpent").to).toBe(
      "used",
    );
  });

  test.each([
    ["Trooper Davin Felth", "light"],
    ["Tarkin", "dark"],
  ])("with %s in the battle, %s picks the victim of Friendly Fire", (title, side) => {
    const game = battleIn(
      `${SEA} = ${title}, Stormtrooper + Blaster Rifle, Leia \n light hand = Friendly Fire`,
      "light",
    );
    expect(game.when("play:friendly-fire").asked).toBe(`${side} pick`);
  });
});

test("a squad still pays Lirin Car'n's charge, and stops at a Laser Gate", () => {
  const squad = "Rebel Squad Leader, Rebel Trooper, Rebel Trooper, Rebel Trooper";
  const club = given(`Tatooine: Cantina = Lirin Car'n, Tech Mo'r \n ${SEA} = ${squad} \n turn = light move`);
  expect(club.when("use:rebel-squad-leader").size(LIGHT, "force")).toBe(10 - 1 - 4);
  const gate = given(
    `Death Star: War Room = ${squad} \n Death Star: Central Core \n dark hand = Laser Gate \n turn = dark deploy`,
  );
  gate.when("deploy:laser-gate", "on:death-star-war-room").until("light", "activate");
  expect(reaches(gate, "use:rebel-squad-leader")).toBe(false);
});

test.each([
  ["Stormtrooper", true],
  ["Bantha + Stormtrooper", false],
])("whether an Imperial Squad Leader marches with two troopers and %s is %s", (third, marches) => {
  const game = given(
    `Tatooine: Mos Eisley \n ${SEA} = Imperial Squad Leader, Stormtrooper, Stormtrooper, ${third} \n turn = dark move`,
  );
  expect(game.ids.includes("use:imperial-squad-leader")).toBe(marches);
});

test("an Imperial Squad Leader's squad stops at a Laser Gate", () => {
  const marches = (...moves) => {
    const game = given(
      "Death Star: War Room = Imperial Squad Leader, Stormtrooper, Stormtrooper, Stormtrooper \n Death Star: Central Core \n dark hand = Laser Gate \n turn = dark deploy",
    );
    return reaches(game.when(...moves), "use:imperial-squad-leader");
  };
  expect([marches(), marches("deploy:laser-gate", "on:death-star-war-room")]).toEqual([true, false]);
});
