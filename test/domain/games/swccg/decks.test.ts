import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { swccg, swccgVersion1 } from "../../../../domain/games/swccg/game.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const read = (text, options = {}, seated = []) =>
  swccg.decks.read(text, swccg.options.parse(options), seated);
const FILES = ["gemp-export.xml", "gemp-list.txt", "typed-list.txt", "holotable.htd"];
const COPIES = {
  "1_127": 1,
  "7_131": 2,
  "1_135": 1,
  "1_11": 2,
  "1_24": 3,
  "1_28": 20,
  "1_145": 1,
  "1_146": 26,
  "1_64": 4,
};
const EXPECTED = {
  side: "light",
  cards: Object.entries(COPIES)
    .flatMap(([id, count]) => Array(count).fill(id))
    .sort(),
};
const isSupplement = (id) => id.startsWith("nelson_");

describe("built-in decks", () => {
  test.each(swccg.decks.builtIn.map(({ name }) => name))("%s has 60 cards of its side", (name) => {
    const { side, cards } = read(name.toUpperCase().replace("-", " ")).value;
    const own = new Set(
      swccg
        .cards()
        .filter((card) => card.side === side)
        .map(({ id }) => id),
    );
    expect([name.startsWith(side), cards.length, cards.every((id) => own.has(id))]).toEqual([true, 60, true]);
  });

  test("the starters hold every card of the supplement, and the core lists every core card", () => {
    const held = (...names) => new Set(names.flatMap((name) => read(name).value.cards));
    const ids = swccgVersion1.cards().map(({ id }) => id);
    expect([...held("light-starter", "dark-starter")].filter(isSupplement).sort()).toEqual(
      ids.filter(isSupplement).sort(),
    );
    expect([...held("light-core", "dark-core")].sort()).toEqual(ids.filter((id) => !isSupplement(id)).sort());
  });

  test("without a deck, the creator is Light and a joiner takes the free side", () => {
    expect(read(undefined)).toEqual(read("light-starter"));
    expect(read(undefined, {}, [read("light-core").value])).toEqual(read("dark-starter"));
    expect(read(undefined, {}, [read("dark").value])).toEqual(read("light-starter"));
    expect(read(undefined, { expansions: [] })).toEqual(read("light-core"));
  });

  test("a deck that is written out reads back as itself", () => {
    for (const { name } of swccg.decks.builtIn)
      expect(read(swccg.decks.write(read(name).value))).toEqual(read(name));
  });

  test("only the side is public", () => {
    expect(swccg.decks.describe(read("dark-core").value)).toEqual({ side: "dark" });
  });
});

describe("lists from spreadsheets and forums", () => {
  const wings = { side: "light", cards: ["1_127", ...Array(59).fill("1_146")] };

  test.each([
    "Qty\tCard\tType\n1\tTatooine\tLocation\n59\tX-wing\tStarship",
    'Title;Set;Count\n"Tatooine";Premiere;1\n"X-wing";Premiere;59\n;;',
    "Tatooine,1,\nX-wing,59,",
    "1.0,Tatooine\n59.0,X-wing",
    "| Count | Card |\n|---|---|\n| 1 | Tatooine |\n| 59 | X-wing |",
    "Qty, Card, Type\n1, Tatooine, Location\n59,X-wing, Starship",
    ";Qty;Card\n;1;Tatooine\n;59;X-wing",
    "1,Tatooine,#N/A\n59,X-wing,\n# 2,Han Solo,#REF!",
    `1 Tatooine\n59 X-wing\n${"0 Jek Porkins\n\n".repeat(998)}`,
    "(1) Tatooine\n[59x] X-wing",
    "1x Tatooine\n59x X-wing\n\nOutside of deck (1):\n1x Han Solo",
  ])("%#", (text) => {
    expect(read(text).value).toEqual(wings);
  });

  test.each([
    "59,Luke Skywalker, Jedi Knight,Character",
    "59\tLuke Skywalker\t(V)",
    "X-wing;59;2",
    "59;X-wing;Y-wing",
  ])("the row %j is not guessed at", (row) => {
    expect(read(`1x Tatooine\n${row}`).problem).toMatch(/is unknown or not supported|is a virtual card/);
  });
});

describe("deck files", () => {
  const utf16AsUtf8 = (text) =>
    Buffer.from(
      `\uFEFF${text.replace(/[^ -~\n]/g, (mark) => (mark === "×" ? "x" : ""))}`,
      "utf16le",
    ).toString("utf8");
  const variants = {
    "as saved": (text) => text,
    "with a BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "with CR alone": (text) => text.replaceAll("\n", "\r"),
    "with blank lines and indents": (text) => `\n\n${text.replaceAll("\n", "  \n\n\t")}`,
    "with no-break spaces": (text) => text.replaceAll(" ", "\u00A0"),
    "in capitals": (text) => text.toUpperCase(),
    "with colour codes": (text) => text.replace(/^(.+)$/gm, "\u001B[32m$1\u001B[0m"),
    "in a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
    "quoted in a mail": (text) => text.replace(/^/gm, "> "),
    "as UTF-16 read wrongly": utf16AsUtf8,
  };
  test.each(FILES.flatMap((file) => Object.keys(variants).map((variant) => [file, variant])))(
    "%s %s",
    (file, variant) => {
      expect(read(variants[variant](fixture(file)))).toEqual({ ok: true, value: EXPECTED });
    },
  );

  test.each([
    "59x X-wing",
    "59 X-wing",
    "59xX-wing",
    "x59 X-wing",
    "X-wing x 59",
    "X-wing (59)",
    "X-wing\t59",
    "59\tX-wing",
    "59;X-wing",
    '"X-wing",59',
    "3. 59x X-wing",
    "59x ••X-wing # mine",
  ])("the line %j", (line) => {
    expect(read(`Tatooine\n${line}`).value.cards.filter((id) => id === "1_146")).toHaveLength(59);
  });

  test("a title that ends in a number is a title, and one that both sides have follows the deck", () => {
    expect(read("Tatooine\nBlack 2\nBlack 2 3\n55 DS-61-2").value).toEqual({
      side: "dark",
      cards: [...Array(55).fill("1_173"), "1_289", ...Array(4).fill("1_299")],
    });
  });

  test("a deck of cards that are supported for one side only is of that side", () => {
    expect(read("Bespin\n59 Blaster Rifle").value.side).toBe("dark");
  });

  test("XML goes by id and not by title", () => {
    expect(read(fixture("gemp-export.xml").replaceAll("Han Solo", "Darth Vader")).value).toEqual(EXPECTED);
  });

  test("old Holotable files have the card's text before the count", () => {
    expect(
      read(
        fixture("holotable.htd")
          .replace("ver 2\n", "")
          .replace(/" (\d)/g, '" "•A card \\"quoted\\" 7" $1'),
      ).value,
    ).toEqual(EXPECTED);
  });
});

describe("refusals", () => {
  test("a misspelt title of the other side is named as such", () => {
    expect(read("2x Luke Skywalker\n1x Darth Vadr").problem).toContain(
      "Nearest: Darth Vader (for the other side).",
    );
  });

  test("one message has every problem, with the nearest titles", () => {
    const { problem } = read(
      "2x Luke Skywlker\n1x Darth Vader\n40x X-wing\n1x Han Solo (V)\nNorman Nelson",
      { expansions: [] },
      [read("light-core").value],
    );
    expect(problem.split("\n")).toEqual([
      "This deck cannot be played:",
      "- It has 45 cards; a deck has 60.",
      "- Light is taken in this match; bring a deck of the other side.",
      '- "Luke Skywlker" is unknown or not supported. Nearest: Luke Skywalker; Luke.',
      "- Darth Vader is a Dark card in a Light deck.",
      '- "Han Solo (V)" is a virtual card, and none is supported. Nearest: Han Solo; Han.',
      "- Norman Nelson is from an expansion that is off in this match.",
      "- It has no system or site to start from.",
    ]);
  });

  test.each([
    ["", "The deck is empty"],
    ["light-stater", "nor a built-in deck: light-starter, dark-starter"],
    ["Luke Skywlker\nTatooine\n58 X-wing", '"Luke Skywlker" is unknown'],
    ["Tatooine\n999999999x X-wing", "It has 1000000000 cards"],
    [
      fixture("gemp-export.xml").replace("1_11", "200_14"),
      '"Han Solo", id "200_14", is unknown or not supported. Nearest: Han Solo; Han.',
    ],
    [fixture("gemp-export.xml").slice(0, 700), "The XML is damaged or cut short"],
    ['<!DOCTYPE d [<!ENTITY a "b">]><deck><card blueprintId="&a;"/></deck>', "declares entities"],
    [
      fixture("holotable.htd").replace("Premiere-Light/t_hansolo", "Virtual1-Light/t_hansolo"),
      'of the set "Virtual1" is unknown',
    ],
    ["x".repeat(128 * 1024 + 1), "longer than 128 KB"],
  ])("%#: the cause is named", (text, cause) => {
    expect(read(text).problem).toContain(cause);
  });

  // The first version's pool never grows, so a card that it lacks stays unknown.
  const problemsOf = (text, options = {}, seated = []) =>
    swccgVersion1.decks
      .read(text, swccgVersion1.options.parse(options), seated)
      .problem.split("\n- ")
      .slice(1);
  const short = (size, name) =>
    `It has ${size} cards; a deck has 60. The first line, "${name}", was taken as the deck's name.`;
  const unknown = (title, nearest?) =>
    `"${title}" is unknown or not supported.${nearest ? ` Nearest: ${nearest}.` : ""}`;
  const spoiled = (error, row) => `Line 2 has the spreadsheet error ${error} in it: "${row}".`;
  const holotable = (...cards) => cards.map(([path, count]) => `card "${path}" ${count}`).join("\n");

  test.each([
    ["Desert Wings\nTatooine\n58 X-wing", short(59, "Desert Wings")],
    ["Desert Wings 2\nTatooine\n57 X-wing", short(58, "Desert Wings 2")],
    ["Desert Wings\nby Ana\n1 Tatooine\n58 X-wing", short(59, "Desert Wings")],
    ["1996 Champion\n1 Tatooine\n58 X-wing", short(59, "1996 Champion")],
    [
      "Han Solo\n1 Tatooine\n59 X-wing",
      `It has 61 cards; a deck has 60. The first line, "Han Solo", was counted. If it is the deck's name, put # before it.`,
    ],
    ["Han Sollo 2\nTatooine\n57 X-wing", unknown("Han Sollo", "Han Solo")],
    ["Tatooine\n57 X-wing\nHan Sollo 2", unknown("Han Sollo", "Han Solo")],
    ["Tatooine\n57 X-wing\nPremiere;Han Sollo;2;Rebel", unknown("Han Sollo", "Han Solo")],
    ["Tatooine\nX-wing 57\nJek Porkins 2", unknown("Jek Porkins")],
    ["Tatooine\n57 X-wing\nJek Porkins, 2", unknown("Jek Porkins")],
    ["Tatooine\n58 X-wing\nRed 6", unknown("Red 6", "Red 3")],
    ["Tatooine\n58 X-wing\n2X-3KPR (Tooex)", unknown("2X-3KPR (Tooex)", "R2-X2 (Artoo-Extoo)")],
    ["Bespin\n59 X-wing", "Bespin is supported only as a Dark card, not as a Light one."],
    [
      "Tatooine\nX-wing\n58 Blaster Rifle",
      "Blaster Rifle is supported only as a Dark card, not as a Light one.",
    ],
    ["Yavin 4\n59 TIE Fighter", "Yavin 4 is supported only as a Light card, not as a Dark one."],
    ["1 Kashyyyk\n59 X-wing", unknown("Kashyyyk")],
    ["1 Asteroid Field\n59 X-wing", "It has no system or site to start from."],
    ["1,Tatooine\n#DIV/0!,Han Solo\n57,X-wing", spoiled("#DIV/0!", "#DIV/0!,Han Solo")],
    ["1,Tatooine\n#N/A,Han Solo\n59,X-wing", spoiled("#N/A", "#N/A,Han Solo")],
    [
      "n/a,Tatooine,Location\n59,X-wing",
      'Line 1 has no whole number for its count: "n/a,Tatooine,Location".',
    ],
    ["1;Tatooine\n###;Han Solo\n59;X-wing", spoiled("###", "###;Han Solo")],
    ["Tatooine\t1\nHan Solo\t#REF!\nX-wing\t58", spoiled("#REF!", "Han Solo #REF!")],
    [
      holotable(["/starwars/CloudCity-Light/t_bespin", 1], ["/starwars/Premiere-Light/t_xwing", 59]),
      "Bespin is supported only as a Dark card, not as a Light one.",
    ],
    [
      holotable(
        ["/TWOSIDED/starwars/SpecialEdition-Light/t_hiddenbase/systemswillslipthroughyourfingers", 1],
        ["/starwars/Premiere-Light/t_xwing", 59],
      ),
      '"hiddenbase" of the set "SpecialEdition" is unknown or not supported.',
    ],
    ["a\n".repeat(65_000), "It has more than 1,000 lines. Send just the list of its 60 cards."],
    ["<card/>".repeat(1001), "It has more than 1,000 XML tags. Send just the list of its 60 cards."],
  ])("%#: only the real cause is named", (text, cause) => {
    expect(problemsOf(text)).toEqual([cause]);
  });

  test("a site of an expansion that is off is not also called missing", () => {
    expect(problemsOf("Nelson Inc. HQ\n59 X-wing", { expansions: [] })).toEqual([
      "Nelson Inc. HQ is from an expansion that is off in this match.",
    ]);
  });

  test.each(["a", "1 ", "- ", "(", '" ', "x9 z\n", "<card>", "<deck ", 'card "', "sites ", "1. "])(
    "128 KB of %j gets a short refusal",
    (piece) => {
      expect(read(piece.repeat(Math.floor((128 * 1024) / piece.length))).problem.length).toBeLessThan(16_000);
    },
  );

  test("any damage to a file gives a deck or a refusal free of control characters", () => {
    const damage = fc.tuple(
      fc.constantFrom(...FILES.map(fixture)),
      fc.nat(4000),
      fc.nat(40),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(damage, ([text, at, cut, added]) => {
        const outcome = read(text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut));
        if (outcome.ok) expect(outcome.value.cards).toHaveLength(60);
        else expect(outcome.problem.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
      }),
      { seed: 6, numRuns: 200 },
    );
  });
});
