import { ARRIVED, DETAINED, OFF_THE_DEATH_STAR, sendsFor, STATION } from "../both-sides/utinni.ts";
import type { Card } from "../format.ts";
import type { Selector } from "../selection.ts";
import { asSoonAs, DEATH_STAR_SITE, lose, no, onArrival, own, SELF, TARGET } from "../shorthand.ts";

const RESCUER: Selector = { ...own("character"), any: ["spy", "leader"], at: OFF_THE_DEATH_STAR };

export const lightUtinniEffects: readonly Card[] = [
  {
    id: "2_30",
    title: "Cell 2187",
    side: "light",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 5,
    deploy: 0,
    attach: [{ to: { ...DEATH_STAR_SITE, none: ["death star: docking bay 327"] } }],
    deployIf: [{ either: [{ cards: RESCUER }, { cards: { ...RESCUER, state: ["undercover"] } }] }],
    effects: [
      { ...sendsFor({ ...RESCUER, inactive: true }), while: [no({ ...TARGET, state: ["captive"] })] },
      asSoonAs(
        ARRIVED,
        { op: "draw-destiny", as: "x" },
        { op: "pick", as: "freed", from: { cards: DETAINED }, count: "x" },
        { op: "release", of: { named: "freed" } },
        lose(SELF),
      ),
    ],
  },
  {
    id: "2_39",
    title: "They're On Dantooine",
    side: "light",
    type: "effect",
    subtype: "utinni",
    destiny: 5,
    deploy: 2,
    attach: [{ to: { all: ["dantooine", "system"] } }],
    deployIf: [{ some: { locations: STATION } }],
    effects: [
      { ...onArrival({ op: "remember", as: "quarry", of: { locations: STATION } }), limit: "game" },
      { kind: "rule", rule: "no-primary-ignition", whose: "opponent" },
      asSoonAs([{ some: { locations: { ...STATION, is: "in-orbit" } } }], lose(SELF)),
    ],
  },
];
