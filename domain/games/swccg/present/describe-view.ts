import { groupBy, partition, sortBy, uniq } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { nameOf, type Seat, type Viewer } from "../../../engine/seats.ts";
import { type CardId, SIDE_NAMES } from "../cards/format.ts";
import { words } from "../cards/text/english.ts";
import type { Pool, PoolCard } from "../cards/pool.ts";
import { type Pile, PILE_NAMES, type Ref, SEATS } from "../table/state.ts";
import { endingText } from "./describe-event.ts";
import { locationOf, piecesIn } from "./pieces.ts";
import { attackText, lastingText } from "./under-way.ts";
import type { Keepings, LocationView, PieceView, PlayerView, Status, View } from "./view.ts";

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
  leading: "leads the Attack Run",
  asleep: "asleep",
  ionized: "ionized",
  off: "switched off",
  inserted: "inserted in the other Reserve Deck",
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

/** A stack, and what a card remembers. Bluffs are called by their number from the oldest, so that comes first. */
function keptLines({ stack, memories = [] }: Keepings, pool: Pool, indent: string): string[] {
  const cards = stack?.cards.toReversed() ?? [];
  const titles = cards.flatMap(({ card }) => (card === undefined ? [] : pool.card(card).title));
  const known = titles.length > 0 ? `, oldest first: ${titles.join("; ")}` : "";
  const stacked = stack ? [`Stack of ${cards.length}, face ${stack.faceUp ? "up" : "down"}${known}`] : [];
  return [...stacked, ...memories].flatMap((line) => wrapped(line, indent));
}

/** Whether its name says it all. */
function isPlain({ values, defense, status, holds, stack, memories }: PieceView): boolean {
  const details = [values, defense, holds[0], stack, memories, status.find((one) => one !== "moved")];
  return details.every((detail) => detail === undefined);
}

function pieceLines(view: View, pool: Pool, piece: PieceView, lead: string, indent: string): string[] {
  const { values, ferocity, defense, holds } = piece;
  const owned = (held: PieceView): string | false =>
    held.seat !== piece.seat && `${sideName(view, held.seat)}'s`;
  const numbers = values && `${values.power}/${values.ability}/${values.forfeit}/${values.defense}`;
  const [attached, aboard] = partition(holds, isPlain);
  const names = attached.map((held) => words(owned(held), held.name));
  const notes = [
    words(lead, piece.name, numbers),
    ...(values?.hyperspeed ? [`hyperspeed ${values.hyperspeed}`] : []),
    ...(values?.landspeed ? [`landspeed ${values.landspeed}`] : []),
    ...(ferocity === undefined ? [] : [`ferocity ${ferocity} + destiny`]),
    ...(defense === undefined ? [] : [`defense ${defense}`]),
    ...piece.status.map((status) =>
      status === "unpiloted" && pool.card(piece.card).capacity?.driver ? "no driver" : STATUS_WORDS[status],
    ),
    ...(names.length > 0 ? [`with ${names.join(" and ")}`] : []),
  ];
  return [
    ...wrapped(notes.join(", "), indent, `${indent}    `),
    ...keptLines(piece, pool, `${indent}    `),
    ...aboard.flatMap((held) =>
      pieceLines(view, pool, held, words("-", held.role, owned(held)), `${indent}  `),
    ),
  ];
}

function kindText({ tags, parsec: printed, subtype }: PoolCard, parsec = printed): string {
  if (subtype === "site")
    return ["interior", "exterior", "holosite"].filter((icon) => tags.has(icon)).join("+") || "site";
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
    ...(location.blownAway ? ["    Blown away"] : []),
    ...(location.night ? ["    It is night"] : []),
    ...keptLines(location, pool, "    "),
    ...(location.turned ? ["    Turned: each side has the other's effects"] : []),
    ...location.attached.flatMap((piece) =>
      pieceLines(view, pool, piece, `On it, ${sideName(view, piece.seat)}'s`, "    "),
    ),
    ...(standing ? [`    ${standing}`] : []),
    ...cards.flatMap((piece) => pieceLines(view, pool, piece, `${sideName(view, piece.seat)}:`, "    ")),
  ];
}

const ROW_HEADINGS: Partial<Record<string, string>> = {
  site: "SITES, in the order of the row",
  cloud: "CLOUDS, from the system down",
  trench: "TRENCH",
};

function headingOf(view: View, row: readonly LocationView[], pool: Pool): string {
  const { kind, planet, inside } = required(row[0], "location");
  if (inside !== undefined) return `INSIDE ${pool.name(inside)}, at ${locationOf(view, inside)?.name}`;
  return `${planet.toUpperCase()} ${ROW_HEADINGS[kind] ?? (row.length > 1 ? "SPACE, from the system outward" : "SPACE")}`;
}

function rowLines(view: View, row: readonly LocationView[], pool: Pool): string[] {
  return [
    ...wrapped(headingOf(view, row, pool)),
    ...row.flatMap((location) => locationLines(view, location, pool)),
  ];
}

function playerLines(view: View, player: PlayerView, who: string, pool: Pool): string[] {
  const { reserve, force, used, hand, lost, topOfLost, playing, piles } = player;
  const [effects, detailed] = partition(player.effects, isPlain);
  const titles = (cards: readonly CardId[]): string =>
    cards.map((card) => pool.card(card).title).join("; ") || "empty";
  const details = [
    `Reserve Deck ${reserve}, Force Pile ${force}, Used Pile ${used}; generates ${player.generation}`,
    words(
      `Hand ${hand}, Lost Pile ${lost}`,
      topOfLost !== null && `(${topOfLost.title} on top)`,
      player.lostFaceDown && "(face down)",
    ),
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
    ...detailed.flatMap((piece) => pieceLines(view, pool, piece, "On the table:", "    ")),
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

function underWayLines(view: View, pool: Pool): string[] {
  if (view.ending) return [];
  const name = (ref: Ref): string => pool.name(ref);
  const { attack, lasting } = view;
  return [
    ...(attack
      ? [`ATTACK at ${name(attack.at)}: ${attackText(attack, name, (seat) => sideName(view, seat))}`]
      : []),
    ...lasting.map(
      (effect) => `${sideName(view, effect.seat)}'s ${effect.title} ${lastingText(effect, name)}`,
    ),
  ].flatMap((line) => wrapped(line));
}

function factsOf(card: PoolCard): string {
  const { forceIcons: icons, capacity = {} } = card;
  if (icons) return `${kindText(card)}; L${icons.light} D${icons.dark}`;
  const numbers = (
    [
      "deploy",
      "power",
      "ability",
      "forfeit",
      "armor",
      "maneuver",
      "hyperspeed",
      "landspeed",
      "defense",
      "destiny",
    ] as const
  )
    .filter((stat) => card[stat] !== undefined)
    .map((stat) => `${stat === "power" && card.type === "creature" ? "ferocity" : stat} ${card[stat]}`);
  const skills = card.icons?.filter((icon) => icon === "pilot" || icon === "warrior") ?? [];
  const kind =
    card.type === "character" || card.type === "starship" ? card.subtype : words(card.subtype, card.type);
  const seats =
    (capacity.pilot ?? 0) +
    (capacity.passenger ?? 0) +
    (capacity.pilotOrPassenger ?? 0) +
    (capacity.driver ?? 0) +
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
  const ids = new Set(
    [...view.locations, ...piecesIn(view), ...playing, ...view.lasting].map(({ card }) => card),
  );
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
    view.players.flatMap((player, seat) =>
      playerLines(view, player, seat === viewer ? "you" : nameOf(seat), pool),
    ),
    battleLines(view),
    underWayLines(view, pool),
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
