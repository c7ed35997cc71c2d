import type { VNode } from "preact";
import type { CardType } from "../../../../domain/games/swccg/cards/format.ts";
import type { Keepings, PieceView, Status, View } from "../../../../domain/games/swccg/present/view.ts";
import { inWords } from "../../ui/words.tsx";
import { Piece } from "../piece.tsx";
import { figureName } from "./card-text.tsx";
import type { ListedCard, SwccgProps } from "./catalogue.ts";

/** Each is one stroked path in a square of 24. */
const EMBLEMS: Record<CardType, string> = {
  character: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21a8 7 0 0 1 16 0",
  starship: "M12 2l3 11 6 5v3l-9-3-9 3v-3l6-5zM12 9v4",
  vehicle: "M2 15l3-5h9l3 3h5v3H2zM5 20h14",
  creature: "M3 21c0-8 5-6 6-11M12 21V10M21 21c0-8-5-6-6-11M9 6a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "epic event": "M12 2v6M12 16v6M2 12h6M16 12h6M5 5l4 4M15 15l4 4M19 5l-4 4M9 15l-4 4",
  weapon: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6",
  device: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  effect: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  interrupt: "M13 2L5 14h6l-1 8 9-12h-6z",
  location: "M2 19q5-5 10-1t10-1M5 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0M15 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
};

function Emblem({ type }: { type: CardType }): VNode {
  return (
    <svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[type]} />
    </svg>
  );
}

function summaryOf(card: ListedCard): string {
  const { forceIcons, subtype, type } = card;
  if (forceIcons)
    return `${inWords(subtype ?? type)} ◆\u00a0${forceIcons.light}\u00a0Light, ${forceIcons.dark}\u00a0Dark`;
  const figures = (["deploy", "power", "ability", "defense"] as const).filter((name) => card[name]);
  if (card.power === undefined) return inWords(type === "interrupt" && subtype ? `${subtype} ${type}` : type);
  return figures.map((name) => `${figureName(card, name)}\u00a0${card[name]}`).join(" ");
}

/** A card in the viewer's hand, one on offer from a pile, or one that is only shown and so has no moves. */
export function LooseCard({
  id,
  where,
  cards,
  touching,
}: SwccgProps & { id: string; where: "card" | "offer" | "shown" }): VNode {
  const card = cards.get(id);
  return (
    <Piece handle={`${where}:${id}`} touching={touching} class={`loose ${card?.side ?? ""}`} readable>
      <span class="top">
        <Emblem type={card?.type ?? "effect"} />
        {card?.destiny !== undefined && (
          <span title="Destiny">
            <span class="unseen">Destiny </span>
            {card.destiny}
          </span>
        )}
      </span>
      <strong>{card?.title ?? id}</strong>
      <span class="hint">{card && summaryOf(card)}</span>
    </Piece>
  );
}

/** The size of a card's stack, and what it has picked or noted. */
export function Kept({ of: { stack, memories = [] } }: { of: Keepings }): VNode {
  return (
    <>
      {stack && <span class="hint">{`${stack.cards.length}\u00a0stacked`}</span>}
      {memories.map((memory) => (
        <span key={memory} class="hint">
          {memory}
        </span>
      ))}
    </>
  );
}

function hintOf({ role, values, ferocity, defense }: PieceView, isPaying: boolean): string {
  return [
    role && inWords(role),
    values && (isPaying ? `Forfeit\u00a0${values.forfeit}` : `Power\u00a0${values.power}`),
    values?.landspeed && `Landspeed\u00a0${values.landspeed}`,
    ferocity !== undefined && `Ferocity\u00a0${ferocity}`,
    defense !== undefined && `Defense\u00a0${defense}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const ALARMING: readonly Status[] = ["hit", "captive", "asleep", "ionized", "off"];

function badgeOf(status: Status, card: ListedCard | undefined): string {
  if (status === "unpiloted" && card?.capacity?.driver) return "no driver";
  return status === "off" ? "switched off" : status;
}

/** Cards on the table, each with whatever is aboard it or deployed on it. */
export function Forces({ pieces, ...props }: SwccgProps & { pieces: readonly PieceView[] }): VNode {
  const { players, battle } = props.scene.view as View;
  return (
    <ul class="forces">
      {pieces.map((piece) => (
        <li key={piece.ref}>
          <Piece
            handle={`ref:${piece.ref}`}
            touching={props.touching}
            class={`unit ${players[piece.seat]?.side ?? ""}`}
            readable
          >
            <Emblem type={piece.type} />
            <span>
              <strong>{piece.name}</strong>
              <span class="hint">{hintOf(piece, Boolean(battle?.owed))} </span>
              {piece.status.map((mark) => (
                <span key={mark} class={`badge ${ALARMING.includes(mark) ? "hit" : ""}`}>
                  {badgeOf(mark, props.cards.get(piece.card))}
                </span>
              ))}
              <Kept of={piece} />
            </span>
          </Piece>
          {piece.holds.length > 0 && <Forces {...props} pieces={piece.holds} />}
        </li>
      ))}
    </ul>
  );
}
