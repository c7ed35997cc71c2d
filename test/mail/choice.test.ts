import { expect, test } from "vitest";
import { pitfallsOf } from "../../clients/cli/kit/pitfalls.ts";
import { Menu } from "../../domain/match/choice.ts";
import { Steps } from "../../domain/match/steps.ts";

const menuOf = (...labels) => new Menu(labels.map((label, index) => ({ id: `o:${index}`, label })));
const labelOf = (found) => (found?.ok ? found.value.label : found?.problem);
const UP_TO_100 = Array.from({ length: 101 }, (_, number) => String(number));

function stepTo(options, text) {
  return new Steps([text], []).next({ options } as never)?.id;
}

test("an exact label wins over one that differs in case, and neither is guessed", () => {
  const menu = menuOf("bxc4", "Bxc4");
  for (const [typed, meant] of [
    ["bxc4", "bxc4"],
    ["Bxc4", "Bxc4"],
    [" Bxc4. ", "Bxc4"],
  ])
    expect(labelOf(menu.read(typed))).toBe(meant);
  expect(labelOf(menu.read("BXC4"))).toBe('"BXC4" fits both option #1, "bxc4", and option #2, "Bxc4".');
  expect(["bxc4", "Bxc4", "BXC4"].map((text) => stepTo(menu.options, text))).toEqual([
    "o:0",
    "o:1",
    undefined,
  ]);
});

test("an exact label wins over an id that differs in case", () => {
  const options = [
    { id: "bxc4", label: "bxc4" },
    { id: "bishop-xc4", label: "Bxc4" },
  ];
  expect(labelOf(new Menu(options).read("Bxc4"))).toBe("Bxc4");
  expect(stepTo(options, "Bxc4")).toBe("bishop-xc4");
});

test("where labels are numbers, a number is its label, and a place has a #", () => {
  const menu = menuOf(...UP_TO_100);
  for (const [index, line] of menu.lines().entries()) {
    expect(line).toBe(`${index} (or #${index + 1})`);
    for (const typed of [String(index), `#${index + 1}`, line])
      expect(labelOf(menu.read(typed))).toBe(String(index));
  }
  expect(labelOf(menu.read("101"))).toBe('No option is called 101. For "100", give those words or #101.');
  expect(menu.read("102")).toBeUndefined();
});

test.each([
  [["100", "200"], { 1: "100", 200: "200" }],
  [["1", "2", "Pass"], { 2: "2", 3: "Pass" }],
])("%j keep their plain numbers, since none can be taken for another's place", (labels, readings) => {
  const menu = menuOf(...labels);
  expect(menu.lines()[0]).toBe(`1. ${labels[0]}`);
  for (const [typed, meant] of Object.entries(readings)) expect(labelOf(menu.read(typed))).toBe(meant);
});

test("an id that is a number beats a place only if its label shows it", () => {
  const withIds = (labels) => new Menu(labels.map((label, id) => ({ id: String(id), label })));
  expect(labelOf(withIds(["Bid 0", "Bid 1", "Bid 2"]).read("1"))).toBe("Bid 1");
  expect(labelOf(withIds(["Rock", "Paper", "Scissors"]).read("1"))).toBe("Rock");
  expect(labelOf(withIds(["Rock", "Paper", "Scissors"]).read("0"))).toBe("Rock");
});

test("a step that is an id means that id, as an audit needs, unless it is in quotes", () => {
  const options = [0, 1, 2].map((id) => ({ id: String(id), label: String(id + 1) }));
  expect([stepTo(options, "1"), stepTo(options, '"1"'), stepTo(options, "3")]).toEqual(["1", "0", "2"]);
});

test("an author is told of each kind of name that can be mistaken", () => {
  const kinds = (menu) => [...pitfallsOf(menu).keys()];
  expect(kinds(menuOf("bxc4", "Bxc4"))).toEqual(["spelling"]);
  expect(kinds(menuOf(...UP_TO_100))).toEqual(["number"]);
  expect(kinds(new Menu(["Rock", "Paper"].map((label, id) => ({ id: String(id), label }))))).toEqual(["id"]);
  expect(kinds(menuOf("1", "2", "Bid your 1"))).toEqual([]);
});

test("labels that differ in a full stop are told apart only when typed exactly", () => {
  const { options } = menuOf("Trade with Han", "Trade with Han.");
  const steps = ["Trade with Han", "Trade with Han.", "trade with han"].map((text) => stepTo(options, text));
  expect(steps).toEqual(["o:0", "o:1", undefined]);
});

test("a seat's number in a label is no amount, since a player sees a name there", () => {
  const options = [2, 1].map((seat) => ({ id: `hit:${seat}`, label: `Hit {seat:${seat}}` }));
  expect(pitfallsOf(new Menu(options)).size).toBe(0);
});
