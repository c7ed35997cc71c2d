import type { VNode } from "preact";
import type { Face } from "../../../../domain/games/bespin-brag/cards.ts";
import type { Move } from "../../../../domain/games/bespin-brag/moves.ts";
import type { BragView } from "../../../../domain/games/bespin-brag/view.ts";
import { ENDINGS } from "../../../../domain/games/bespin-brag/words.ts";
import { nameAt } from "../../ui/player.tsx";
import { Piece } from "../piece.tsx";
import type { GameTable, Option, Scene, TableProps } from "../table.ts";
import { Back, Card, Gap } from "./card.tsx";
import { nextQuestions } from "./next-questions.ts";
import { handleOf, OwnSeat, Rival, tonsIn } from "./seats.tsx";
import "./styles.ts";

function Table({ scene, touching }: TableProps): VNode {
  const view = scene.view as BragView;
  const rivals = view.seats.map((_, seat) => seat).filter((seat) => seat !== scene.seat);
  const shown: Face | null | undefined = view.drawn ?? view.sale?.yours;
  return (
    <div class="brag">
      <div class="rivals">
        {rivals.map((seat) => (
          <Rival key={seat} scene={scene} touching={touching} seat={seat} />
        ))}
      </div>
      <div class="middle">
        <p class="progress">{progressOf(view, scene)}</p>
        <Piece handle="stack" touching={touching} class="heap">
          {view.stack > 0 ? <Back /> : <Gap />}
          <span class="caption">Stack {view.stack}</span>
        </Piece>
        <Piece handle="discard" touching={touching} class="heap spent">
          {view.discard > 0 ? <Back /> : <Gap />}
          <span class="caption">Discard {view.discard}</span>
        </Piece>
        {(shown ?? view.sale) && (
          <Piece handle="drawn" touching={touching} class="heap">
            {shown ? <Card face={shown} /> : <Back />}
            <span class="caption">{captionOfShown(view, scene)}</span>
          </Piece>
        )}
      </div>
      {scene.seat !== null && <OwnSeat scene={scene} touching={touching} seat={scene.seat} />}
    </div>
  );
}

function captionOfShown({ sale }: BragView, { seat }: Scene): string {
  if (!sale) return "Drawn";
  return sale.yours && sale.seller !== seat ? "Your bid" : "For sale";
}

function progressOf({ ending, sale, turn, turns, seats }: BragView, scene: Scene): string {
  if (ending) return `The game ended because ${ENDINGS[ending]}.`;
  if (sale) return `Turn ${turns}. ${nameAt(scene, sale.seller)} is selling a card.`;
  if (turn === null) return "Dealt Takeovers are played first.";
  const isMining = seats[scene.seat ?? turn]?.stage === "miner";
  return `Turn ${turns}. ${isMining ? "Five Gas cards end the game." : "Four parts make a refinery."}`;
}

function handlesOf({ data }: Option): string[] {
  const move = data as Move;
  switch (move.action) {
    case "draw":
      return ["stack"];
    case "pass":
      return [];
    case "keep":
      return ["drawn"];
    case "discard-drawn":
      return ["drawn", "discard"];
    case "sell":
    case "bid":
    case "discard":
      return [handleOf(move.card)];
    case "accept":
    case "swap":
      return [`seat:${move.target}`];
    case "play-flare":
      return [`seat:${move.target}`, handleOf({ kind: "solar-flare" })];
    case "take-over":
    case "play-takeover":
      return [`seat:${move.target}`, handleOf({ kind: "imperial-takeover" })];
  }
}

const GUIDE = [
  "First build a refinery, by holding one of each of its four parts. On your turn, draw, or sell a card face down for one of another builder's.",
  "Then you are a miner. Draw into a secret pile of up to five cards, or swap a card at random with another miner.",
  "An Imperial Takeover costs a builder a card, or a miner two turns. A Solar Flare lets a miner destroy a card in another miner's pile.",
  "The game ends when a pile holds five Gas cards. The most tons win, whoever ended it.",
];

export const bragTable: GameTable = {
  Table,
  guide: GUIDE,
  handlesOf,
  nextQuestions,
  actsAtOnce: ["stack"],
  score: {
    name: "Tons of gas",
    of: (view) => (view as BragView).seats.map(({ shown = [] }) => tonsIn(shown)),
  },
};
