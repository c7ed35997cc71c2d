import { given } from "../given.ts";

/** One of a card's numbers in a position. */
export function valueIn(position, title, stat) {
  const game = given(position);
  return game.value(game.card(title).slug, stat);
}

/** What the side's first drain is worth. */
export function drainIn(position, side) {
  return given(`${position} \n turn = ${side} control`).decision.options[0].data.amount;
}

/** What a card costs at each place where it can deploy. */
export function costsIn(position, side, title) {
  const game = given(`${position} \n ${side} hand = ${title} \n turn = ${side} deploy`);
  return game.costsOf(`deploy:${game.card(title, side).slug}`);
}

/** A battle that the side has just started, at the first location where it can. */
export function battleIn(position, side) {
  const game = given(`${position} \n turn = ${side} battle`);
  return game.when(game.ids.find((id) => id.startsWith("battle:")));
}
