import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

const proseOf = (page) => readFileSync(join(ROOT, page), "utf8").replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

const isDead = ({ file, anchor }) =>
  !existsSync(join(ROOT, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

test.each(["README.md", "CHANGELOG.md", "examples/diplomacy/README.md", ...MANUAL])(
  "every link in %s leads to a file, and to a heading in it",
  (page) => expect(linksOf(page).filter(isDead)).toEqual([]),
);

test("the README's index has every page of the manual", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});
