import { sumBy } from "es-toolkit";
import type { VNode } from "preact";
import { CARD_LIMIT, type Face, faceOf, REFINERY_CARDS } from "../../../../domain/games/bespin-brag/cards.ts";
import type { BragView, SeatView } from "../../../../domain/games/bespin-brag/view.ts";
import { counted } from "../../../../domain/games/bespin-brag/words.ts";
import { Player } from "../../ui/player.tsx";
import { Piece } from "../piece.tsx";
import type { TableProps } from "../table.ts";
import { Back, Card, Gap } from "./card.tsx";

type SeatProps = TableProps & { readonly seat: number };

const PARTS = REFINERY_CARDS.map(faceOf);
const TAKEOVER: Face = { kind: "imperial-takeover" };

export function handleOf({ kind, tonnage }: Face): string {
  return tonnage === undefined ? `card:${kind}` : `card:${kind}:${tonnage}`;
}

export function tonsIn(faces: readonly Face[]): number {
  return sumBy(faces, ({ tonnage = 0 }) => tonnage);
}

function times(count: number, draw: (index: number) => VNode): VNode[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => draw(index));
}

function stateOf({ stage, cards, skips }: SeatView, faces: readonly Face[] | undefined): string {
  if (stage === "resigned") return "Out of the game";
  if (stage === "builder") return `Building · ${counted(cards, "card")}`;
  const pile = faces ? counted(tonsIn(faces), "ton") : counted(cards, "card");
  return `Mining · ${pile}${skips > 0 ? ` · misses ${counted(skips, "turn")}` : ""}`;
}

function Refinery(): VNode {
  return (
    <span class="refinery" role="img" aria-label="A finished refinery">
      {PARTS.map((face) => (
        <Card key={face.kind} face={face} />
      ))}
    </span>
  );
}

export function Rival({ scene, touching, seat }: SeatProps): VNode | null {
  const { seats, sale } = scene.view as BragView;
  const held = seats[seat];
  if (!held) return null;
  return (
    <Piece handle={`seat:${seat}`} touching={touching} class="seat">
      <span>
        <Player of={scene} seat={seat} />
        <span class="hint">
          {stateOf(held, held.shown)}
          {sale?.bidders.includes(seat) && " · has bid"}
        </span>
      </span>
      <span class={held.shown ? "cards shown" : "cards"}>
        {held.stage === "miner" && <Refinery />}
        {held.shown?.map((face, index) => <Card key={index} face={face} />) ?? [
          times(held.cards - held.takeovers, (index) => <Back key={index} />),
          times(held.takeovers, (index) => <Card key={index} face={TAKEOVER} />),
        ]}
      </span>
    </Piece>
  );
}

export function OwnSeat({ scene, touching, seat }: SeatProps): VNode | null {
  const { seats, hand } = scene.view as BragView;
  const held = seats[seat];
  if (!held) return null;
  const missing = PARTS.filter((part) => !hand.some(({ kind }) => kind === part.kind));
  return (
    <div class="seat own">
      <div class="row spread">
        <div>
          <Player of={scene} seat={seat} />
          <span class="hint">{stateOf(held, hand)}</span>
        </div>
        {held.stage === "miner" && <Refinery />}
      </div>
      <div class="hand" role="group" aria-label={held.stage === "miner" ? "Your pile" : "Your hand"}>
        {hand.map((face, index) => (
          <Piece key={`${handleOf(face)}:${index}`} handle={handleOf(face)} touching={touching}>
            <Card face={face} />
          </Piece>
        ))}
        {held.stage === "builder" && missing.map(({ kind }) => <Gap key={kind} kind={kind} />)}
        {held.stage === "miner" && times(CARD_LIMIT - hand.length, (index) => <Gap key={index} />)}
      </div>
    </div>
  );
}
