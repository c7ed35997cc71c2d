import { describe, expect, test } from "vitest";
import { partsOf } from "../../../../domain/games/swccg/cards/reading/mentions.ts";
import { library, swccg } from "../../../../domain/games/swccg/game.ts";
import { given } from "./given.ts";

const cards = swccg.cards();

/** The marks of text that a program has put together. */
const BLEMISHES = {
  "a missing value": /undefined|NaN|null|\[object|[{}%#]/,
  "stray spacing": /^\s|\s$| {2}| [,.;:)]|\( |\(\)|[,;:]{2}|[,;:]\./,
  "a small first letter": /^\p{Ll}|[a-z]{3}(?<!Inc)\. \p{Ll}/u,
  "no ending": /[^.!?"]$/,
  "a doubled word": /\b(\w+) \1\b/,
  "the wrong article":
    /\b[Aa] (?:[aeioAEIO]|X-)|\b[Aa]n [b-df-gj-np-tv-z]|\b(?:an?|the|each|your) (?:an?|the|each|your) /,
  "a wrong plural": /(?<!\+ )\b1 (?:cards|characters)\b|\b(?:[2-9]|X) card\b|\w(?:sss|ses s)\b/,
  "an inner word":
    /\b(?:own|opponent|card|battle|weapon|deploy|total)-(?!\d)[a-z]+|\b(?:quarry|swayed|overlooked|subject)\b/,
  "a name in small letters":
    /\b(?:tie|jawa|rebel|imperial|luke|vader|obiwan|tatooine|death star|x-wing|scomp)\b/,
  "brackets within or beside brackets": /\([^)]*\(|\) \(/,
  "a double negative": /\b(?:no|not|none of)\b(?: (?!and|or)[\w'-]+){0,4} (?:not|no|without|cannot)\b/,
};

describe("every card's text", () => {
  const lines = cards.flatMap(({ title, text }) => text.map((line) => ({ title, line })));

  test.each(Object.entries(BLEMISHES))("is free of %s", (_, blemish) => {
    expect(lines.filter(({ line }) => blemish.test(line))).toEqual([]);
  });

  test("has no sentence of more than 60 words", () => {
    const isLong = (sentence) => sentence.split(" ").length > 60;
    expect(lines.filter(({ line }) => line.split(/[.:] /).some(isLong))).toEqual([]);
  });

  test("names only tags that some card has or grants", () => {
    const parts = partsOf(library.definitions);
    const known = new Set([
      ...library.pool.cards.flatMap(({ tags }) => [...tags]),
      ...parts.map(({ grants }) => grants),
    ]);
    const named = parts.flatMap(({ all, any, none, immuneTo }) => [all, any, none, immuneTo].flat());
    const laterSets = ["emperor", "endor", "ewok", "hoth"];
    expect(named.filter((tag) => !known.has(tag) && !laterSets.includes(tag))).toEqual([]);
  });
});

test("an option without a name says what its action does", () => {
  const game = given(`Tatooine = X-wing \n light hand = A Few Maneuvers`);
  expect(game.decision.options.map(({ label }) => label)).toContain(
    "Play A Few Maneuvers: give X-wing maneuver +2 and hyperspeed +2 for the rest of the turn",
  );
});

test("cards of many kinds read as they should", () => {
  const titles = [
    "Luke Skywalker",
    "Han Solo",
    "Boba Fett",
    "Jabba",
    "Tusken Raider",
    "Millennium Falcon",
    "R2-Q2 (Artoo-Kyootoo)",
    "Quad Laser Cannon",
    "Sai'torr Kal Fas",
    "Special Modifications",
    "Rebel Barrier",
    "Warrior's Courage",
    "Set For Stun",
    "Don't Underestimate Our Chances",
    "Tatooine: Jundland Wastes",
    "Kessel",
    "Sense",
    "Counter Assault",
    "Tallon Roll",
    "Monnok",
    "Gravity Shadow",
    "On The Edge",
    "Skywalkers",
    "Figrin D'an",
    "Kabe",
    "C-3PO (See-Threepio)",
    "M-HYD 'Binary' Droid",
    "Molator",
    "Krayt Dragon Bones",
    "Come With Me",
    "Your Eyes Can Deceive You",
    "Kessel Run",
    "Bowcaster",
    "Commence Primary Ignition",
    "Escape Pod",
    "Tzizvvt",
  ];
  const texts = titles.map((title) =>
    [`${title}:`, ...cards.find((card) => card.title === title).text].join("\n  "),
  );
  expect(texts.join("\n")).toMatchInlineSnapshot();
});
