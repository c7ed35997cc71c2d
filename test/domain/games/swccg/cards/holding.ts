import { given } from "../given.ts";

/** A position in which an interrupt is in its side's hand. Unless the text says otherwise, that side is about to deploy. */
export function holding(title, text = "") {
  const { side, slug } = given("").card(title);
  const game = given(`turn = ${side} deploy \n ${side} hand = ${title} \n ${text}`);
  return Object.assign(game, {
    /** Plays it, in the mode `a`, `b` or `c` if it has several. */
    play: (mode) => game.when(mode ? `play:${slug}:${mode}` : `play:${slug}`),
    /** Whether it can be played now, in that mode or in any. */
    offers: (mode = "") => game.ids.some((id) => id.startsWith(`play:${slug}${mode && `:${mode}`}`)),
  });
}

/** Starts the only battle that there can be. */
export function battle(title, text, attacker) {
  const game = holding(title, `${text} \n turn = ${attacker} battle`);
  return game.when(game.ids.find((id) => id.startsWith("battle:")));
}

/** How many battle destiny each of its modes that is on offer adds. */
export function addedDraws(title, text, attacker) {
  const { slug } = given("").card(title);
  const scene = () => {
    const game = battle(title, text, attacker);
    // It may have another use as the battle starts.
    return game.decision.kind === "respond" ? game.when("pass") : game;
  };
  return scene()
    .decision.options.filter(
      ({ id, data }) => id.startsWith(`play:${slug}`) && data.does.includes("add-draws"),
    )
    .map(({ id }) => scene().when(id).last("BattleBoosted").boost.by);
}

/** Who has been told to lose how much Force. */
export function owed(game) {
  return game.all("ForceOwed").map(({ seat, count }) => [seat, count]);
}
