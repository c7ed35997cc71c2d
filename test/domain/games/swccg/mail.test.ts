import { describe, expect, test } from "vitest";
import { planFor } from "../../../../bench/swccg/batch.ts";
import { playout } from "../../../../domain/engine/kit/playout.ts";
import { swccg } from "../../../../domain/games/swccg/game.ts";
import { DARK, LIGHT, given } from "./given.ts";

const ordered = (name, game) =>
  swccg.orders[name].answer(game.decision, swccg.view(game.state, game.decision.seat));

describe("standing orders", () => {
  test("activating", () => {
    const game = given("Tatooine \n Bespin \n light reserve size = 5 \n turn = light activate");
    expect([
      ordered("activate-all", game),
      ordered("activate-keep-destiny", game),
      ordered("draw-all", game),
    ]).toEqual(["activate:all", "activate:2", undefined]);
  });

  test("drawing, but never the last card", () => {
    const draws = (piles) =>
      ["draw-none", "draw-to-eight", "draw-all"].map((name) =>
        ordered(name, given(`${piles} \n turn = light draw`)),
      );
    expect(draws("light hand = Blaster, X-wing, Red 3")).toEqual(["end-turn", "draw:5", "draw:8"]);
    expect(draws("light force = 3 \n light reserve size = 0")).toEqual(["end-turn", "draw:2", "draw:2"]);
  });

  test("losing Force, unless a card could be forfeited or the hand could save the game", () => {
    const drained = (piles) =>
      given(`Tatooine: Cantina = Leia Organa \n ${piles} \n turn = light control`).when(
        "drain:tatooine-cantina",
      );
    const losses = (game) => ["reserve", "used", "force"].map((pile) => ordered(`lose-from-${pile}`, game));
    expect(losses(drained("dark used = Jabba"))).toEqual(["lose:reserve:all", "lose:used", "lose:force:all"]);
    expect(
      ordered("lose-from-used", drained("dark force = 0 \n dark reserve size = 2 \n dark hand = Jabba")),
    ).toBeUndefined();
    expect(
      ordered(
        "lose-from-reserve",
        given("Tatooine: Cantina = Leia Organa, Stormtrooper \n turn = light battle").when(
          "battle:tatooine-cantina",
        ),
      ),
    ).toBeUndefined();
  });

  test("draining and battle destiny", () => {
    expect(ordered("drain-everywhere", given("Bespin = X-wing \n turn = light control"))).toBe(
      "drain:bespin",
    );
    expect(
      ordered(
        "always-draw-destiny",
        given("Tatooine: Cantina = Luke Skywalker, Jabba \n turn = light battle").when(
          "battle:tatooine-cantina",
        ),
      ),
    ).toBe("draw-destiny");
  });

  test("a battle befalls the defender, and a walk nobody", () => {
    const struck = ({ events }) =>
      [LIGHT, DARK].filter((seat) =>
        events
          .flatMap((event) => swccg.reveal(event, seat) ?? [])
          .some((event) => swccg.befalls(event, seat)),
      );
    expect(
      struck(
        given("Tatooine: Cantina = Leia Organa, Jabba \n turn = light battle").when(
          "battle:tatooine-cantina",
        ),
      ),
    ).toEqual([DARK]);
    expect(
      struck(
        given("Tatooine: Cantina = Leia Organa \n Tatooine: Dune Sea \n turn = light move").when(
          "move:leia-organa",
          "to:tatooine-dune-sea",
        ),
      ),
    ).toEqual([]);
  });
});

test("a walk can be taken back, but not a deployment, a draw, or a step that opens a window", () => {
  const isHarmless = (game, id) => {
    game.events = [];
    return game.answer(id).events.every(swccg.showsNothingNew);
  };
  const table = "Tatooine: Cantina = Leia Organa \n Tatooine: Dune Sea \n light hand = Han Solo";
  expect(
    isHarmless(given(`${table} \n turn = light move`).when("move:leia-organa"), "to:tatooine-dune-sea"),
  ).toBe(true);
  expect(isHarmless(given(table).when("deploy:han-solo"), "to:tatooine-dune-sea")).toBe(false);
  expect(isHarmless(given("turn = light draw"), "draw:1")).toBe(false);
  expect(
    isHarmless(
      given("Tatooine: Cantina = R2-X2 + Droid Sensorscope \n turn = dark activate"),
      "activate:all",
    ),
  ).toBe(false);
});

describe("the text view", () => {
  test("draws the row and the sectors", () => {
    const game = given(`
      Tatooine: Nelson Inc. = Joshua Garcia + Anakin's Lightsaber, Stormtrooper
      Tatooine: Cantina
      Tatooine = Death Blossom + Norman Nelson
      Asteroid Field
      Shipyards = Black 2, DS-61-2
      light hand = Rebel Pilot, Rebel Pilot
      dark hand = Jabba`);
    expect(swccg.describeView(swccg.view(game.state, LIGHT), LIGHT)).toMatchInlineSnapshot(`
      "Turn 1 of at most 200: Light's deploy phase.

      Light (you): Life Force 30
          Reserve Deck 20, Force Pile 10, Used Pile 0; generates 9
          Hand 2, Lost Pile 0
      Dark ({seat:1}): Life Force 30
          Reserve Deck 20, Force Pile 10, Used Pile 0; generates 7
          Hand 1, Lost Pile 0

      TATOOINE SITES, in the order of the row
      = Tatooine: Cantina (interior; L2 D2)
      = Tatooine: Nelson Inc. (exterior; L2 D1)
          Contested. Power: Light 4, Dark 1
          Light: Joshua Garcia 3/2/5/2, with Anakin's Lightsaber
          Dark: Stormtrooper 1/1/2/1

      TATOOINE SPACE, from the system outward
      = Tatooine (system, parsec 7; L2 D1)
          Light controls, power 5
          Light: Death Blossom 5/0/6/5, hyperspeed 5
            - pilot Norman Nelson 2/3/6/3
      = Shipyards (sector; L1 D1)
          Dark: Black 2 0/0/3/0, unpiloted
          Dark: DS-61-2 2/2/4/2, under the card
      = Asteroid Field (sector; L1 D1)

      Key: L2 D1 are a location's Light and Dark Force icons. A card's numbers
      are its power/ability/forfeit/defense as they stand.

      YOUR HAND
      * 2x Rebel Pilot (rebel pilot, deploy 2, power 0, ability 2, forfeit 2,
        destiny 3)
          The ship that this card pilots has power +2.

      WHAT THE CARDS ON THE TABLE DO
      * Anakin's Lightsaber - Deploys on one of your Skywalkers of ability 4
          or more. Fires at a character or creature for free: draw 2 destiny.
          It hits if the total is more than the target's defense value. Once a
          turn, when you Force drain here, if this card is present: you may
          add 1 to the drain. This card leaves any card that it hits with
          forfeit 0.
      * Asteroid Field - Light: Once a turn, when your opponent Force drains
          at a related system, if you control this location: you may cancel
          the drain. In each player's control phase, their opponent draws
          destiny against each of their starships here, adding 1 for each
          other asteroid sector of this system. The ship is lost if the total
          is more than its armor and maneuver, or if the card drawn is an
          asteroid sector.
      * Black 2 - Needs a pilot. Lands only at docking bays.
      * Death Blossom - Needs a pilot. This card is immune to attrition
          below 4 while it is piloted by Norman or Josh. Uses any number of
          weapons, each once a battle. Holds any weapon made for its kind of
          card, regardless of deploy restrictions.
      * DS-61-2 - The ship that this card pilots has power +3. Black 2 has
          maneuver +1 while this card pilots it. You can always draw at
          least 1 battle destiny here while this card pilots Black 2.
      * Joshua Garcia - The ship that this card pilots has power +2. Holds any
          weapon made for its kind of card, regardless of deploy restrictions.
          Holds any device made for its kind of card, regardless of deploy
          restrictions.
      * Norman Nelson - The ship that this card pilots has power +2. Death
          Blossom has maneuver +1 while this card pilots it. You can always
          draw at least 1 battle destiny here while this card pilots Death
          Blossom. This card has power +2 while it is at a Nelson Inc. site.
      * Shipyards - Lies between its system and any asteroids. Starships may
          deploy here without a pilot. Characters may deploy under it, where
          they give no presence, and shuttle free to and from starships here.
      * Stormtrooper - This card deploys free to a site with one of your
          Imperials of ability 3 or more.
      * Tatooine - Each side: While you control this location, add 1 to your
          total power in battles at each related planet site for each of your
          starships here.
      * Tatooine: Cantina - Light: Each of your aliens here has power +1.
          Dark: Each of your aliens other than a Tusken Raider here has
          forfeit +1."
    `);
  });

  test("through whole games, lines fit 72 columns and every event can be told", () => {
    for (const seed of [1, 8]) {
      playout(swccg, {
        ...planFor(seed),
        onStep({ after, events }) {
          const viewer = [LIGHT, DARK, "spectator", "open"][after.played.length % 4];
          const view = swccg.describeView(swccg.view(after, viewer), viewer);
          const told = events
            .flatMap((event) => swccg.reveal(event, viewer) ?? [])
            .map((event) => swccg.describeEvent(event, viewer));
          expect(view.split("\n").filter((line) => line.length > 72)).toEqual([]);
          expect(
            view +
              told.join() +
              swccg
                .decisions(after)
                .map(({ prompt }) => prompt)
                .join(),
          ).not.toMatch(/undefined|NaN|null/);
        },
      });
    }
  });

  test("only the open viewer sees the piles, and only the drawer a draw", () => {
    const game = given("light force = 1 \n dark hand = Jabba \n turn = light draw").when("draw:1");
    expect(
      [LIGHT, "spectator", "open"].map((viewer) =>
        JSON.stringify(swccg.view(game.state, viewer)).includes("7_182"),
      ),
    ).toEqual([false, false, true]);
    const told = (viewer) => swccg.describeEvent(swccg.reveal(game.last("CardsDrawn"), viewer), viewer);
    expect([told(LIGHT), told(DARK)]).toEqual(["You drew 1: Rebel Trooper.", "{seat:0} drew 1."]);
  });
});
