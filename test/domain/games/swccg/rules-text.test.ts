import { describe, expect, test } from "vitest";
import { partsOf } from "../../../../domain/games/swccg/cards/reading/mentions.ts";
import { library, swccg } from "../../../../domain/games/swccg/game.ts";
import { given } from "./given.ts";

const cards = swccg.cards();

/** The marks of text that a program has put together. */
const BLEMISHES = {
  "a missing value": /undefined|NaN|null|\[object|[{}%#]/,
  "stray spacing": /^\s|\s$| {2}| [,.;:)]|\( |\(\)|[,;:]{2}|[,;:]\./,
  "a small first letter": /^\p{Ll}|[a-z]{3}(?<!Inc)\. \p{Ll}/u,
  "no ending": /[^.!?"]$/,
  "a doubled word": /\b(\w+) \1\b/,
  "the wrong article":
    /\b[Aa] (?:[aeioAEIO]|X-)|\b[Aa]n [b-df-gj-np-tv-z]|\b(?:an?|the|each|your) (?:an?|the|each|your) /,
  "a wrong plural": /(?<!\+ )\b1 (?:cards|characters)\b|\b(?:[2-9]|X) card\b|\w(?:sss|ses s)\b/,
  "an inner word":
    /\b(?:own|opponent|card|battle|weapon|deploy|total)-(?!\d)[a-z]+|\b(?:quarry|swayed|overlooked|subject)\b/,
  "a name in small letters":
    /\b(?:tie|jawa|rebel|imperial|luke|vader|obiwan|tatooine|death star|x-wing|scomp)\b/,
  "a weapon or Effect that is aboard": /\b(?:weapon|device|Effect|Bolt) aboard\b/,
  "brackets within or beside brackets": /\([^)]*\(|\) \(/,
  "a double negative": /\b(?:no|not|none of)\b(?: (?!and|or)[\w'-]+){0,4} (?:not|no|without|cannot)\b/,
};

describe("every card's text", () => {
  const lines = cards.flatMap(({ title, text }) => text.map((line) => ({ title, line })));

  test.each(Object.entries(BLEMISHES))("is free of %s", (_, blemish) => {
    expect(lines.filter(({ line }) => blemish.test(line))).toEqual([]);
  });

  test("has no sentence of more than 60 words", () => {
    const isLong = (sentence) => sentence.split(" ").length > 60;
    expect(lines.filter(({ line }) => line.split(/[.:] /).some(isLong))).toEqual([]);
  });

  test("names only tags that some card has or grants", () => {
    const parts = partsOf(library.definitions);
    const known = new Set([
      ...library.pool.cards.flatMap(({ tags }) => [...tags]),
      ...parts.map(({ grants }) => grants),
    ]);
    const named = parts.flatMap(({ all, any, none, immuneTo }) => [all, any, none, immuneTo].flat());
    const laterSets = ["emperor", "endor", "ewok", "hoth"];
    expect(named.filter((tag) => !known.has(tag) && !laterSets.includes(tag))).toEqual([]);
  });
});

test("an option without a name says what its action does", () => {
  const game = given(`Tatooine = X-wing \n light hand = A Few Maneuvers`);
  expect(game.decision.options.map(({ label }) => label)).toContain(
    "Play A Few Maneuvers: give X-wing maneuver +2 and hyperspeed +2 for the rest of the turn",
  );
});

test("cards of many kinds read as they should", () => {
  const titles = [
    "Luke Skywalker",
    "Han Solo",
    "Boba Fett",
    "Jabba",
    "Tusken Raider",
    "Millennium Falcon",
    "R2-Q2 (Artoo-Kyootoo)",
    "Quad Laser Cannon",
    "Sai'torr Kal Fas",
    "Special Modifications",
    "Rebel Barrier",
    "Warrior's Courage",
    "Set For Stun",
    "Don't Underestimate Our Chances",
    "Tatooine: Jundland Wastes",
    "Kessel",
    "Sense",
    "Counter Assault",
    "Tallon Roll",
    "Monnok",
    "Gravity Shadow",
    "On The Edge",
    "Skywalkers",
    "Figrin D'an",
    "Kabe",
    "C-3PO (See-Threepio)",
    "M-HYD 'Binary' Droid",
    "Molator",
    "Krayt Dragon Bones",
    "Come With Me",
    "Your Eyes Can Deceive You",
    "Kessel Run",
    "Bowcaster",
    "Commence Primary Ignition",
    "Escape Pod",
    "Tzizvvt",
    "This Is All Your Fault",
    "Cantina Brawl",
    "Chief Bast",
    "Dannik Jerriko",
    "Greedo",
    "Djas Puhr",
    "EG-6 (Eegee-Six)",
    "Lateral Damage",
    "Tactical Re-Call",
    "Sandcrawler: Loading Bay",
    "Attack Run",
    "Evacuate?",
    "Scomp Link Access",
    "We're Doomed",
    "Limited Resources",
    "Droid Detector",
    "Luke Seeker",
    "Jawa Blaster",
    "Fire Extinguisher",
    "Hypo",
    "MSE-6 'Mouse' Droid",
    "TIE Assault Squadron",
    "Jawa Ion Gun",
  ];
  const texts = titles.map((title) =>
    [`${title}:`, ...cards.find((card) => card.title === title).text].join("\n  "),
  );
  expect(texts.join("\n")).toMatchInlineSnapshot(`
    "Luke Skywalker:
      Add 1 to your Force generation while this card is not at a Tatooine site.
      The ship that this card pilots has power +3.
      This card is immune to attrition below 3.
      Red 5 has maneuver +2 while this card pilots it.
    Han Solo:
      The ship that this card pilots has power +2.
      The Falcon has maneuver +2 while this card pilots it.
      You can always draw at least 1 battle destiny here while this card pilots the Falcon.
      Once a turn, when you draw destiny, if this card is in the battle: you may use 1 Force to cancel the draw and draw again.
    Boba Fett:
      The ship that this card pilots has power +2 and maneuver +1.
      You may deploy this card as a react for 1 less Force to a site with a gangster or smuggler.
      This card leaves any card that it hits with forfeit 0.
      This card has landspeed +2.
      This card is immune to attrition below 3.
    Jabba:
      This card costs 1 more Force to walk.
      Each of your aliens costs 1 less Force to deploy here.
      Each of your non-unique aliens has forfeit +2 while this card is at Jabba's Palace: Audience Chamber.
      This card is immune to attrition below 4.
    Tusken Raider:
      Deploys only to a Tatooine site.
      This card has power +1 while there is another non-unique Tusken Raider present here.
      Add 2 to your total power here while you have at least 4 non-unique Tusken Raiders present here.
    Millennium Falcon:
      Needs a pilot.
      This card is immune to attrition below 5 while it is piloted by Han, Chewie or Lando.
      Can dock with another starship.
    R2-Q2 (Artoo-Kyootoo):
      A starfighter has power +1, maneuver +1 and hyperspeed +1 while this card is aboard it.
      Once a turn, in your draw phase, if this card is present at a location with a Scomp link or aboard a ship with a Scomp link: you may use 1 Force to look at the top 3 cards of your Reserve Deck.
    Quad Laser Cannon:
      Deploys on the Falcon or one of your Corellian Corvettes.
      Fires at a starship for 1 Force: draw destiny (+1 against a starfighter). It hits if the total is more than the target's defense value.
    Sai'torr Kal Fas:
      Deploys on one of your characters other than a droid or a warrior. Its host counts as a warrior.
      Or else it deploys on one of your warriors. Its host has power +1.
      Immune to Alter.
    Special Modifications:
      Deploys on a starship.
      Its host has armor +2 and maneuver +2.
      Its host has power +2 and forfeit +2 while it is the Falcon and piloted by Han, Chewie or Lando.
      With the Nelson Inc. supplement: Its host has power +2 and forfeit +2 while it is Death Blossom and piloted by Norman or Josh.
    Rebel Barrier:
      Just after your opponent deploys a character or starship: use 1 Force to keep that card from moving or battling this turn.
    Warrior's Courage:
      While you are defending in the weapons step at a site, if you have a warrior alone in the battle: add 1 battle destiny.
      While you are defending in the weapons step at a site, if Leia is alone in the battle: add 2 battle destiny.
    Set For Stun:
      At any time: use 2 Force to target an opposing character. Draw destiny, and go on only if it is more than the ability of the target. Return the target to its owner's hand.
    Don't Underestimate Our Chances:
      When your opponent starts a battle: triple the loser's battle damage.
      When your opponent plays You Overestimate Their Chances: multiply its result by 3.
    Tatooine: Jundland Wastes:
      Light: Add 2 to the ability needed for your battle destiny here.
      Dark: Each of your Tusken Raiders here has forfeit +1.
      Dark: Add 1 to your Force drains here while you control this location.
    Kessel:
      Dark: Each of your starships costs 1 less Force to deploy here.
      Dark: If Tarkin is here, each of your starships costs 1 less Force to deploy here on top of that.
      Light: Add 2 to the ability needed for your battle destiny here.
      Dark: Whenever you control this location: send Kessel Run to the Lost Pile.
    Sense:
      When your opponent plays Alter: cancel it.
      When your opponent plays an Interrupt, or when your opponent reacts with a card, if you have a character of ability 1 or more on the table: draw destiny. If the draw is less than the highest ability among your characters, cancel that Interrupt or the react.
      Ruling: Your highest ability is counted as it stands after the draw.
    Counter Assault:
      When your opponent Force drains: use 1 Force to cancel the drain. Draw 1 destiny for each opposing character, starship or vehicle present here. Your opponent's score is your opponent's total power here. If the total is more than your opponent's score, have your opponent lose Force equal to the difference. If the total is less than your opponent's score, lose Force equal to the difference.
    Tallon Roll:
      At any time: target an opposing starfighter present at a system or sector. Choose one of your piloted non-squadron TIE/ln fighters at the same location as the target. Your opponent may respond at this point. Draw destiny and have your opponent draw destiny. Your score is your draw plus the chosen fighter's power plus the chosen fighter's maneuver. Your opponent's score is your opponent's draw plus the target's power. If your draw and your opponent's draw are made, send the target to the Lost Pile if your score is more than your opponent's score; then send the chosen fighter to the Lost Pile if your score is less than your opponent's score. Otherwise, send the target to the Lost Pile if your draw is made; then send the chosen fighter to the Lost Pile if your opponent's draw is made.
      Ruling: A side whose draw fails loses its starfighter, unless both draws fail.
    Monnok:
      As a Used Interrupt, at any time, if your opponent's hand has at least 13 cards: move random cards from your opponent's hand to their Used Pile until 8 are left.
      As a Lost Interrupt, at any time: use 4 Force to look through your opponent's hand and move every card in it that has a duplicate there to their Lost Pile.
      Can instead deploy to a holosite, as a dejarik.
    Gravity Shadow:
      When your opponent is about to move a starship through hyperspace: draw destiny. If the draw is more than the ability of the best pilot of that starship, for the rest of the turn, that starship cannot move. If the draw is equal to the ability of the best pilot of that starship, send that starship to the Lost Pile.
    On The Edge:
      At any time: use 1 Force to target one of your Rebels of ability 3 or more. Choose a number X from 1 to 6. Your opponent may respond at this point. Draw destiny. If the draw is more than X, you may retrieve X Force. Otherwise, send the target to the Lost Pile.
    Skywalkers:
      In the weapons step of a battle, if Luke and Leia are in the battle: add 2 battle destiny.
      When your opponent plays Imperial Barrier or Retract The Bridge: cancel it.
      At any time (even just after your opponent deploys the card): send Wrong Turn to the Lost Pile.
    Figrin D'an:
      Once a turn, in your control phase: you may use 1 Force to draw 3 destiny and have your opponent draw 2 destiny. If your total is more than your opponent's total, you may retrieve 1 random card. If your opponent's total is more than your total, your opponent may retrieve 1 random card.
    Kabe:
      Each stolen weapon on this card transfers to a warrior for free.
      Once a turn, in your control phase, if this card is not carrying Juri Juice: you may target an opposing portable weapon or device at the same site and not carrying Swilla Corey, Merc Sunlet or a character. Draw destiny. If the draw is less than the target's destiny number, steal the target.
    C-3PO (See-Threepio):
      Add 2 to your total power at the same site for each pair of one of your droids present here and one of your Rebels present here.
      R2-D2 has forfeit +2 while present here.
      Can drive a vehicle.
      Ruling: This droid can drive even while its effects are off.
    M-HYD 'Binary' Droid:
      Each non-droid character at the same or an adjacent site has forfeit +2.
      Either player has this action: "At any time: you may use 1 Force to switch this card off."
      While switched off: Either player has this action: "At any time: you may use 1 Force to switch this card on."
    Molator:
      Deploys on your side of the table.
      Once a battle, in the weapons step: you may choose a number X from 1 to the total ability of your cards present in the battle other than a starship or an enclosed vehicle. Use X Force. For the rest of the battle, add X to your total power here, and subtract X from the ability that counts toward your battle destiny here.
      Can instead deploy to a holosite, as a dejarik.
    Krayt Dragon Bones:
      Deploys on your side of the table.
      When your opponent draws destiny: let X be that draw. If X is 0, take the top card of your Used Pile into your hand. If X is 1, lose 1 Force. If X is 2, activate 1 Force. If X is 3, lose this card. If X is 4, retrieve 1 Force. If X is 5, deploy a character from your hand for free.
      Ruling: You may decline the free deployment, since your hand is secret.
    Come With Me:
      Deploys on a starfighter with a permanent pilot.
      When this card is deployed: draw destiny. If the draw is more than 2, let this card take effect. Otherwise, lose this card.
      Once it has taken effect: its host loses its permanent pilot, and gains a seat for a pilot.
      Immune to Alter.
    Your Eyes Can Deceive You:
      Deploys on your side of the table.
      When this card is deployed: choose "Your opponent's Lost Pile" or "Your own Lost Pile".
      If you chose "Your opponent's Lost Pile", your opponent's Lost Pile lies face down, and nobody sees the Life Force that goes there.
      If you chose "Your own Lost Pile", your Lost Pile lies face down, and nobody sees the Life Force that goes there.
    Kessel Run:
      Deploys on the Kessel system.
      When this card is deployed: target BoShek or one of your smugglers at another system. Remember the location of the target as the home system. Let X be the difference between the parsec here and the parsec of the target.
      The first time that the target is here and neither captured nor undercover: note that the spice is aboard and have your opponent draw destiny. Go on only if the draw is 0. Choose a starship here, but only if the target is aboard the chosen starship. Send the chosen starship to the Lost Pile.
      As soon as the spice is aboard, and the target is at the home system and is not captured: retrieve X Force and lose this card.
      It needs a target to deploy, and is lost if the target leaves the table.
    Bowcaster:
      Deploys on one of your warriors.
      Fires at a character or creature for 7 Force: draw destiny (+1 against a character, +2 against a creature). It hits if the total is more than the target's defense value.
      This card costs 1 less Force to deploy and to fire for each point of its host's power (counting at most 6).
    Commence Primary Ignition:
      In your control phase: fire your Superlaser at the planet that the Death Star orbits, for 1 Force for each site of that planet. Draw destiny, and add 1 for each Death Star site that your opponent does not occupy. Subtract the number of sites at that planet, at Yavin 4 or at Hoth, whichever has most. A total above 8 blows the planet away with its sites and clouds. If it was Yavin 4 or Hoth, Light loses 2 Force for each Light Force icon at that system and its sites. If the planet is blown away, send this card to the Lost Pile. Otherwise, send a Death Star Gunner to the Lost Pile.
      Ruling: If every destiny draw is cancelled or impossible, the attempt fails, whatever would have been added.
    Escape Pod:
      When one of your capital starships is about to be lost, if you have a character aboard that starship and free to move: move each of your characters aboard that starship to a planet site.
    Tzizvvt:
      This card has its landspeed fixed at 0.
      In your deploy phase: you may use 1 Force to move this card to a site one or two sites from here for free, as its regular move.
      This card has power +1 while either this card is at Death Star: Trash Compactor or a swamp, or Tarkin is at the same site.
      Ruling: This card flies over a Laser Gate.
    This Is All Your Fault:
      At any time (even while you settle your battle losses): target one of your droids at a site. Send the target to the Lost Pile at once. Your opponent may respond at this point. For the rest of the turn, your cards suffer no attrition at the location of the target.
      When an opposing weapon is fired, if the card under fire is yours: target one of your other droids present at the same site as the card under fire. Let X be the forfeit value of the card under fire. Turn the shot on the target. For the rest of the turn, the target has its forfeit fixed at X while it is hit in another's place.
      Ruling: A shot that This Is All Your Fault turns on a droid leaves a Precise Attack, and counts only its own draws.
    Cantina Brawl:
      At any time: use 2 Force to draw destiny and have your opponent draw destiny. Send each character at Tatooine: Cantina (even if inactive) to the Lost Pile at once, if either your draw or your opponent's draw is equal to its ability.
      Ruling: Nothing can save a card that is lost to this one.
    Chief Bast:
      The ship that this card pilots has power +2.
      This card has power +1 while Tarkin is at the same site.
      Once a turn, when a battle starts at the same system, if this card is free to move: you may target one of your other non-droid characters present with this card and free to move. Choose a related site. Move the target to the chosen site. If the target is at the chosen site, move this card to the chosen site.
    Dannik Jerriko:
      Its power is fixed at 0 while its effects are switched off.
      This card has power +1 for each point of its soup.
      Once a battle, just after an opposing non-droid character is lost from the table at the same site, if a battle is being fought: you may use 1 Force to add that character's ability to this card's soup, which it keeps for the whole game. Put that character from your opponent's Lost Pile out of play.
    Greedo:
      Once a turn, in your opponent's control phase: you may target an opposing smuggler at the same site. Let X be the number of cards in your opponent's Force Pile. Your opponent chooses one of these. (1) You draw destiny. If the draw plus this card's ability is more than 6, send the target to the Lost Pile. (2) They use the whole Force Pile. You may activate X Force.
      Ruling: Light pays Greedo off from their own Force Pile, whatever they have announced for Beggar.
    Djas Puhr:
      While this card is present, it has power +1 for each Dark Force icon here.
      This card has power +1 for each Dark Force icon here on top of that while it is present and at a site where it is night.
      This card is immune to attrition below 3.
    EG-6 (Eegee-Six):
      Each of your droids other than a power droid present here has power +1.
      When this card is drawn for destiny, if the draw is a battle destiny and your total power here is less than your opponent's total power here plus your opponent's total battle destiny: for the rest of the battle, your total power before destiny is doubled here.
    Lateral Damage:
      Deploys on a system.
      When this card is deployed: target an opposing starship.
      The target has its power and forfeit fixed at 0 while it is not captured.
      The first time that the target is here and is not captured: note that this card has been reached. If it is the move phase, this card counts as tried this turn. Have your opponent draw destiny. If the draw is more than 2, lose this card.
      As soon as the target is here and is not captured, this card has been reached, it is the move phase, and this card has not been tried this turn: have your opponent draw destiny. If the draw is more than 2, lose this card.
      As soon as the target is not captured, and there is a Fire Extinguisher aboard the target and on an astromech: lose this card.
      It needs a target to deploy, and is lost if the target leaves the table.
    Tactical Re-Call:
      Deploys on a Yavin 4 site away from the battle.
      When a battle is decided, if you won the battle: you may deploy this card (it deploys at no other time).
      When this card is deployed: target a warrior in the battle.
      The target has power -2 and forfeit -2 while it is not captured.
      The target has power -1 and forfeit -1 on top of that while it is Leia and is not captured.
      As soon as the target is here and neither captured nor undercover: lose this card.
      It needs a target to deploy, and is lost if the target leaves the table.
    Sandcrawler: Loading Bay:
      Deploys inside one of your sandcrawlers.
      Going in or out is a regular move, which is free for Light and costs the other side 1 Force.
      It is always night here.
      Light: Each Jawa here has forfeit +2.
    Attack Run:
      Deploys on the trench.
      Once a turn, in your move phase: you may move up to 3 piloted starfighters from the Death Star system into the trench as their regular move, led by one with Proton Torpedoes. Your opponent may follow with up to 3 TIEs, and their weapons there can fire at the wingmen, and at the leader once those are gone. A wingman with Proton Torpedoes takes over from a lost leader. If a leader is left, draw 2 destiny. Add the ability of its best pilot (or 3 instead, if it has a Targeting Computer) and the number of sites at Yavin 4 or at Hoth, whichever has more, and subtract the ability of the best TIE pilot there. All the ships then leave the trench. A total above 15 blows the Death Star away with its sites, and Dark loses 2 Force for each Dark Force icon at that system and its sites.
      Each copy of Proton Torpedoes is immune to Overload.
      Ruling: If every destiny draw is cancelled or impossible, the attempt fails, whatever would have been added.
    Evacuate?:
      When one of your capital starships is about to be lost, if Tarkin is not aboard that starship: choose a planet site. Your opponent may respond at this point. Move each of your characters aboard that starship to the chosen site, if it is free to move.
      When one of your capital starships is about to be lost, if Tarkin is not aboard that starship: choose one of your capital starships other than that starship, but only if the chosen starship is able to seat the crew of that starship. Your opponent may respond at this point. Move each of your characters aboard that starship onto the chosen starship, if it is free to move.
      Ruling: A character in a starfighter or vehicle in a ship's hold does not count as aboard that ship.
    Scomp Link Access:
      At any time, if you have an R-unit present at a location with a Scomp link, or on a card with a Scomp link: look through your opponent's Reserve Deck and shuffle it.
      At any time, if you have an R-unit present at a location with a Scomp link, or on a card with a Scomp link: look through your Reserve Deck and shuffle it.
      When your opponent plays We're All Gonna Be A Lot Thinner! or Boring Conversation Anyway, if you have an R-unit present at a Death Star site with a Scomp link, or at a Death Star site and on a card with a Scomp link: cancel it.
    We're Doomed:
      In your opponent's control phase, or when you are about to lose Force, if it is your opponent's control phase and your Life Force is less than 15: for the rest of the turn, your Force losses are halved, rounding up (but rounding down while R2-D2 or C-3PO is on the table).
      Ruling: Battle damage is halved before it is multiplied. A loss that has already been reduced, raised or paid in part is not halved.
    Limited Resources:
      At any time, if your opponent's hand has at most 2 cards: let X be 4 if it is your turn, and 2 otherwise. If your opponent has Fusion Generator Supply Tanks on the table, subtract 2 from X. Have your opponent lose X Force.
    Droid Detector:
      Deploys on an interior site.
      No droid can be deployed here.
      At the end of each turn, if this card was not deployed this turn: send each droid present with this card (even if inactive) to the Lost Pile, unless it is imprisoned.
    Luke Seeker:
      Deploys on a site.
      Deploys only if neither player occupies this location.
      As soon as this card is present: target Luke or a pilot character (in either case of ability 3 or less) present here, but only if the target is Luke or is of ability 2 or less. Send the target to the Lost Pile at once and lose this card.
      Moves like an undercover spy, at the start of your opponent's move phase.
      Ruling: A Laser Gate does not stop this card. An undercover spy does not set this card off. Nothing can save a card that is lost to this one.
    Jawa Blaster:
      Deploys on one of your Jawas.
      Fires at a character or creature for free: draw destiny (-1). It hits if the total is more than the target's defense value.
      When it has drawn its destiny: let X be the draw itself (0 if it fails). If X is 0, send its host to the Lost Pile.
    Fire Extinguisher:
      Deploys on one of your astromechs.
      When Program Trap here is used to steal, hit, capture or destroy a card: cancel that attempt and send Program Trap to the Lost Pile.
      A starship is immune to Lateral Damage and ion cannons while this card's host is aboard it.
      Once a turn, when a battle starts at the same site, if this card is present and its host is R2-D2: you may lose this card and cancel the battle.
      Ruling: This card guards only the ship that its droid is directly aboard.
    Hypo:
      Deploys on IT-O.
      In your control phase, if your opponent has a captured character present with this card and not on a starship or vehicle, and this card has not been used this turn: you may ask whether your opponent holds a card of some type or title (they answer truly or lose 1 Force).
      When you Force drain here, if your opponent has a captured character present with this card and not on a starship or vehicle, and this card is present and has not been used this turn: you may add 1 to the drain.
      Ruling: If your opponent chooses to answer, the game gives the true answer for them.
    MSE-6 'Mouse' Droid:
      Deploys only if there is a character at the same site and targeted by an Utinni Effect other than Kessel Run.
      At any time: you may put an Utinni Effect other than Kessel Run or Spice Mines Of Kessel here and on a location on this card and remember each Utinni Effect on this card as the errand. Remember each card targeted by the errand as the addressee.
      As soon as the addressee is here: move each Utinni Effect on this card onto the same location and return this card to its owner's hand.
      As soon as there are fewer cards targeted by the errand than the addressee: remember each card targeted by the errand as the addressee.
      Ruling: When this card delivers one Utinni Effect, it leaves any others that it carries at that location.
    TIE Assault Squadron:
      Deploys only if you have at least 3 non-squadron TIE/ln fighters present here.
      This card deploys free.
      When this card is deployed: choose 3 of your non-squadron TIE/ln fighters present here. If any of the chosen fighters is not free to move, keep this card from moving or battling this turn. Move each weapon or device on the chosen fighters onto this card. Send each card aboard the chosen fighters to the Used Pile and send the chosen fighters to the Used Pile.
      Counts as three starfighters for weapons, cargo and the trench, and is never alone.
      Lands only at docking bays.
      Ruling: Forming a squadron does not count as a deployment. The squadron takes over only as much as it has room for, and all else on the three fighters goes to the Used Pile. The squadron is one starfighter for cards that name starfighters. A squadron counts as one starship at Kiffex.
    Jawa Ion Gun:
      Deploys on one of your Jawas or warriors.
      Fires at a character for 1 Force: draw destiny.
      This card costs 2 less Force to deploy if its host is a Jawa.
      When it has drawn its destiny: if the target is a droid and the total plus 1 is more than the target's forfeit value, steal the target. If the target is not a droid and the total is equal to the target's defense value, exclude the target from the battle."
  `);
});
