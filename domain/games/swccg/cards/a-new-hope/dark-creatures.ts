import type { Card } from "../format.ts";
import { asSoonAs, hereIs, lose, SELF } from "../shorthand.ts";

const HABITAT = ["death star: trash compactor", "swamp"];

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
    staysAt: { any: HABITAT },
    effects: [asSoonAs([hereIs({ none: HABITAT })], lose(SELF))],
  },
];
