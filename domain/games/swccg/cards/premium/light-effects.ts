import { hedges } from "../both-sides/effects.ts";
import type { Card } from "../format.ts";

export const lightEffects: readonly Card[] = [
  {
    id: "102_1",
    title: "For Luck",
    side: "light",
    type: "effect",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    effects: hedges("counter assault"),
  },
];
