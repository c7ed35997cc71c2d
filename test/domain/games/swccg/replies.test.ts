import { expect, test } from "vitest";
import { readReply } from "../../../../functions/use-cases/replies/read-reply.ts";
import { mailTable } from "../../../mail/by-mail.ts";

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
