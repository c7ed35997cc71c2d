import { expect, test } from "vitest";
import { Plan } from "../../../../domain/match/plan.ts";
import { readReply } from "../../../../functions/use-cases/replies/read-reply.ts";
import { mailTable } from "../../../mail/by-mail.ts";
import { given } from "./given.ts";

test("a whole turn goes in one reply, and the opponent's mail tells it and draws the table", async () => {
  const { ann, bob, reply, latest } = await mailTable({ game: "swccg", deck: "Bespin\n59x TIE Fighter" });
  await reply(latest(ann, "turn"), "start:bespin");
  await reply(latest(bob, "turn"), "Start at Tatooine: Nelson Inc.");
  await reply(
    latest(ann, "turn"),
    "activate:all then Deploy TIE Fighter then to:bespin then end-deploy then draw:2 then End turn",
  );
  await reply(latest(bob, "turn"), "Pass until the next turn");
  const { text } = latest(bob, "turn");
  expect(text).toContain("- Ann deployed TIE Fighter to Bespin.\n- Ann drew 2.\n- You began turn 2.");
  expect(text).toContain("    Dark controls, power 1\n    Dark: TIE Fighter 1/1/2/3\n");
  expect(text).toMatch(/\* TIE Fighter - [^]*Lands only at docking bays\./);
});

test.each(["On your TIE Fighter at Yavin 4", "Pick your TIE Fighter at Yavin 4"])(
  "%j is a further step, and no second thought about option 4",
  (step) => {
    const options = ["Play Dark Maneuvers", "Fire Blaster", "Use Comlink", "Pass"].map((label) => ({
      id: label,
      label,
    }));
    const mail = {
      decision: { kind: "weapons", options },
      names: ["Ann", "Bob"],
      orders: [],
      lastLine: "[End]",
      signedAs: [],
    };
    expect(readReply(`Play Dark Maneuvers\n${step}`, mail).value?.wish).toEqual({
      type: "move",
      number: 1,
      then: [{ text: step }],
    });
  },
);

const NAMES = ["Ann", "Bob"];

// Each position stops a question too early, so the step has to leave that question by itself.
test.each([
  [
    "Replace Han with Han Solo",
    "turn = light control \n Tatooine: Cantina = Han \n light hand = Han Solo",
    ["end-control", "replace:han-solo"],
    [],
  ],
  [
    "Attack Dianoga",
    "Death Star: Trash Compactor = Dianoga, Han Solo \n light hand = Dutch",
    ["end-deploy", "attack:dianoga"],
    [],
  ],
  [
    "Bluff with Greedo",
    "turn = dark control \n Tatooine: Bluffs \n Tatooine: Cantina = Darth Vader + Vader's Lightsaber \n Tatooine: Mos Eisley = Stormtrooper \n dark hand = Greedo",
    ["pass", "bluff:greedo"],
    ["drain:tatooine-cantina"],
  ],
])("%j is a step of a written turn", (text, position, ids, before) => {
  const game = given(position).when(...before);
  const mail = { decision: game.decision, names: NAMES, orders: [], lastLine: "[End]", signedAs: [] };
  expect(readReply(`${ids[0]}\n${text}`, mail).value?.wish).toMatchObject({ type: "move", then: [{ text }] });

  const plan = new Plan([{ text }], NAMES);
  for (let option = plan.next(game.decision); option; option = plan.next(game.decision)) game.when(option.id);
  expect([plan.taken, plan.doubt]).toEqual([ids, undefined]);
});
