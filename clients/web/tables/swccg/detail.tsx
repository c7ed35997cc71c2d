import type { VNode } from "preact";
import { piecesIn } from "../../../../domain/games/swccg/present/pieces.ts";
import type { LocationView, StackView, View } from "../../../../domain/games/swccg/present/view.ts";
import { counted, listed } from "../../../../domain/match/phrases.ts";
import { nameAt } from "../../ui/player.tsx";
import type { Scene } from "../table.ts";
import { CardName } from "./card-names.tsx";
import { CardText } from "./card-text.tsx";
import type { Catalogue } from "./catalogue.ts";

export const PILES = { reserve: "Reserve Deck", force: "Force Pile", used: "Used Pile", lost: "Lost Pile" };
export type Pile = keyof typeof PILES;

interface DetailProps {
  readonly scene: Scene;
  readonly cards: Catalogue;
}

/** The cards of a pile that the viewer may see. */
export function seenIn(scene: Scene, seat: number, pile: Pile): readonly string[] {
  const view = scene.view as View;
  const player = view.players[seat];
  if (player?.piles) return player.piles[pile];
  if (pile !== "lost" || !player?.topOfLost) return [];
  return (seat === scene.seat ? view.lost : [player.topOfLost]).map(({ card }) => card);
}

export function Names({ ids, cards }: { ids: readonly string[]; cards: Catalogue }): VNode {
  return (
    <>
      {ids
        .flatMap((id) => cards.get(id) ?? [])
        .map((card, index) => [index > 0 && ", ", <CardName key={index} card={card} />])}
    </>
  );
}

function PileDetail({ scene, cards, seat, pile }: DetailProps & { seat: number; pile: Pile }): VNode | null {
  const ids = seenIn(scene, seat, pile);
  if (ids.length === 0) return null;
  const isWhole = ids.length === (scene.view as View).players[seat]?.[pile];
  return (
    <div class="card-detail">
      <h3>
        {seat === scene.seat ? "Your" : `${nameAt(scene, seat)}'s`} {PILES[pile]}{" "}
        <span class="muted">{isWhole ? "" : "only its top card shows"}</span>
      </h3>
      <p class="small">
        <Names ids={ids} cards={cards} />
      </p>
    </div>
  );
}

function Surroundings({ scene, cards, location }: DetailProps & { location: LocationView }): VNode {
  const { locations } = scene.view as View;
  const orbited = locations.find(({ ref }) => ref === location.orbits);
  const walks = locations.filter(({ ref }) => location.walks.includes(ref)).map(({ name }) => name);
  return (
    <>
      {location.kind === "site" && (
        <p class="small">
          {walks.length > 0 ? `One walk away: ${listed(walks)}.` : "No site is one walk away."}
        </p>
      )}
      {orbited && <p class="small">It orbits {orbited.name}.</p>}
      {location.blownAway && <p class="small">It is blown away, and has no icons or rules.</p>}
      {location.turned && (
        <p class="small">It is turned: each side has the icons and rules that are printed for the other.</p>
      )}
      {location.covered.length > 0 && (
        <p class="small">
          It covers <Names ids={location.covered} cards={cards} />.
        </p>
      )}
    </>
  );
}

/** Bluffs are called by their number from the oldest, so that comes first. */
function Stack({ stack, cards }: { stack: StackView; cards: Catalogue }): VNode {
  const known = stack.cards.toReversed().flatMap(({ card }) => card ?? []);
  return (
    <p class="small">
      It has a stack of {counted(stack.cards.length, "card")}, face {stack.faceUp ? "up" : "down"}
      {known.length > 0 && ", oldest first: "}
      <Names ids={known} cards={cards} />.
    </p>
  );
}

/** What there is to say of the thing that was touched. */
export function Detail({ handle, ...props }: DetailProps & { handle: string }): VNode | null {
  const [kind, seat, pile] = handle.split(":");
  if (kind === "pile") return <PileDetail {...props} seat={Number(seat)} pile={pile as Pile} />;
  const view = props.scene.view as View;
  const isIt = ({ ref }: { ref: string }): boolean => handle === `ref:${ref}`;
  const [piece, location] = [piecesIn(view).find(isIt), view.locations.find(isIt)];
  const card = props.cards.get((piece ?? location)?.card ?? handle.replace(/^\w+:/, ""));
  if (!card) return null;
  const stack = (piece ?? location)?.stack;
  return (
    <>
      <CardText card={card} inPlay={{ view, piece, location }} />
      {stack && <Stack stack={stack} cards={props.cards} />}
      {location && <Surroundings {...props} location={location} />}
    </>
  );
}
