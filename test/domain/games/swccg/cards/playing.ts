import { Play } from "../../../../../domain/games/swccg/play/play.ts";
import { advance } from "../../../../../domain/games/swccg/play/run.ts";
import { DARK, given, LIGHT } from "../given.ts";

// Plays a position on to the options that a test is about, past whatever else is asked.

export const SEAT = { light: LIGHT, dark: DARK };
export const OTHER = { light: "dark", dark: "light" };
export const SEA = "Tatooine: Dune Sea";
export const AT_SEA = "tatooine-dune-sea";

export function position(...lines) {
  return given(lines.join("\n"));
}

/** An id stands for itself, or for any of its card's actions (`use:remote:a`). */
function offered(game, id) {
  return game.ids.find((one) => one === id) ?? game.ids.find((one) => one.replace(/:[a-h]$/, "") === id);
}

/** Takes defaults until the option is offered, and says whether that happened within the turn. */
export function reaches(game, id) {
  const { turn } = game.state;
  while (game.decision && game.state.turn === turn) {
    if (offered(game, id)) return true;
    game.answer(game.decision.default).skip();
  }
  return false;
}

export function take(game, ...ids) {
  for (const id of ids) {
    const first = `${game.asked}: ${game.ids.join(" ")}`;
    if (!reaches(game, id)) throw new Error(`${id} is not offered this turn. It began with ${first}`);
    game.when(offered(game, id));
  }
  return game;
}

/** As `take`, and then both players pass until nothing is left to answer. */
export function finish(game, ...ids) {
  take(game, ...ids);
  while (game.decision?.kind === "respond") game.when("pass");
  return game;
}

/** Puts a card at a place, as a journey of several turns would, and lets the cards answer. */
export function bring(game, ref, at) {
  return move(game, ref, "walk", { at });
}

export function capture(game, ref, escort) {
  return move(game, ref, "capture", { at: game.table.piece(escort).at, holder: escort, captive: true });
}

function move(game, ref, how, to) {
  const play = new Play(game.table, game.random);
  play.emit({ type: "CardMoved", seat: game.table.piece(ref).owner, ref, how, to });
  advance(play);
  return finish(game.apply(play.finish()).skip());
}

/** Puts cards of these destinies on top of a Reserve Deck. */
export function willDraw(game, side, ...destinies) {
  game.fill(SEAT[side], "reserve", destinies.map(String));
  return game;
}

export function slug(game, title) {
  return game.card(title).slug;
}

export function lost(game, side) {
  return game.pile(SEAT[side], "lost").toSorted();
}

/** Where a side can deploy a card from its hand, and for how much. */
export function prices(side, title, ...lines) {
  const game = position(...lines, `${side} hand = ${title}`, `turn = ${side} deploy`);
  return game.costsOf(`deploy:${slug(game, title)}`);
}

/** The side starts a battle at the only contested place, and fires. */
export function fires(side, weapon, draws, ...lines) {
  const game = position(...lines, `${side} reserve = ${draws}`, `turn = ${side} battle`);
  return take(game, game.ids[0], `fire:${slug(game, weapon)}`);
}
