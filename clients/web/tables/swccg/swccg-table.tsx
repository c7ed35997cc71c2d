import type { VNode } from "preact";
import type { View } from "../../../../domain/games/swccg/present/view.ts";
import { api } from "../../session.ts";
import { Player } from "../../ui/player.tsx";
import { inWords } from "../../ui/words.tsx";
import { Piece } from "../piece.tsx";
import type { GameTable } from "../table.ts";
import { isQuestion, Questions } from "./asking.tsx";
import { sentencesWith } from "./card-names.tsx";
import { Forces, LooseCard } from "./cards.tsx";
import { catalogueOf, type SwccgProps } from "./catalogue.ts";
import { Detail, Names, type Pile, PILES, seenIn } from "./detail.tsx";
import { Battle, Locations, UnderWay } from "./locations.tsx";
import { cardsOnOffer, handlesOf, warningOf } from "./options.ts";
import { isLongPass, LongPasses } from "./passing.tsx";
import { Payment } from "./payment.tsx";
import "./styles.ts";

const PHASES = ["activate", "control", "deploy", "battle", "move", "draw"] as const;

function Table(props: SwccgProps): VNode {
  const { turn, phase, active } = props.scene.view as View;
  const near = props.scene.seat ?? 0;
  const facing = { ...props, near, far: 1 - near };
  return (
    <div class="swccg">
      <Side {...props} seat={facing.far} />
      <ol class="phases" aria-label="Phases">
        <li class="turn">
          {phase === "setup"
            ? "Setting up"
            : `Turn ${turn}, ${(props.scene.view as View).players[active]?.side} side`}
        </li>
        {PHASES.map((name) => (
          <li key={name} aria-current={name === phase ? "step" : undefined}>
            {inWords(name)}
          </li>
        ))}
      </ol>
      <Battle {...facing} />
      <UnderWay {...props} />
      <Locations {...facing} />
      <Side {...props} seat={near} />
      <Offer {...props} />
    </div>
  );
}

function Offer(props: SwccgProps): VNode | null {
  const offered = cardsOnOffer(props.scene);
  if (offered.length === 0) return null;
  return (
    <section class="player-side" aria-label="Cards to choose from">
      <h2>Cards to choose from</h2>
      <div class="hand">
        {offered.map((card) => (
          <LooseCard key={card} {...props} id={card} where="offer" />
        ))}
      </div>
    </section>
  );
}

function Side({ seat, ...props }: SwccgProps & { seat: number }): VNode | null {
  const { scene, touching } = props;
  const view = scene.view as View;
  const player = view.players[seat];
  if (!player) return null;
  const hand = seat === scene.seat ? view.hand.map(({ card }) => card) : (player.piles?.hand ?? []);
  return (
    <div class={`player-side ${player.side}`}>
      <div class="row spread">
        <div>
          <Player of={scene} seat={seat} />
          <span class="hint">
            {inWords(player.side)} side · <strong>Life Force {player.lifeForce}</strong> · activates{" "}
            {player.generation} · {player.hand} in hand
          </span>
        </div>
        <div class="piles">
          {(Object.keys(PILES) as Pile[]).map((pile) => (
            <Piece
              key={pile}
              handle={`pile:${seat}:${pile}`}
              touching={touching}
              class="pile"
              readable={seenIn(scene, seat, pile).length > 0}
            >
              <strong>{player[pile]}</strong> {inWords(pile)}
            </Piece>
          ))}
        </div>
      </div>
      {seat === scene.seat && view.passing && (
        <p class="hint">You are passing until the next {view.passing}.</p>
      )}
      {player.lostFaceDown && <p class="hint">The Lost Pile lies face down.</p>}
      {player.outOfPlay.length > 0 && (
        <p class="hint">
          Out of play: <Names ids={player.outOfPlay.map(({ card }) => card)} cards={props.cards} />
        </p>
      )}
      {player.effects.length > 0 && <Forces {...props} pieces={player.effects} />}
      {player.playing.length > 0 && (
        <div class="row">
          <span class="badge turn">Being played</span>
          {player.playing.map(({ card }, index) => (
            <LooseCard key={index} {...props} id={card} where="shown" />
          ))}
        </div>
      )}
      {hand.length > 0 && (
        <div
          class="hand"
          role="group"
          aria-label={seat === scene.seat ? "Your hand" : `The ${player.side} hand`}
        >
          {hand.map((card, index) => (
            <LooseCard
              key={`${card}:${index}`}
              {...props}
              id={card}
              where={seat === scene.seat ? "card" : "shown"}
            />
          ))}
        </div>
      )}
    </div>
  );
}

const GUIDE = [
  "Your Reserve, Force and Used piles are your Life Force. Whoever runs out loses.",
  "Each turn you activate 1 Force, and 1 more for each of your ◆ on the table. Spend it to deploy, battle and move, or draw it into your hand.",
  "A ⚑ marks a location that only one side occupies. It can drain there: the opponent loses 1 Force for each of their own ◆.",
  "In a battle, the side with less power owes the difference, in lost Force or forfeited cards.",
  "The number in a card's corner is its destiny. Touch any card, or its underlined name, to read what it does.",
];

export async function loadSwccgTable(match: string): Promise<GameTable> {
  const cards = catalogueOf(await api.listMatchCards(match));
  return {
    Table: (props) => <Table {...props} cards={cards} />,
    Detail: (props) => <Detail {...props} cards={cards} />,
    Sentence: sentencesWith(cards),
    handlesOf,
    warningOf,
    Composer: (props) => (
      <>
        <LongPasses {...props} />
        <Payment {...props} />
        <Questions {...props} />
      </>
    ),
    isInComposer: (option) => isLongPass(option) || isQuestion(option),
    guide: GUIDE,
    score: { name: "Life Force", of: (view) => (view as View).players.map(({ lifeForce }) => lifeForce) },
  };
}
