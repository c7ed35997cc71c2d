import {
  accesses,
  ALTER,
  JAWA_CRY,
  OWN_CREW,
  SCRAMBLES,
  SENSE,
  TRANSPORT,
} from "../both-sides/interrupts.ts";
import type { Card } from "../format.ts";
import type { Condition, Selector } from "../selection.ts";
import {
  cancelsEffect,
  cancelsInterrupt,
  compare,
  drawing,
  lose,
  no,
  opposing,
  own,
  some,
  SPACE,
  statOf,
  when,
} from "../shorthand.ts";

/** Those inside a craft in the hold go down with the ship. */
const HANDS: Selector = { ...OWN_CREW, on: { all: ["capital"] } };

const EVACUEES: Selector = { ...HANDS, state: ["mobile"] };

const ROLLER: Selector = { named: "chaser" };
const OWN_DRAWN: Condition = compare("own draw", ">=", 0);
const OTHER_DRAWN: Condition = compare("other draw", ">=", 0);

export const darkUsedInterrupts: readonly Card[] = [
  {
    id: "1_234",
    title: "Alter",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: ALTER,
  },
  {
    id: "1_235",
    title: "Boring Conversation Anyway",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      cancelsInterrupt(
        "scomp link access",
        "rebel reinforcements",
        "gift of the mentor",
        "panic",
        "don't get cocky",
        "skywalkers",
        "combined attack",
        "surprise assault",
      ),
      cancelsEffect("rebel planners", "demotion"),
    ],
  },
  {
    id: "1_243",
    title: "Elis Helrot",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [TRANSPORT],
  },
  {
    id: "1_244",
    title: "Emergency Deployment",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: [SCRAMBLES],
  },
  {
    id: "1_245",
    title: "Evacuate?",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "evacuate to a planet",
        when: ["card-leaving"],
        while: [some(EVACUEES), no({ ...HANDS, all: ["tarkin"] })],
        target: own("capital"),
        do: [
          { op: "pick", as: "site", from: { locations: { all: ["planet", "site"] } } },
          { op: "await-responses" },
          { op: "transport", of: EVACUEES, to: "site" },
        ],
      },
      {
        kind: "action",
        name: "evacuate to another ship",
        when: ["card-leaving"],
        while: [some(EVACUEES), no({ ...HANDS, all: ["tarkin"] })],
        target: own("capital"),
        do: [
          {
            op: "pick",
            as: "rescuer",
            from: { cards: { ...own("capital"), is: "other", from: "target" } },
            while: [some({ named: "rescuer", roomFor: "target" })],
          },
          { op: "await-responses" },
          { op: "attach", of: EVACUEES, to: { named: "rescuer" } },
        ],
      },
    ],
  },
  {
    id: "1_250",
    title: "Imperial Code Cylinder",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: accesses(own("imperial", "leader"), "scomp link access", "into the garbage chute, flyboy"),
  },
  {
    id: "1_266",
    title: "Scanning Crew",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "scan their hand",
        when: ["any-time"],
        cost: 1,

        do: [
          { op: "look", whose: "opponent", pile: "hand" },
          {
            op: "move-cards",
            whose: "opponent",
            from: "hand",
            to: "used",
            which: "chosen",
            cards: { all: ["rebel"] },
            optional: true,
          },
        ],
      },
    ],
  },
  {
    id: "1_267",
    title: "Sense",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: SENSE,
  },
  {
    id: "1_270",
    title: "Tallon Roll",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "start a dogfight",
        when: ["any-time"],
        target: { ...opposing("starfighter"), at: SPACE, state: ["present"] },
        do: [
          {
            op: "pick",
            as: "chaser",
            from: {
              cards: { ...own("tie/ln"), none: ["squadron"], at: { named: "target" }, state: ["piloted"] },
            },
          },
          { op: "await-responses" },
          { op: "draw-destiny", as: "own draw", against: ROLLER },
          { op: "draw-destiny", as: "other draw", who: "opponent" },
          {
            op: "let",
            as: "x",
            value: { sum: ["own draw", statOf("power", ROLLER), statOf("maneuver", ROLLER)] },
          },
          { op: "let", as: "y", value: { sum: ["other draw", statOf("power"), { swayed: "bonus" }] } },
          // A side whose draw fails loses to any that has a total, even one of 0.
          {
            op: "if",
            while: [OWN_DRAWN, OTHER_DRAWN],
            then: [
              when(compare("x", ">", "y"), { op: "lose-card" }),
              when(compare("x", "<", "y"), lose(ROLLER)),
            ],
            else: [when(OWN_DRAWN, { op: "lose-card" }), when(OTHER_DRAWN, lose(ROLLER))],
          },
        ],
      },
    ],
  },
  {
    id: "1_273",
    title: "Trinto Duaba",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "sift their Used Pile",
        when: ["own-battle-phase", "attacking"],
        while: [compare({ size: "used", whose: "opponent" }, ">", 0)],
        do: drawing(">=", 0, {
          op: "move-cards",
          whose: "opponent",
          from: "used",
          to: "lost",
          which: "all",
          destiny: "draw",
        }),
      },
    ],
  },
  {
    id: "1_276",
    title: "Utinni!",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: JAWA_CRY,
  },
];
