import { groupBy, sortBy, uniq } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { nameOf, type Seat, type Viewer } from "../../../engine/seats.ts";
import { type CardId, SIDE_NAMES } from "../cards/format.ts";
import { words } from "../cards/text/english.ts";
import type { Pool, PoolCard } from "../cards/pool.ts";
import { type Pile, PILE_NAMES, SEATS } from "../table/state.ts";
import { endingText } from "./describe-event.ts";
import { piecesIn } from "./pieces.ts";
import type { LocationView, PieceView, PlayerView, Status, View } from "./view.ts";

// Mail is read in a proportional font, so nothing here is lined up in columns: a row runs down the page.

const WIDTH = 72;
const STATUS_WORDS: Record<Status, string> = {
  unpiloted: "unpiloted",
  aside: "under the card",
  hit: "HIT",
  barred: "cannot move or battle",
  moved: "has moved",
  excluded: "out of the battle",
  undercover: "undercover",
  captive: "captive",
  idle: "only carried",
};

interface Reader {
  readonly pool: Pool;
  readonly textOf: (card: CardId) => readonly string[];
}

/** A number stays with the word before it: at the start of a line, a mail would have to mark it as no option. */
function wrapped(text: string, indent = "", hanging = `${indent}  `): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/ (?!\d)/)) {
    if (line === "") line = indent + word;
    else if (line.length + 1 + word.length <= WIDTH) line += ` ${word}`;
    else {
      lines.push(line);
      line = hanging + word;
    }
  }
  return [...lines, line];
}

function sideName(view: View, seat: Seat): string {
  return SIDE_NAMES[required(view.players[seat], "player").side];
}

function pieceLines(view: View, piece: PieceView, lead: string, indent: string): string[] {
  const { values, holds } = piece;
  const numbers = values && `${values.power}/${values.ability}/${values.forfeit}/${values.defense}`;
  const attached = holds.filter((held) => held.values === undefined);
  const names = attached.map((held) =>
    held.seat === piece.seat ? held.name : `${sideName(view, held.seat)}'s ${held.name}`,
  );
  const notes = [
    words(lead, piece.name, numbers),
    ...(values?.hyperspeed ? [`hyperspeed ${values.hyperspeed}`] : []),
    ...piece.status.map((status) => STATUS_WORDS[status]),
    ...(names.length > 0 ? [`with ${names.join(" and ")}`] : []),
  ];
  const aboard = holds.filter((held) => held.values !== undefined);
  return [
    ...wrapped(notes.join(", "), indent, `${indent}    `),
    ...aboard.flatMap((held) => pieceLines(view, held, words("-", held.role), `${indent}  `)),
  ];
}

function kindText({ tags, parsec: printed, subtype }: PoolCard, parsec = printed): string {
  if (subtype === "site")
    return ["interior", "exterior", "holosite"].filter((icon) => tags.has(icon)).join("+");
  return subtype === "system" ? `system, parsec ${parsec}` : "sector";
}

function locationLines(view: View, location: LocationView, pool: Pool): string[] {
  const { controller, icons, power, presence } = location;
  const bySide = (numbers: readonly number[]): string =>
    SEATS.map((seat) => `${sideName(view, seat)} ${numbers[seat]}`).join(", ");
  const standing = presence.every(Boolean)
    ? `Contested. Power: ${bySide(power)}`
    : controller !== null && `${sideName(view, controller)} controls, power ${power[controller]}`;
  const iconText = SEATS.map((seat) => `${sideName(view, seat).charAt(0)}${icons[seat]}`).join(" ");
  const cards = location.cards.toSorted((first, second) => first.seat - second.seat);
  return [
    ...wrapped(`= ${location.name} (${kindText(pool.card(location.card), location.parsec)}; ${iconText})`),
    ...(location.orbits === undefined ? [] : [`    Orbits ${pool.name(location.orbits)}`]),
    ...(location.turned ? ["    Turned: each side has the other's effects"] : []),
    ...location.attached.flatMap((piece) =>
      pieceLines(view, piece, `On it, ${sideName(view, piece.seat)}'s`, "    "),
    ),
    ...(standing ? [`    ${standing}`] : []),
    ...cards.flatMap((piece) => pieceLines(view, piece, `${sideName(view, piece.seat)}:`, "    ")),
  ];
}

function rowLines(view: View, row: readonly LocationView[], pool: Pool): string[] {
  const { kind, planet } = required(row[0], "location");
  const heading =
    kind === "site"
      ? "SITES, in the order of the row"
      : kind === "cloud"
        ? "CLOUDS, from the system down"
        : row.length > 1
          ? "SPACE, from the system outward"
          : "SPACE";
  return [
    ...wrapped(`${planet.toUpperCase()} ${heading}`),
    ...row.flatMap((location) => locationLines(view, location, pool)),
  ];
}

function playerLines(player: PlayerView, who: string, pool: Pool): string[] {
  const { reserve, force, used, hand, lost, topOfLost, effects, playing, piles } = player;
  const titles = (cards: readonly CardId[]): string =>
    cards.map((card) => pool.card(card).title).join("; ") || "empty";
  const details = [
    `Reserve Deck ${reserve}, Force Pile ${force}, Used Pile ${used}; generates ${player.generation}`,
    words(`Hand ${hand}, Lost Pile ${lost}`, topOfLost !== null && `(${topOfLost.title} on top)`),
    ...(effects.length > 0 ? [`On the table: ${effects.map(({ name }) => name).join(", ")}`] : []),
    ...(playing.length > 0 ? [`Playing: ${playing.map(({ title }) => title).join(", ")}`] : []),
    ...(player.outOfPlay.length > 0
      ? [`Out of play: ${player.outOfPlay.map(({ title }) => title).join(", ")}`]
      : []),
    ...Object.entries(piles ?? {}).map(
      ([pile, cards]) => `In the ${PILE_NAMES[pile as Pile]}: ${titles(cards)}`,
    ),
  ];
  return [
    `${SIDE_NAMES[player.side]} (${who}): Life Force ${player.lifeForce}`,
    ...details.flatMap((line) => wrapped(line, "    ")),
  ];
}

function battleLines(view: View): string[] {
  const { battle } = view;
  const location = view.locations.find(({ ref }) => ref === battle?.at);
  if (battle === null || location === undefined || view.ending) return [];
  const sides = SEATS.map((seat) => {
    const [destiny, owed] = [battle.destiny[seat], battle.owed?.[seat]];
    const standing = owed
      ? `owes ${owed.damage} damage and ${owed.attrition} attrition`
      : words(`has power ${location.power[seat]}`, typeof destiny === "number" && `plus destiny ${destiny}`);
    return `    ${sideName(view, seat)} ${standing}`;
  });
  return [...wrapped(`BATTLE at ${location.name}, ${sideName(view, battle.attacker)} attacking`), ...sides];
}

function factsOf(card: PoolCard): string {
  const { forceIcons: icons, capacity = {} } = card;
  if (icons) return `${kindText(card)}; L${icons.light} D${icons.dark}`;
  const numbers = (
    ["deploy", "power", "ability", "forfeit", "armor", "maneuver", "hyperspeed", "destiny"] as const
  )
    .filter((stat) => card[stat] !== undefined)
    .map((stat) => `${stat} ${card[stat]}`);
  const skills = card.icons?.filter((icon) => icon === "pilot" || icon === "warrior") ?? [];
  const kind =
    card.type === "character" || card.type === "starship" ? card.subtype : words(card.subtype, card.type);
  const seats =
    (capacity.pilot ?? 0) +
    (capacity.passenger ?? 0) +
    (capacity.pilotOrPassenger ?? 0) +
    (capacity.astromech ?? 0);
  return [words(card.uniqueness, kind, ...skills), ...numbers, ...(seats > 0 ? [`seats ${seats}`] : [])].join(
    ", ",
  );
}

function handLines(view: View, { pool, textOf }: Reader): string[] {
  const lines = uniq(view.hand.map(({ card }) => card)).flatMap((id) => {
    const copies = view.hand.filter((held) => held.card === id);
    const card = pool.card(id);
    const text = textOf(id).join(" ");
    const heading = words("*", copies.length > 1 && `${copies.length}x`, card.title, `(${factsOf(card)})`);
    return [...wrapped(heading), ...(text === "" ? [] : wrapped(text, "    ", "    "))];
  });
  return lines.length === 0 ? [] : ["YOUR HAND", ...lines];
}

/** A reader of mail cannot pick a card up, so each card on the table has its text here, unless the hand showed it. */
function tableTextLines(view: View, { pool, textOf }: Reader): string[] {
  const playing = view.players.flatMap((player) => player.playing);
  const ids = new Set([...view.locations, ...piecesIn(view), ...playing].map(({ card }) => card));
  for (const { card } of view.hand) ids.delete(card);
  const entries = sortBy(
    [...ids].map((id) => pool.card(id)),
    ["slug"],
  )
    .filter(({ id }) => textOf(id).length > 0)
    .map(({ id, title }) => `* ${title} - ${textOf(id).join(" ")}`);
  const lines = [...new Set(entries)].flatMap((entry) => wrapped(entry, "", "    "));
  return lines.length === 0 ? [] : ["WHAT THE CARDS ON THE TABLE DO", ...lines];
}

export function describeView(view: View, viewer: Viewer, reader: Reader): string {
  const { pool } = reader;
  const stage =
    view.phase === "setup"
      ? "Set-up: both players pick a starting location."
      : `Turn ${view.turn} of at most ${view.maxTurns}: ${sideName(view, view.active)}'s ${view.phase} phase.`;
  const rows = Object.values(
    groupBy(view.locations, ({ planet, kind }) => `${kind === "sector" ? "system" : kind} ${planet}`),
  );
  const key =
    "Key: L2 D1 are a location's Light and Dark Force icons. A card's numbers are its power/ability/forfeit/defense as they stand.";
  const sections = [
    [
      view.ending ? endingText(view.ending, (seat) => sideName(view, seat)) : stage,
      ...(view.passing ? [`You are passing until the next ${view.passing}.`] : []),
    ],
    view.players.flatMap((player, seat) => playerLines(player, seat === viewer ? "you" : nameOf(seat), pool)),
    battleLines(view),
    ...rows.map((row) => rowLines(view, row, pool)),
    rows.length > 0 ? wrapped(key, "", "") : [],
    handLines(view, reader),
    tableTextLines(view, reader),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
