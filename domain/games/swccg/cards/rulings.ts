/** One sentence, which must stand alone on each of the cards. A title covers both sides' versions. */
export type Ruling = readonly [titles: readonly string[], sentence: string];

const SEEKERS = ["Han Seeker", "Leia Seeker", "Luke Seeker", "Motti Seeker", "Tagge Seeker", "Tarkin Seeker"];
const SQUADRONS = ["TIE Assault Squadron", "Y-wing Assault Squadron"];

const ON_CHARACTERS: readonly Ruling[] = [
  [["Advosze"], "A ship can carry one Advosze to another, and one of the two is then lost."],
  [["Defel"], "Any Revolution on this card's site is enough to cause the loss of Force."],
  [["Gamorrean Guard"], "This card does not stop two creatures from fighting."],
  [["Greedo"], "Light pays Greedo off from their own Force Pile, whatever they have announced for Beggar."],
  [["Hunchback"], 'A title with "back" inside a longer word counts too.'],
  [
    ["Kal'Falnl C'ndros", "Kitik Keed'kak"],
    "This card may go to a site inside a Sandcrawler, and keeps out of starfighters and enclosed vehicles even while its effects are off.",
  ],
  [["Lirin Car'n"], "When a group moves, any character whose extra cost cannot be paid stays behind."],
  [
    ["MSE-6 'Mouse' Droid"],
    "When this card delivers one Utinni Effect, it leaves any others that it carries at that location.",
  ],
  [["Myo"], "This card goes to the Used Pile if it is lost at any time in its battle."],
  [["Prophetess"], "The prediction lapses if this card leaves the battle."],
  [
    ["C-3PO (See-Threepio)", "R4-E1 (Arfour-Eeone)", "R4-M9 (Arfour-Emmnine)", "U-3PO (Yoo-Threepio)"],
    "This droid can drive even while its effects are off.",
  ],
  [["Tedn Dahai"], "In your opponent's control phase, you use this card at the end of the phase."],
  [
    ["Tonnika Sisters"],
    "When the sisters change sides, their cover is broken and any captive of theirs goes free.",
  ],
  [["Tzizvvt"], "This card flies over a Laser Gate."],
  [["WED15-l7 'Septoid' Droid"], "This card leaves the table if it is forfeited while hit."],
  [["Wuher"], "Outside the Cantina, this card spares captives and droids that are switched off."],
];

const ON_CRAFT: readonly Ruling[] = [
  [
    ["Bespin Motors Void Spider THX 1138", "Incom T-16 Skyhopper", "Luke's T-16 Skyhopper"],
    "The characters whom this card shuttles need not board it.",
  ],
  [["Black 4"], "This card can react into a cargo bay."],
  [SQUADRONS, "Forming a squadron does not count as a deployment."],
  [
    SQUADRONS,
    "The squadron takes over only as much as it has room for, and all else on the three fighters goes to the Used Pile.",
  ],
  [SQUADRONS, "The squadron is one starfighter for cards that name starfighters."],
  [[...SQUADRONS, "Kiffex"], "A squadron counts as one starship at Kiffex."],
];

const ON_EQUIPMENT: readonly Ruling[] = [
  [["Comlink"], "Reacting through this card counts as a use of a device."],
  [["Fire Extinguisher"], "This card guards only the ship that its droid is directly aboard."],
  [["Hypo"], "If your opponent chooses to answer, the game gives the true answer for them."],
  [["Laser Gate"], "This card does nothing while another site lies between its two sites."],
  [["Laser Gate"], "This card does not stop Tzizvvt, a seeker or a Remote."],
  [["Luke's Backpack"], "The wearer and the rider are captured together, and kept out of a battle together."],
  [["Observation Holocam"], "This card counts as the device of the character whose power it adds."],
  [["Observation Holocam", "Timer Mine"], "An Observation Holocam adds nothing to a Timer Mine's draw."],
  [["Remote", ...SEEKERS], "A Laser Gate does not stop this card."],
  [SEEKERS, "An undercover spy does not set this card off."],
  [["Targeting Computer"], "This card does not count as the one device that its ship may use in a turn."],
];

const ON_EFFECTS: readonly Ruling[] = [
  [
    ["Attack Run", "Commence Primary Ignition", "I'm Here To Rescue You"],
    "If every destiny draw is cancelled or impossible, the attempt fails, whatever would have been added.",
  ],
  [
    ["Beggar"],
    "Your opponent's Force Pile pays whatever yours lacks, or as much as you have announced beforehand.",
  ],
  [["Blaster Rack"], "A weapon that is stacked on this card is off the table."],
  [["Blaster Rack"], "This card does not take a stolen weapon that its holder cannot use."],
  [
    ["Expand The Empire", "Tatooine: Bluffs"],
    "Expand The Empire does not spread the rules of the Bluffs to other sites.",
  ],
  [["Hyperwave Scan"], "The hand is counted, and its cards are taken, as Scanning Crew is played."],
  [["Krayt Dragon Bones"], "You may decline the free deployment, since your hand is secret."],
  [["Program Trap"], "An undercover spy is left out of the number of characters that sets this card off."],
  [
    ["Program Trap"],
    "Inside a starship or enclosed vehicle, this card takes only the characters who are in there with it.",
  ],
  [["Scanner Techs"], "The hand is counted, and its cards are taken, as Radar Scanner is played."],
];

const ON_INTERRUPTS: readonly Ruling[] = [
  [["Alter", "Sense"], "Your highest ability is counted as it stands after the draw."],
  [
    ["Cantina Brawl", "We're All Gonna Be A Lot Thinner!", ...SEEKERS],
    "Nothing can save a card that is lost to this one.",
  ],
  [["Combined Attack", "Precise Attack"], "You pick the weapons after any responses, and each fires once."],
  [["Corellian Slip"], "Maneuver and ability are counted as they stand when this card is played."],
  [["Droid Shutdown"], "This card answers only an attempt that is aimed at the droid itself."],
  [
    ["Emergency Deployment", "Panic"],
    "You may leave a revealed card undeployed, and a revealed starship can take only a revealed pilot.",
  ],
  [
    ["Evacuate?", "Full Scale Alert"],
    "A character in a starfighter or vehicle in a ship's hold does not count as aboard that ship.",
  ],
  [
    ["Help Me Obi-Wan Kenobi"],
    "The ability that Obi-Wan lends is gone for the turn, but he still gives presence.",
  ],
  [["How Did We Get Into This Mess?"], "Your hand goes to the Used Pile in an order that the game fixes."],
  [
    ["I Have A Very Bad Feeling About This", "Ng'ok"],
    "Of the characters deployed to that location, only those still on the table are counted.",
  ],
  [["It Could Be Worse"], "If this card is cancelled, it costs no Force."],
  [["Narrow Escape"], "A character who is aboard a starship or vehicle cannot get out to move away."],
  [["Ommni Box", "The Bith Shuffle"], "You name the pile once this card can no longer be cancelled."],
  [
    ["Precise Attack", "This Is All Your Fault"],
    "A shot that This Is All Your Fault turns on a droid leaves a Precise Attack, and counts only its own draws.",
  ],
  [["Radar Scanner", "Scanning Crew"], "You see the hand with no time limit."],
  [["Retract The Bridge"], "Docking Bay 327 stays in its place."],
  [
    ["Takeel", "Zutton"],
    "Takeel switches the two draws, and Zutton's 1 is then subtracted from Dark's new total.",
  ],
  [["Tallon Roll"], "A side whose draw fails loses its starfighter, unless both draws fail."],
  [
    ["Trinto Duaba", "R2-D2 (Artoo-Detoo)"],
    "Trinto Duaba never takes R2-D2, whose owner would name his other destiny.",
  ],
  [["Utinni!"], "The Utinni Effect that you take can be your own."],
  [["Vader's Obsession"], "Being carried to Luke's site does not count as a move by Vader."],
  [["We're Doomed"], "Battle damage is halved before it is multiplied."],
  [["We're Doomed"], "A loss that has already been reduced, raised or paid in part is not halved."],
];

/** What is settled for single cards under rules version 2, where they leave it open or it cannot work by mail. */
export const rulings: readonly Ruling[] = [
  ...ON_CHARACTERS,
  ...ON_CRAFT,
  ...ON_EQUIPMENT,
  ...ON_EFFECTS,
  ...ON_INTERRUPTS,
];
