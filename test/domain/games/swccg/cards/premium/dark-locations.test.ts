import { expect, test } from "vitest";
import { given } from "../../given.ts";

test("whoever holds the Docking Control Room for Dark deploys docking bays from the Reserve Deck", () => {
  const room = (cards) =>
    given(
      `Death Star: Docking Control Room 327 = ${cards} \n dark reserve = Jabba, Yavin 4: Docking Bay \n dark hand = Jabba \n turn = dark deploy`,
    );
  const use = "use:death-star-docking-control-room-327";
  expect(room("Tarkin, Leia").ids).not.toContain(use);
  const game = room("Tarkin").when(use);
  expect(game.ids).toEqual(["deploy:yavin-4-docking-bay"]);
  expect(game.when("deploy:yavin-4-docking-bay").where("yavin-4-docking-bay")).toBeDefined();
  expect(game.ids).toContain(use);
});

test.each([
  ["Death Star: Docking Control Room 327 = Luke Skywalker", 3],
  ["Death Star: Docking Control Room 327 = Leia", 1],
  ["Eriadu = X-wing", 2],
])("with %j, Light drains %i", (position, amount) => {
  expect(given(`${position} \n turn = light control`).decision.options[0].data.amount).toBe(amount);
});

test("Tarkin deploys free to Eriadu, whose control adds 2 to the forfeit of Imperials of ability 3 or more", () => {
  const at = (ships) =>
    given(
      `Eriadu = ${ships} \n Tatooine: Dune Sea = Darth Vader, Motti \n dark hand = Tarkin \n turn = dark deploy`,
    );
  expect(at("Devastator").costsOf("deploy:tarkin")).toEqual({
    "passenger:devastator": 0,
    "to:tatooine-dune-sea": 4,
  });
  const forfeits = (game) => ["darth-vader", "motti"].map((ref) => game.value(ref, "forfeit"));
  expect([forfeits(at("Devastator")), forfeits(at("Devastator, X-wing"))]).toEqual([
    [10, 3],
    [8, 3],
  ]);
});
