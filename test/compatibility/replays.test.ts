import { describe, expect, test } from "vitest";
import { canonicalJson } from "../../domain/engine/json.ts";
import { editions } from "./corpus.ts";
import { cardSigns, ruleSigns, Watcher } from "./replays/coverage.ts";
import { catalog, gameOf, mismatchOf } from "./replays/replay.ts";

const all = editions().map((edition) => ({ name: edition.name, ...edition.json("replays.json.gz") }));

describe.each(all)("edition $name", ({ swccg, matches, unreached = [] }) => {
  test("has matches that are decided as its release decided them, and between them reach every rule", () => {
    const reached = new Set();
    for (const kept of matches) {
      const watcher = new Watcher(kept);
      expect(mismatchOf(kept, watcher)).toBeUndefined();
      for (const sign of watcher.signs) reached.add(sign);
    }
    expect([...ruleSigns(swccg), ...cardSigns(swccg)].filter((sign) => !reached.has(sign))).toEqual(
      unreached,
    );
  }, 600_000);

  test("has cards that are still what they were", () => {
    expect(catalog.find("swccg", swccg.rules).cards()).toMatchObject(swccg.cards);
  });

  test("has decks that an audit or a rematch reads back as they are", () => {
    for (const kept of matches.filter(({ game }) => game === "swccg")) {
      const { decks } = gameOf(kept);
      const commands = kept.requests.map(([, , command]) => command);
      for (const { deck } of commands.filter((command) => command.deck)) {
        const read = decks.read(decks.write(deck), commands[0].options, []);
        expect(canonicalJson(read), kept.name).toBe(canonicalJson({ ok: true, value: deck }));
      }
    }
  });
});
