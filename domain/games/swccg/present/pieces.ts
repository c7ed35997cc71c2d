import type { LocationView, PieceView, View } from "./view.ts";

// Apart from `view.ts`, so that the web table can use it without loading the rules.

function withAllHeld(pieces: readonly PieceView[]): PieceView[] {
  return pieces.flatMap((piece) => [piece, ...withAllHeld(piece.holds)]);
}

/** Every card on the table but the locations, with whatever is aboard or deployed on it. */
export function piecesIn({ locations, players }: View): PieceView[] {
  return withAllHeld([
    ...locations.flatMap(({ cards, attached }) => [...cards, ...attached]),
    ...players.flatMap(({ effects }) => effects),
  ]);
}

export function locationOf({ locations }: View, ref: string): LocationView | undefined {
  return locations.find(({ cards, attached }) =>
    withAllHeld([...cards, ...attached]).some((piece) => piece.ref === ref),
  );
}
