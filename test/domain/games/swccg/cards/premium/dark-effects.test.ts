import { describe, expect, test } from "vitest";
import { AT_SEA, finish, lost, OTHER, position, reaches, SEA, SEAT, slug, take } from "../playing.ts";

describe.each([
  ["dark", "Dark Forces", "Surprise Assault", "Tarkin", "Obi-Wan Kenobi, Han"],
  ["light", "For Luck", "Counter Assault", "Han", "Darth Vader, Tarkin"],
])("%s's %s", (side, title, assault, drainer, foes) => {
  const other = OTHER[side];

  test(`adds a destiny to its side's total against ${assault}, for 1 Force`, () => {
    const game = position(
      `${SEA} = ${drainer}`,
      `${side} side = ${title}`,
      `${other} hand = ${assault}`,
      `${side} reserve = 4`,
      `${other} reserve = 3`,
      `turn = ${side} control`,
    );
    finish(game, `drain:${AT_SEA}`, `play:${slug(game, assault)}`, `use:${slug(game, title)}`);
    expect([game.last("ForceOwed"), game.size(SEAT[side], "force")]).toMatchObject([
      { seat: SEAT[other], count: 3 },
      9,
    ]);
  });

  test("makes Alter overlook a Jedi for 1 Force, so that the next best ability counts", () => {
    const alters = (draw) => {
      const game = position(
        `${SEA} = ${foes}`,
        `${side} side = ${title}`,
        `${other} hand = Alter`,
        `${other} reserve = ${draw}`,
        `turn = ${other} deploy`,
      );
      finish(game, "play:alter", `use:${slug(game, title)}`);
      return [lost(game, side), game.size(SEAT[side], "force")];
    };
    expect([alters(2), alters(1)]).toEqual([
      [[], 9],
      [[title], 9],
    ]);
  });

  test("cannot answer an Alter that is aimed at its own deployment", () => {
    const game = position(
      `${SEA} = ${foes}`,
      `${side} hand = ${title}`,
      `${other} hand = Alter`,
      `turn = ${side} deploy`,
    );
    take(game, `deploy:${slug(game, title)}`, "play:alter");
    expect([reaches(game, `use:${slug(game, title)}`), lost(game, side)]).toEqual([false, [title]]);
  });

  test("can answer an Alter later in that turn", () => {
    const game = position(
      `${SEA} = ${foes}, ${drainer === "Han" ? "Leia" : "Motti"}`,
      `${side} hand = ${title}`,
      `${other} hand = Alter`,
      `turn = ${side} deploy`,
    );
    finish(game, `deploy:${slug(game, title)}`);
    take(game, `battle:${AT_SEA}`, "play:alter");
    expect(reaches(game, `use:${slug(game, title)}`)).toBe(true);
  });
});
