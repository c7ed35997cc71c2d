import { DEFUSES, MAINTENANCE, VEHICLE_DROID } from "../both-sides/characters.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Condition, Count, Selector, Traits } from "../selection.ts";
import {
  asSoonAs,
  compare,
  HERE,
  lasts,
  modify,
  NIGHT,
  opposing,
  OUTGUNNED,
  own,
  ownHere,
  presentHere,
  SELF,
  SITE,
  some,
} from "../shorthand.ts";

const SUMMONS: Traits = { all: ["effect", "utinni"], none: ["kessel run"] };

/** The Spice Mines cannot be moved. */
const ERRAND: Traits = { ...SUMMONS, none: ["kessel run", "spice mines of kessel"] };

const CARRIED: Selector = { is: "aboard", all: ["effect", "utinni"] };

const ADDRESSEES: Count = { cards: { is: "sought", from: "errand" } };

/** They are remembered, since an Utinni Effect may be gone the moment that it is delivered. */
const NOTES_ADDRESSEES: Operation = { op: "remember", as: "addressee", of: ADDRESSEES };

/** The other side's battle destiny counts as power once it has been drawn. */
const OUTDRAWN: Condition = compare({ figure: "total-power" }, "<", {
  sum: [
    { figure: "total-power", whose: "opponent" },
    { figure: "battle-destiny", whose: "opponent" },
  ],
});

export const darkDroids: readonly Card[] = [
  {
    id: "1_163",
    title: "5D6-RA-7 (Fivedesix)",
    side: "dark",
    type: "character",
    subtype: "droid",
    uniqueness: "unique",
    destiny: 2,
    deploy: 4,
    power: 2,
    forfeit: 5,
    ability: 0,
    keywords: ["isb agent", "spy", "servant droid"],
    effects: [
      modify(SELF, { power: 1 }, some({ any: ["motti", "yularen"], at: SITE })),
      modify({ ...opposing("droid"), at: HERE }, { "deploy-cost": 1 }),
      modify(ownHere("messenger droid"), { "deploy-cost": 1 }),
      { kind: "immunity", of: { is: "self", at: NIGHT } },
    ],
  },
  {
    id: "1_175",
    title: "EG-6 (Eegee-Six)",
    side: "dark",
    type: "character",
    subtype: "droid",
    deploy: 1,
    power: 0,
    forfeit: 3,
    ability: 0,
    keywords: ["power droid"],
    destiny: 0,
    effects: [
      modify(presentHere({ ...own("droid"), none: ["power droid"] }), { power: 1 }),
      ...[OUTGUNNED, OUTDRAWN].map((isWeaker): Action => ({
        kind: "action",
        when: ["drawn"],
        while: [{ during: "battle-destiny" }, isWeaker],
        do: [lasts("battle", { kind: "rule", rule: "power-doubled", at: HERE })],
      })),
    ],
  },
  {
    id: "1_186",
    title: "LIN-V8M (Elleyein-Veeateemm)",
    side: "dark",
    type: "character",
    subtype: "droid",
    destiny: 3,
    deploy: 2,
    power: 0,
    forfeit: 4,
    ability: 0,
    keywords: ["mining droid"],
    effects: [DEFUSES],
  },
  {
    id: "1_188",
    title: "MSE-6 'Mouse' Droid",
    side: "dark",
    type: "character",
    subtype: "droid",
    destiny: 0,
    deploy: 0,
    power: 0,
    forfeit: 0,
    ability: 0,
    keywords: ["messenger droid"],
    landspeed: 3,
    deployIf: [some({ all: ["character"], at: SITE, soughtBy: SUMMONS })],
    effects: [
      {
        kind: "action",
        name: "pick up",
        when: ["any-time"],
        limit: "each-time",
        target: { ...ERRAND, at: HERE, on: { all: ["location"] } },
        do: [
          { op: "attach", to: SELF },
          { op: "remember", as: "errand", of: { cards: CARRIED } },
          NOTES_ADDRESSEES,
        ],
      },
      asSoonAs(
        [some({ named: "addressee", at: HERE })],
        { op: "pick", as: "site", from: { locations: HERE } },
        { op: "attach", of: CARRIED, to: { named: "site" } },
        { op: "return-to-hand", of: SELF },
      ),
      // An Utinni Effect that is cancelled on the way leaves nothing to deliver.
      asSoonAs([{ fewer: ADDRESSEES, than: { cards: { named: "addressee" } } }], NOTES_ADDRESSEES),
    ],
  },
  {
    id: "1_193",
    title: "R4-M9 (Arfour-Emmnine)",
    side: "dark",
    type: "character",
    subtype: "droid",
    destiny: 4,
    deploy: 1,
    power: 1,
    forfeit: 3,
    ability: 0,
    keywords: ["r-unit", "vehicle repair droid"],
    rules: ["drives"],
    effects: [VEHICLE_DROID],
  },
  {
    id: "1_197",
    title: "WED15-I662 'Treadwell' Droid",
    side: "dark",
    type: "character",
    subtype: "droid",
    destiny: 3,
    deploy: 2,
    power: 1,
    forfeit: 3,
    ability: 0,
    keywords: ["maintenance droid"],
    effects: MAINTENANCE,
  },
];
