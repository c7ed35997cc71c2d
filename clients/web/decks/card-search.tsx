import { sortBy, uniq } from "es-toolkit";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Side, SIDE_NAMES } from "../../../domain/games/swccg/cards/format.ts";
import { counted } from "../../../domain/match/phrases.ts";
import { CardText, factsOf, figuresOf, kindOf } from "../tables/swccg/card-text.tsx";
import type { Catalogue, ListedCard } from "../tables/swccg/catalogue.ts";
import { Field, Select } from "../ui/fields.tsx";
import { inWords } from "../ui/words.tsx";

const PAGE = 24;
const ANY = "any";

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "");
}

/** A number stays with the word before it, so that "power 4" does not find a card of power 2 and destiny 4. */
function termsOf(query: string): string[] {
  return (
    plain(query)
      .replace(/\s+/g, " ")
      .match(/\S+(?: \d+(?:\.\d+)?(?!\S))?/g) ?? []
  );
}

interface SearchProps {
  readonly cards: Catalogue;
  /** Shows that side's cards only. */
  readonly side?: Side;
  /** Goes at the foot of each card. */
  readonly children?: (card: ListedCard) => ComponentChildren;
}

export function CardSearch({ cards, side: only, children }: SearchProps): VNode {
  const [wanted, setWanted] = useState({ query: "", side: ANY, type: ANY, most: PAGE });
  const want = (change: Partial<typeof wanted>): void => setWanted({ ...wanted, most: PAGE, ...change });
  const index = useMemo(
    () =>
      sortBy([...cards.values()], ["title"]).map((card) => ({
        card,
        title: plain(card.title),
        words: plain([card.title, kindOf(card), figuresOf(card), factsOf(card), card.text].flat().join(" ")),
      })),
    [cards],
  );

  const terms = termsOf(wanted.query);
  const matching = index
    .filter(
      ({ card }) => [ANY, card.side].includes(only ?? wanted.side) && [ANY, card.type].includes(wanted.type),
    )
    .filter(({ words }) => terms.every((term) => words.includes(term)));
  const found = sortBy(matching, [({ title }) => terms.filter((term) => !title.includes(term)).length]);
  const types = uniq(index.map(({ card }) => card.type)).sort();
  return (
    <section class="stack" aria-label="Cards">
      <div class="fields filters" role="search">
        <Field label="Search">
          {(control) => (
            <input
              {...control}
              type="search"
              placeholder="A title, a rule, or “pilot power 2”"
              value={wanted.query}
              onInput={(event) => want({ query: event.currentTarget.value })}
            />
          )}
        </Field>
        <Select
          label="Type"
          choices={[[ANY, "Any"], ...types.map((type) => [type, inWords(type)] as const)]}
          onChoose={(type) => want({ type })}
        />
        {!only && (
          <Select
            label="Side"
            choices={[[ANY, "Either"], ...Object.entries(SIDE_NAMES)]}
            onChoose={(side) => want({ side })}
          />
        )}
      </div>
      <h2 aria-live="polite">{found.length > 0 ? counted(found.length, "card") : "No card fits"}</h2>
      <ul class="card-list">
        {found.slice(0, wanted.most).map(({ card }) => (
          <li key={card.id} class={`panel ${card.side}`}>
            <CardText card={card} />
            {children?.(card)}
          </li>
        ))}
      </ul>
      {found.length > wanted.most && (
        <button type="button" class="button" onClick={() => want({ most: wanted.most * 2 })}>
          Show more cards
        </button>
      )}
    </section>
  );
}
