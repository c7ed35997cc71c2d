import type { Card } from "../format.ts";

export const darkCreatures: readonly Card[] = [
  {
    id: "2_110",
    title: "Dianoga",
    side: "dark",
    type: "creature",
    subtype: "swamp",
    destiny: 3,
    deploy: 4,
    forfeit: 0,
    defense: 5,
    power: 0,
    staysAt: { any: ["death star: trash compactor", "swamp"] },
  },
];
