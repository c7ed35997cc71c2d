import { hedges } from "../both-sides/effects.ts";
import type { Card } from "../format.ts";

export const darkEffects: readonly Card[] = [
  {
    id: "102_6",
    title: "Dark Forces",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    effects: hedges("surprise assault"),
  },
];
