import type { VNode } from "preact";
import { type Capacity, SIDE_NAMES } from "../../../../domain/games/swccg/cards/format.ts";
import type { LocationView, PieceView, Status, View } from "../../../../domain/games/swccg/present/view.ts";
import { counted } from "../../../../domain/match/phrases.ts";
import { inWords } from "../../ui/words.tsx";
import type { ListedCard } from "./catalogue.ts";

const FIGURES = [
  "destiny",
  "deploy",
  "power",
  "ability",
  "forfeit",
  "armor",
  "maneuver",
  "hyperspeed",
  "landspeed",
  "defense",
  "parsec",
] as const;

const STATUSES: Record<Status, string> = {
  unpiloted: "It has no pilot or driver, or it has landed.",
  aside: "It lies under the shipyard, where it gives no presence.",
  hit: "It is hit, and must be forfeited in this battle.",
  barred: "It cannot move or battle this turn.",
  excluded: "It takes no part in this battle.",
  undercover: "It is undercover, so it gives no presence and takes no part in battles.",
  captive: "It is held captive.",
  idle: "It was stolen, and its holder cannot use it.",
  leading: "It leads the Attack Run.",
  asleep: "It is asleep, so it has no ability and no effects.",
  ionized: "It is ionized.",
  off: "It is switched off, and does nothing until it is switched on.",
  inserted: "It lies somewhere in the other player's Reserve Deck, and acts when it comes to the top.",
  moved: "It has made its regular move this turn.",
};

/** Where a card is in play, and so has current values. */
export interface InPlay {
  readonly view: View;
  readonly piece?: PieceView;
  readonly location?: LocationView;
}

/** "Light · Rebel character · Unique". */
export function kindOf({ side, type, subtype, uniqueness, fanMade }: ListedCard): string {
  const kind = type === "location" && subtype ? subtype : [subtype, type].filter(Boolean).join(" ");
  return [SIDE_NAMES[side], inWords(kind), uniqueness && inWords(uniqueness), fanMade && "Fan-made"]
    .filter(Boolean)
    .join(" · ");
}

function valueInWords(name: string, printed: number | undefined, now = printed): string[] {
  if (now === undefined) return [];
  return [
    printed === undefined || printed === now ? `${name} ${now}` : `${name} ${now} (printed ${printed})`,
  ];
}

export function figureName({ type }: ListedCard, figure: string): string {
  return type === "creature" && figure === "power" ? "Ferocity" : inWords(figure);
}

export function figuresOf(card: ListedCard, { view, piece, location }: Partial<InPlay> = {}): string[] {
  const now: Partial<Record<string, number>> = {
    power: piece?.ferocity,
    defense: piece?.defense,
    ...piece?.values,
    parsec: location?.parsec,
  };
  const icons = (["light", "dark"] as const).flatMap((side) => {
    const current = location?.icons.find((_, seat) => view?.players[seat]?.side === side);
    return valueInWords(`${SIDE_NAMES[side]} Force icons`, card.forceIcons?.[side], current);
  });
  return [
    ...icons,
    ...FIGURES.flatMap((name) => valueInWords(figureName(card, name), card[name], now[name])),
  ];
}

function roomAboard({
  driver,
  pilot,
  passenger,
  pilotOrPassenger,
  astromech,
  vehicle,
  cargo,
}: Capacity): string {
  return [
    driver && counted(driver, "driver"),
    pilot && counted(pilot, "pilot"),
    passenger && counted(passenger, "passenger"),
    pilotOrPassenger && `${pilotOrPassenger} as pilot or passenger`,
    astromech && counted(astromech, "astromech"),
    vehicle && counted(vehicle, "vehicle"),
    cargo && `${cargo.count} ${cargo.of} as cargo`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function factsOf({ icons, keywords, persona, capacity, permanentPilot }: ListedCard): string[] {
  const facts = {
    Icons: icons?.join(", "),
    Keywords: keywords?.join(", "),
    Persona: persona && inWords(persona),
    "Permanent pilot": permanentPilot === undefined ? undefined : `ability ${permanentPilot}`,
    "Room aboard": capacity && roomAboard(capacity),
  };
  return Object.entries(facts).flatMap(([name, fact]) => (fact ? `${name}: ${fact}.` : []));
}

/** All that there is to know of a card. */
export function CardText({ card, inPlay }: { card: ListedCard; inPlay?: InPlay }): VNode {
  const facts = factsOf(card);
  const statuses = inPlay?.piece?.status.map((status) => STATUSES[status]) ?? [];
  const memories = (inPlay?.piece ?? inPlay?.location)?.memories ?? [];
  return (
    <div class={`card-detail ${card.side}`}>
      <h3>
        {inPlay?.piece?.name ?? card.title} <span class="muted">{kindOf(card)}</span>
      </h3>
      <p class="row">
        {figuresOf(card, inPlay).map((figure) => (
          <span key={figure} class="badge">
            {figure}
          </span>
        ))}
      </p>
      {facts.length > 0 && <p class="hint">{facts.join(" ")}</p>}
      {[...card.text, ...statuses, ...memories].map((line) => (
        <p key={line} class="small">
          {line}
        </p>
      ))}
    </div>
  );
}
