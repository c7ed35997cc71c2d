import { describe, expect, test } from "vitest";
import { given } from "../../given.ts";
import { costsIn, valueIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["dark", "Bantha + Stormtrooper"],
  ["dark", "Ubrikkian 9000 Z001 + driver Stormtrooper"],
  ["dark", "Bespin Motors Void Spider THX 1138"],
  ["light", "Rogue Bantha + Rebel Trooper"],
  ["light", "Luke's X-34 Landspeeder + driver Rebel Trooper"],
  ["light", "SoroSuub V-35 Landspeeder + driver Rebel Trooper"],
  ["light", "Incom T-16 Skyhopper"],
  ["light", "Luke's T-16 Skyhopper + Rebel Pilot"],
])("%s's %s reacts, and so stops a drain", (side, cards) => {
  const [other, foe] = side === "light" ? ["dark", "Jabba"] : ["light", "Han Solo"];
  const game = given(`Tatooine: Mos Eisley = ${foe} \n ${SEA} = ${cards} \n turn = ${other} control`).when(
    "drain:tatooine-mos-eisley",
  );
  game.when(`react:move:${game.card(cards.split(" + ")[0]).slug}`, ...(cards.includes("+") ? ["done"] : []));
  expect(game.last("Cancelled").what).toBe("drain");
});

test.each([
  ["dark", "Bantha", 2],
  ["dark", "dark Lift Tube", 4],
  ["dark", "dark Sandcrawler", 7],
  ["dark", "Ubrikkian 9000 Z001", 2],
  ["dark", "Bespin Motors Void Spider THX 1138", 3],
  ["dark", "Mobquet A-1 Deluxe Floater", 1],
  ["light", "Rogue Bantha", 2],
  ["light", "Lift Tube", 4],
  ["light", "Sandcrawler", 7],
  ["light", "Luke's X-34 Landspeeder", 2],
  ["light", "SoroSuub V-35 Landspeeder", 3],
  ["light", "Incom T-16 Skyhopper", 1],
  ["light", "Luke's T-16 Skyhopper", 1],
])("%s's %s seats %i passengers", (side, vehicle, seats) => {
  const rider = side === "light" ? "Rebel Trooper" : "Stormtrooper";
  const hasSeat = (taken) =>
    Object.keys(
      costsIn(`Death Star: Docking Bay 327 = ${vehicle}${` + ${rider}`.repeat(taken)}`, side, rider),
    ).some((id) => id.startsWith("passenger"));
  expect([hasSeat(seats - 1), hasSeat(seats)]).toEqual([true, false]);
});

test("Banthas add 1, once, to each Tusken Raider at their site", () => {
  expect(
    ["", ", Bantha", ", Bantha, Bantha"].map((herd) =>
      valueIn(`${SEA} = Tusken Raider${herd}`, "Tusken Raider", "power"),
    ),
  ).toEqual([1, 2, 2]);
});

describe.each([
  ["dark", "light", "Stormtrooper", "Han Solo"],
  ["light", "dark", "Rebel Trooper", "Jabba"],
])("%s's vehicles", (side, other, trooper, foe) => {
  test("a Lift Tube keeps to interior mobile sites, and moves there with nobody aboard", () => {
    const station = (tube) =>
      `Death Star: Level 6 Core Shaft Corridor = ${tube} \n Death Star: Docking Bay 327 \n Tatooine: Docking Bay 94 \n Cloud City: East Platform`;
    expect(Object.keys(costsIn(station(""), side, "Lift Tube"))).toEqual([
      "to:death-star-level-6-core-shaft-corridor",
      "to:death-star-docking-bay-327",
    ]);
    expect(given(`${station(`${side} Lift Tube`)} \n turn = ${side} move`).costsOf("move:lift-tube")).toEqual(
      { "to:death-star-docking-bay-327": 1 },
    );
  });

  test("a Lift Tube reacts from three sites away", () => {
    const game = given(
      `Death Star: War Room = ${side} Lift Tube + ${trooper} \n Death Star: Central Core \n Death Star: Conference Room \n Death Star: Docking Bay 327 = ${foe} \n turn = ${other} control`,
    );
    expect(
      game.when("drain:death-star-docking-bay-327", "react:move:lift-tube", "done").last("Cancelled").what,
    ).toBe("drain");
  });

  test("a Sandcrawler deploys only on Tatooine, and while it is driven adds 1 to Jawas' forfeit", () => {
    expect(
      costsIn(
        `${SEA} \n Yavin 4: Docking Bay \n Tatooine = Corellian Corvette, Devastator`,
        side,
        "Sandcrawler",
      ),
    ).toEqual({ "to:tatooine-dune-sea": 3 });
    const forfeit = (crew) => valueIn(`${SEA} = Jawa, ${side} Sandcrawler${crew}`, "Jawa", "forfeit");
    expect([forfeit(` + driver ${trooper}`), forfeit("")]).toEqual([2, 1]);
  });
});
