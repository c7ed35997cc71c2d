import { without } from "es-toolkit";
import type { Attachment } from "../cards/format.ts";
import { type PoolCard, SQUADRON } from "../cards/pool.ts";
import { type Piece, suffers } from "./state.ts";

// The first layer of change: what a card is. Presence and every modifier rest on it.

function withoutTag({ tags }: PoolCard, tag: string): Set<string> {
  return new Set([...tags].filter((other) => other !== tag));
}

function stripped(facts: PoolCard, part: Attachment["strips"]): PoolCard {
  const { capacity = {}, permanentPilot } = facts;
  const { astromech = 0, pilot = 0 } = capacity;
  if (part === "nav computer")
    return { ...facts, tags: withoutTag(facts, part), capacity: { ...capacity, astromech: astromech + 1 } };
  if (part === undefined || permanentPilot === undefined) return facts;
  const seats = pilot + shipsIn(facts);
  return {
    ...facts,
    permanentPilot: undefined,
    pilotPersona: undefined,
    tags: withoutTag(facts, "pilot"),
    capacity: { ...capacity, pilot: seats },
  };
}

export function shipsIn({ tags }: PoolCard): number {
  return tags.has(SQUADRON) ? 3 : 1;
}

export function currentFacts(piece: Piece & { readonly isBlownAway?: boolean }): PoolCard {
  const { facts, held } = piece;
  if (piece.isBlownAway) {
    const forceIcons = { light: 0, dark: 0 };
    // It loses its name too, so that no card that names it can deploy there.
    const tags = new Set(without([...facts.tags], "planet", "mobile", facts.title.toLowerCase()));
    return { ...facts, tags, forceIcons, effects: [], hyperspeed: undefined };
  }
  if (suffers(piece, "asleep")) return { ...facts, ability: 0, effects: [] };
  return held.reduce(
    (rest, { facts: { attach }, mode }) =>
      mode === undefined ? rest : stripped(rest, attach?.[mode]?.strips),
    facts,
  );
}
