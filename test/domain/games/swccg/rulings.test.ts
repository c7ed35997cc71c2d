import { expect, test } from "vitest";
import { rulings } from "../../../../domain/games/swccg/cards/rulings.ts";
import { firstLibrary, library } from "../../../../domain/games/swccg/game.ts";

const textsOf = (from, title) =>
  from
    .catalogue()
    .filter((card) => card.title === title)
    .map(({ text }) => text);
const isRuling = (line) => line.startsWith("Ruling: ");

test("every ruling is about cards of the pool", () => {
  const known = new Set(library.pool.cards.map(({ title }) => title));
  expect(rulings.flatMap(([titles]) => titles).filter((title) => !known.has(title))).toEqual([]);
});

test("both sides' versions of a card end with its ruling", () => {
  const ruling = "Ruling: The Utinni Effect that you take can be your own.";
  expect(textsOf(library, "Utinni!").map((text) => text.at(-1))).toEqual([ruling, ruling]);
});

test("a card's rulings share one line, and a card without any has no such line", () => {
  expect(textsOf(library, "We're Doomed").flat().filter(isRuling)).toEqual([
    "Ruling: Battle damage is halved before it is multiplied. A loss that has already been reduced, raised or paid in part is not halved.",
  ]);
  expect(textsOf(library, "Luke Skywalker").flat().filter(isRuling)).toEqual([]);
});

test("rules version 1 shows no ruling, even on a card that has one in version 2", () => {
  expect(textsOf(library, "Comlink").flat().filter(isRuling)).toHaveLength(1);
  expect(textsOf(firstLibrary, "Comlink")).toHaveLength(1);
  const lines = firstLibrary.catalogue().flatMap(({ text }) => text);
  expect(lines.filter(isRuling)).toEqual([]);
});

test("a fan's card does not take the ruling of the card whose title it has", () => {
  const effects = [{ kind: "action", when: ["any-time"], do: [{ op: "retrieve", amount: 1 }] }];
  const card = { id: "fan_1", title: "Panic", side: "light", type: "interrupt", subtype: "lost", destiny: 3 };
  const withFans = library.withCardSet({ name: "Fans", cards: [{ ...card, effects }] }).value;
  expect(withFans.textOf("fan_1")).toEqual(["At any time: retrieve 1 Force."]);
  expect(textsOf(withFans, "Emergency Deployment").flat().filter(isRuling)).toHaveLength(1);
});
