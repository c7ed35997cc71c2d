// This file is the public face of `turnpost/kit`: what it exports must keep working.
export { z } from "zod";
export type { Answer, Decision, Option } from "../decision.ts";
export type {
  Decks,
  Game,
  GameEvent,
  Misreading,
  Result,
  Setup,
  StandingOrder,
  TypedMoves,
} from "../game.ts";
export type { Json } from "../json.ts";
export type { GameRecord, Notation } from "../notation.ts";
export { accepted, type Outcome, refused } from "../outcome.ts";
export { type Attributes, type Gesture, type Shape, shape } from "../picture.ts";
export { type Random, seededRandom } from "../random.ts";
export { rankByScore } from "../ranking.ts";
export { nameOf, type Seat, type Viewer } from "../seats.ts";
export { checkedPlayout } from "./checks.ts";
export type { Choice } from "./choices.ts";
export { type Conceded, defineGame, type Held } from "./define-game.ts";
export { playout } from "./playout.ts";
