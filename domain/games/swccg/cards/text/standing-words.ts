import type { CardStat, Flag, SideRule, SideStat } from "../effects.ts";

// What each flag, stat and rule is called.

export const CARD_STAT_TEXTS: Record<CardStat, string> = {
  power: "power",
  forfeit: "forfeit",
  armor: "armor",
  maneuver: "maneuver",
  hyperspeed: "hyperspeed",
  landspeed: "landspeed",
  ability: "ability",
  defense: "defense value",
  destiny: "destiny",
  "weapon-destiny": "weapon destiny",
  "walk-cost": "walking cost",
  "fire-cost": "firing cost",
  "deploy-cost": "deploy cost",
};

/** Each follows its subject. The second part leads to the flag's place, where that is not "at". */
export const FLAG_TEXTS: Record<Flag, string | readonly [text: string, preposition: string]> = {
  "deploys-free": "deploys free",
  "deploys-for-one": "deploys for just 1 Force, which only you use",
  "both-pay": "costs your opponent as much Force to deploy as it costs you",
  "cannot-deploy": "cannot be deployed",
  "cannot-move": "cannot move",
  "may-move": "may move, whatever its own text says",
  "moves-free": ["moves free", "to"],
  "cannot-enter": ["cannot move", "to"],
  "reacts-by-moving": ["may move as a react to a battle or Force drain", "at"],
  "reacts-away": "may move away from a battle as a react",
  "double-power": "has double power",
  doubled: "has every printed number doubled",
  silenced: "has its effects switched off",
  "counts-hands":
    "costs 1 Force for each card in Light's hand, and has forfeit equal to the number of cards in Dark's. For its power, add π, 3 times Dark's lead in cards in hand and 2 times Dark's lead in Force icons (a lead can be negative), and take the square root, which is at least 1",
  "no-battle-ability": "adds no ability toward drawing battle destiny",
  "must-be-forfeited": "must be forfeited",
  "salvaged-when-hit": "goes to the Used Pile if it is lost when hit",
  "absorbs-losses":
    "can be forfeited in part, unless it is hit: it stays, and gives up only as much forfeit value as is owed",
  "forfeits-from-hand":
    "lets you forfeit characters, starships and vehicles from your hand when you have lost a battle",
  "drains-from-reserve":
    "makes your opponent pay from their Reserve Deck, as far as they can, for your Force drains",
  "any-number-of-weapons": "can use any number of weapons",
  "any-number-of-devices": "can use any number of devices",
  "cannot-carry-weapons": "cannot carry weapons",
  "cannot-use-weapons": "cannot fire",
  "transfers-free": "gives and takes weapons for free",
  "free-to-warriors": "transfers to a warrior for free",
  "fires-free": "fires free",
  "fires-adjacent": "can also fire into an adjacent site",
  "fires-twice":
    "may fire each weapon twice in a battle, apart or with the draws added up, for twice the cost and at -1 to each draw",
  "hits-reset-forfeit": "leaves any card that it hits with forfeit 0",
  "cannot-be-stolen": "cannot be stolen",
  sheltered: "is safe from your opponent's attempts to steal, hit, capture or destroy it",
  "makes-unique": "makes any Interrupt with the title of one stacked on it unique",
  "taxes-copies":
    "takes each further copy of that Interrupt onto its stack, and makes it cost 1 more Force for each card there, counting that copy",
};

type Owned = (whose: string) => string;

/** Each follows "add 1 to". */
export const SIDE_STAT_TEXTS: Record<Exclude<SideStat, "minimum-draws">, Owned> = {
  "total-power": (whose) => `${whose} total power`,
  "battle-power": (whose) => `${whose} total power in battles`,
  "force-drain": (whose) => `${whose} Force drains`,
  generation: (whose) => `${whose} Force generation`,
  "battle-destiny": (whose) => `each of ${whose} battle destiny draws`,
  "total-battle-destiny": (whose) => `${whose} total battle destiny`,
  "weapon-destiny": (whose) => `each of ${whose} weapon destiny draws`,
  "power-draws": (whose) => `${whose} number of destiny draws that add only to power in battles`,
  attrition: (whose) => `the attrition that ${whose} side inflicts`,
  "ability-needed": (whose) => `the ability needed for ${whose} battle destiny`,
  "battle-ability": (whose) => `the ability that counts toward ${whose} battle destiny`,
  "total-ability": (whose) => `${whose} total ability`,
  "control-ability": (whose) => `the ability needed for ${whose} control`,
  "battle-cost": (whose) => `${whose} cost to start a battle`,
  "drain-cost": (whose) => `${whose} cost to Force drain`,
  "entry-cost": (whose) => `${whose} cost to move a character in`,
  "attack-run": (whose) => `${whose} Attack Run total`,
  "primary-ignition": (whose) => `${whose} total when the Superlaser fires at a planet`,
};

export const RULE_TEXTS: Record<SideRule, Owned> = {
  "cannot-activate": (whose) => `${whose} Force cannot be activated`,
  "needs-no-presence": (whose) => `${whose} cards need no Force icon or presence to deploy`,
  "no-generation": (whose) => `${whose} Force icons generate no Force`,
  "losses-halved": (whose) => `${whose} Force losses are halved, rounding up`,
  "losses-halved-down": (whose) => `${whose} Force losses are halved, rounding down`,
  "lost-pile-face-down": (whose) =>
    `${whose} Lost Pile lies face down, and nobody sees the Life Force that goes there`,
  "borrows-force": (whose) =>
    `${whose} costs can be paid from the other player's Force Pile in ${whose} own turn`,
  "power-doubled": (whose) => `${whose} total power before destiny is doubled`,
  "no-attrition": (whose) => `${whose} cards suffer no attrition`,
  "no-primary-ignition": (whose) => `${whose} Superlaser cannot fire at a planet`,
};
