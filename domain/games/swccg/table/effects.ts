import { required } from "../../../engine/outcome.ts";
import { type Action, deploysItsCard, type Effect, type StandingEffect } from "../cards/effects.ts";
import { UTINNI } from "../cards/pool.ts";
import { programOf } from "../cards/program.ts";
import { adjacentSites } from "./geography.ts";
import { bearerOf, isHeld, isPassedOver, isUnpiloted, sideFacing, sitsOut } from "./presence.ts";
import { asPiece, selects, soughtBy, type Source } from "./selectors.ts";
import { type Lasting, type Location, type Piece, seatOf, SEATS, suffers } from "./state.ts";
import { type Names, namesOf, type Use } from "./steps.ts";
import type { Table } from "./table.ts";
import { allHold } from "./values.ts";

/** An effect of a card on the table, for one player. */
export interface ActiveEffect<Kind extends Effect = Effect> extends Source {
  readonly piece: Piece;
  readonly effect: Kind;
  /** Its place among the card's effects, with those of its attachment last. */
  readonly index: number;
}

export function actionOf(table: Table, use: Use): Action {
  const effect = table.pool.card(use.card).effects?.[use.index];
  if (effect?.kind !== "action") throw new Error("A use names something that is no action.");
  return effect;
}

export function memoryOf({ state }: Table, { memory, card }: Piece): Names | undefined {
  const lifelong = state.memories?.[card];
  return lifelong ? { ...lifelong, ...memory } : memory;
}

/** Rule 4.6, and cards that switch others off. An undercover spy and what it carries go on working (9.2). */
export function isSwitchedOff(table: Table, piece: Piece): boolean {
  const bearer = bearerOf(table, piece);
  if (piece.idle || isDormant(table, piece) || (sitsOut(table, piece) && !bearer.undercover)) return true;
  if (piece.facts.type !== "effect" && isUnpiloted(table, bearer)) return true;
  // Rule 9.8: an Utinni Effect waits while its target sits out a battle.
  const sitsThisOut = (target: Piece): boolean =>
    isPassedOver(table, target) && !table.rules.isAside(table, target);
  if (piece.facts.tags.has(UTINNI) && soughtBy(table, piece).some(sitsThisOut)) return true;
  return piece.held.some((held) => table.attachment(held)?.silences);
}

function isDormant(table: Table, piece: Piece): boolean {
  return isHeld(table, piece) || suffers(bearerOf(table, piece), "off");
}

export function writtenEffects(table: Table, piece: Piece): readonly Effect[] {
  const [own = [], attached] = [piece.facts.effects, table.attachment(piece)?.effects];
  return attached ? [...own, ...attached] : own;
}

/** Whether or not they are switched off. An effect of a location that names no side is there once for each. */
export function effectsOf(table: Table, piece: Piece): ActiveEffect[] {
  const names = memoryOf(table, piece);
  return writtenEffects(table, piece).flatMap((effect, index) => {
    if (
      (effect.undercover && !piece.undercover) ||
      (effect.kind === "action" && piece.facts.type === "interrupt")
    )
      return [];
    const seats =
      piece.facts.type === "location"
        ? SEATS.filter((seat) => !effect.for || effect.for === sideFacing(table, seat, piece))
        : [effect.for ? seatOf(table.state, effect.for) : piece.owner];
    return seats.map((seat) => ({ seat, piece, here: piece.at, names, effect, index }));
  });
}

/** Rule 9.2: to break cover is any spy's right, which it keeps when its effects are cancelled. */
function breaksOwnCover(effect: Effect): boolean {
  return (
    effect.kind === "action" &&
    effect.undercover === true &&
    effect.do.every(({ op }) => op === "break-cover")
  );
}

function workingEffects(table: Table, piece: Piece): ActiveEffect[] {
  if (piece.facts.effects === undefined && piece.mode === undefined) return [];
  const isOff = piece.facts.type !== "location" && isSwitchedOff(table, piece);
  return effectsOf(table, piece).filter(({ effect }) => {
    if (effect.dormant) return isDormant(table, piece);
    return breaksOwnCover(effect) ? !isDormant(table, piece) : !isOff && !deploysItsCard(effect);
  });
}

/** What a card on a site copies to the adjacent ones. It follows the effects if the site is turned. */
function expanded(table: Table, site: Location): ActiveEffect[] {
  return site.held
    .filter((held) => table.attachment(held)?.expands)
    .flatMap(({ facts }) =>
      effectsOf(table, site).filter(({ seat }) => sideFacing(table, seat, site) === facts.side),
    )
    .flatMap((active) => adjacentSites(table, site).map(({ ref }) => ({ ...active, here: ref })));
}

export function lastingEffectOf(table: Table, { use, index }: Lasting): StandingEffect {
  const { operation } = required(programOf(actionOf(table, use))[index], "operation");
  if (operation.op !== "lasting") throw new Error("A lasting effect names another operation.");
  return operation.effect;
}

function lastingEffect(table: Table, lasting: Lasting): ActiveEffect {
  const { use, index } = lasting;
  const source = table.find(use.ref);
  const piece = source?.card === use.card ? source : asPiece(table, table.pool.card(use.card));
  // Apart from the card's own effects, and from the lasting ones of its other actions.
  const place = -1 - index - 100 * use.index;
  return {
    seat: use.seat,
    piece,
    here: use.here,
    names: namesOf(use),
    effect: lastingEffectOf(table, lasting),
    index: place,
  };
}

type ByKind = { readonly [Kind in Effect["kind"]]: ActiveEffect<Extract<Effect, { kind: Kind }>>[] };

function collect(table: Table): ByKind {
  const own = [...table.locations, ...table.pieces].flatMap((piece) => workingEffects(table, piece));
  const added = [
    ...table.locations.flatMap((site) => expanded(table, site)),
    ...table.state.lasting.map((lasting) => lastingEffect(table, lasting)),
  ];
  // Cards are silenced all at once, so two that silence each other are both off.
  const silenced = [...own, ...added].flatMap((active) => {
    const { effect } = active;
    if (effect.kind !== "flag" || effect.flag !== "silenced" || !allHold(table, active, effect.while))
      return [];
    return table.pieces.filter((piece) => selects(table, active, piece, effect.of));
  });
  const byKind: ByKind = {
    modify: [],
    reset: [],
    adjust: [],
    immunity: [],
    protect: [],
    flag: [],
    rule: [],
    "deploy-react": [],
    action: [],
  };
  for (const active of [...own.filter(({ piece }) => !silenced.includes(piece)), ...added]) {
    (byKind[active.effect.kind] as ActiveEffect[]).push(active);
  }
  return byKind;
}

/** The effects on the table that are not switched off, by kind. Their conditions are still to be checked. */
export function activeEffects(table: Table): ByKind {
  return table.memo(collect);
}
