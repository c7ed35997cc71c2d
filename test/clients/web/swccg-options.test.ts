import { expect, test } from "vitest";
import { cardsOnOffer, handlesOf } from "../../../clients/web/tables/swccg/options.ts";
import { draftDeck } from "../../../domain/games/swccg/decks/read-deck.ts";
import { library, swccg } from "../../../domain/games/swccg/game.ts";
import { given, LIGHT } from "../../domain/games/swccg/given.ts";

function sceneOf({ game, state, decision }) {
  return { view: game.view(state, LIGHT), seat: LIGHT, decision };
}

function lit(game, id) {
  return handlesOf(
    game.decision.options.find((option) => option.id === id),
    sceneOf(game),
  );
}

test("docking lights the partner", () => {
  const game = given(`Bespin = Corellian Corvette + Han Solo, Red 3 \n turn = light move`);
  expect(lit(game.when("move:corellian-corvette"), "dock:red-3")).toEqual(["ref:red-3"]);
});

test("a found card is offered apart from its copy in the hand", () => {
  const game = given(`
    Tatooine: Cantina = Jabba
    light lost = Rebel Trooper
    light hand = Rebel Reinforcements, Rebel Trooper
    light reserve = 3
  `);
  const { id } = game.card("Rebel Trooper");
  expect(lit(game, "deploy:rebel-trooper")).toEqual([`card:${id}`]);
  game.when("play:rebel-reinforcements");
  expect(cardsOnOffer(sceneOf(game))).toEqual([id]);
  expect(lit(game, "retrieve:rebel-trooper")).toEqual([`offer:${id}`]);
});

test.each(swccg.decks.builtIn)("the deck builder opens $name as the server reads it", ({ name }) => {
  const read = swccg.decks.read(name, swccg.options.parse({}), []);
  expect(draftDeck(name, library)).toEqual({ ...read.value, problems: [] });
});

test("an attack lights the creature", () => {
  const game = given("turn = light battle \n Death Star: Trash Compactor = Dianoga, Han Solo");
  expect(lit(game, "attack:dianoga")).toEqual(["ref:dianoga"]);
});

test("a bluff lights its card in the hand, and not the site", () => {
  const game = given("turn = dark deploy \n Tatooine: Bluffs \n dark hand = Greedo");
  expect(lit(game, "bluff:greedo")).toEqual([`card:${game.card("Greedo").id}`]);
});
