import { countBy, range, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { library } from "../../../../../domain/games/swccg/game.ts";

const { pool } = library.book([]);
const idsOf = (set, numbers) => numbers.map((number) => `${set}_${number}`);
const IDS = [
  ...idsOf(1, range(1, 325)),
  ...idsOf(2, range(1, 163)),
  ...idsOf(101, range(1, 7)),
  ...idsOf(102, [1, 2, 3, 4, 5, 6, 7, 8, 10, 11]),
  ...idsOf(103, [1, 2]),
];

test("the pool has the 504 cards of Premiere, A New Hope and their premium sets", () => {
  const cards = IDS.flatMap((id) => pool.find(id) ?? []);
  expect(countBy(cards, ({ side }) => side)).toEqual({ light: 253, dark: 251 });
  expect(uniq(cards.map(({ side, slug }) => `${side} ${slug}`))).toHaveLength(504);
});

const NUMBERS = {
  character: { destiny: [0, 6], deploy: [0, 7], power: [0, 8], ability: [0, 6], forfeit: [0, 9] },
  starship: { destiny: [1, 6], deploy: [0, 8], power: [1, 9], forfeit: [2, 9] },
  vehicle: { destiny: [2, 6], deploy: [1, 3], power: [0, 3], forfeit: [1, 5], landspeed: [1, 4] },
  creature: { destiny: [3, 3], deploy: [4, 4], defense: [5, 5] },
  weapon: { destiny: [1, 7], deploy: [0, 8] },
  device: { destiny: [1, 7], deploy: [0, 8] },
  effect: { destiny: [1, 7], deploy: [0, 8] },
  interrupt: { destiny: [1, 7] },
};

test.each(Object.entries(NUMBERS))("each %s has its numbers, within their ranges", (kind, ranges) => {
  const cards = IDS.map((id) => pool.card(id)).filter(({ type }) => type === kind);
  const strays = cards.flatMap((card) =>
    Object.entries(ranges)
      .filter(([stat, [least, most]]) => !(card[stat] >= least && card[stat] <= most))
      .map(([stat]) => `${card.title}: ${stat} ${card[stat]}`),
  );
  expect([cards.length > 0, strays]).toEqual([true, []]);
});

test("each craft has armor or maneuver, each location its icons, and each system a parsec", () => {
  const isWhole = ({ type, subtype, armor, maneuver, forceIcons, parsec }) => {
    if (type === "starship" || type === "vehicle") return (armor === undefined) !== (maneuver === undefined);
    return (
      type !== "location" ||
      (forceIcons.light + forceIcons.dark <= 4 && (subtype === "system") === parsec >= 0)
    );
  };
  expect(IDS.filter((id) => !isWhole(pool.card(id)))).toEqual([]);
});
