import { groupBy, sortBy, sumBy, uniq } from "es-toolkit";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Side, SIDE_NAMES } from "../../../domain/games/swccg/cards/format.ts";
import { DECK_SIZE } from "../../../domain/games/swccg/decks/deck.ts";
import { draftDeck } from "../../../domain/games/swccg/decks/read-deck.ts";
import { library } from "../../../domain/games/swccg/game.ts";
import { useGames } from "../games.ts";
import { TextOrFile } from "../pages/deck-picker.tsx";
import { api } from "../session.ts";
import { recall, remember } from "../storage.ts";
import { CardName } from "../tables/swccg/card-names.tsx";
import { type Catalogue, catalogueOf, type ListedCard } from "../tables/swccg/catalogue.ts";
import { Form, Notice } from "../ui/actions.tsx";
import { Counter } from "../ui/counter.tsx";
import { download } from "../ui/download.ts";
import { Field, Fold, Section } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { inWords } from "../ui/words.tsx";
import { CardSearch } from "./card-search.tsx";
import { BUILDER_GAME, forgetDeck, saveDeck, savedDecks } from "./saved-decks.ts";
import "../tables/swccg/styles.ts";

interface Draft {
  readonly name: string;
  readonly side: Side;
  /** An id for each copy. */
  readonly cards: readonly string[];
  /** What was wrong with the list that it started from. */
  readonly skipped?: readonly string[];
}

const UNNAMED = "My deck";

export function BuilderPage(): VNode {
  const cards = useLoad(() => api.listCards(BUILDER_GAME).then(catalogueOf));
  // The deck in the making outlives a reload, and a visit to another page.
  const [draft, setDraft] = useState(() => recall("deck-draft") as Draft | undefined);
  function change(next: Draft | undefined): void {
    remember("deck-draft", next);
    setDraft(next);
  }
  return (
    <Page title="Deck builder">
      <Loaded from={cards}>
        {(loaded) =>
          draft ? <Builder draft={draft} cards={loaded} change={change} /> : <Start begin={change} />
        }
      </Loaded>
    </Page>
  );
}

function Start({ begin }: { begin: (draft: Draft) => void }): VNode {
  const starters = useGames().value?.find(({ id }) => id === BUILDER_GAME)?.decks ?? [];
  const [saved, setSaved] = useState(savedDecks);
  function open(name: string, list: string): void {
    const { side, cards, problems } = draftDeck(list, library);
    begin({ name, side, cards, skipped: problems });
  }
  function forget(name: string): void {
    if (confirm(`Delete “${name}”?`)) forgetDeck(name);
    setSaved(savedDecks());
  }
  return (
    <>
      {saved.length > 0 && (
        <Section title="Your saved decks">
          {saved.map(({ name, list }) => (
            <div key={name} class="row spread">
              <button type="button" class="button" onClick={() => open(name, list)}>
                {name}
              </button>
              <button type="button" class="button quiet" onClick={() => forget(name)}>
                Delete<span class="unseen"> {name}</span>
              </button>
            </div>
          ))}
        </Section>
      )}
      <Section title="Start from a built-in deck">
        {starters.map(({ name, description }) => (
          <div key={name}>
            <button
              type="button"
              class="button"
              onClick={() => open(`My ${inWords(name).toLowerCase()}`, name)}
            >
              {inWords(name)}
            </button>
            <span class="hint">{description}</span>
          </div>
        ))}
      </Section>
      <Section title="Start from a list">
        <Form
          submit="Open the list"
          onSubmit={(entries) => Promise.resolve(open(UNNAMED, entries.all("list").join()))}
        >
          <TextOrFile
            label="Deck list"
            name="list"
            hint="A card a line, such as “2 X-wing”, or a GEMP or Holotable file."
            required
          />
        </Form>
      </Section>
      <Section title="Start from nothing">
        <div class="row">
          {(["light", "dark"] as const).map((side) => (
            <button
              key={side}
              type="button"
              class="button"
              onClick={() => begin({ name: UNNAMED, side, cards: [] })}
            >
              An empty {SIDE_NAMES[side]} deck
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}

interface BuilderProps {
  readonly draft: Draft;
  readonly cards: Catalogue;
  readonly change: (draft: Draft | undefined) => void;
}

function Builder({ draft, cards, change }: BuilderProps): VNode {
  const { side, skipped = [] } = draft;
  const name = draft.name.trim() || UNNAMED;
  const copiesOf = ({ id }: ListedCard): number => draft.cards.filter((other) => other === id).length;
  const held = sortBy(
    uniq(draft.cards).flatMap((id) => cards.get(id) ?? []),
    ["type", "title"],
  );
  const list = held.map((card) => `${copiesOf(card)} ${card.title}\n`).join("");
  const problems = useMemo(
    () => (list ? draftDeck(list, library).problems : ["It has no cards yet."]),
    [list],
  );
  const [saved, setSaved] = useState(savedDecks);
  const namesake = saved.find((deck) => deck.name === name);
  const isSaved = namesake?.list === list;

  function counter(card: ListedCard): VNode {
    const others = draft.cards.filter((id) => id !== card.id);
    const set = (count: number): void =>
      change({ ...draft, cards: [...others, ...Array<string>(count).fill(card.id)] });
    return (
      <Counter of={card.title} count={copiesOf(card)} canAdd={copiesOf(card) < DECK_SIZE} onChange={set} />
    );
  }
  function save(): void {
    saveDeck({ name, side, list });
    setSaved(savedDecks());
    change({ ...draft, skipped: undefined });
  }
  function close(): void {
    if (isSaved || !list || confirm("Close this deck without saving it?")) change(undefined);
  }

  return (
    <>
      <p class={`notice verdict ${problems.length > 0 ? "warning" : ""}`} role="status">
        <strong>
          {SIDE_NAMES[side]}, {draft.cards.length} of {DECK_SIZE}.
        </strong>{" "}
        {problems.join(" ") || "It can be played."}
      </p>
      <div class="builder">
        <div class="stack">
          {skipped.length > 0 && (
            <Notice isProblem>{["In the list that you opened:", ...skipped].join("\n")}</Notice>
          )}
          <div class="panel stack">
            <Field
              label="Name"
              hint="A saved deck stays in this browser, and is offered when you take a seat."
            >
              {(control) => (
                <input
                  {...control}
                  maxLength={60}
                  value={draft.name}
                  onInput={(event) => change({ ...draft, name: event.currentTarget.value })}
                />
              )}
            </Field>
            <div class="row">
              <button
                type="button"
                class="button primary"
                aria-disabled={isSaved || !list}
                onClick={() => list && save()}
              >
                {isSaved ? "Saved" : namesake ? "Save over it" : "Save"}
              </button>
              <button type="button" class="button" onClick={() => download(`${name}.txt`, list)}>
                Download
              </button>
              <button type="button" class="button quiet" onClick={close}>
                Other decks
              </button>
            </div>
          </div>
          <Fold title="In the deck" needsAttention={matchMedia("(width >= 58rem)").matches}>
            {Object.entries(groupBy(held, ({ type }) => type)).map(([type, group]) => (
              <div key={type}>
                <strong class="small">
                  {inWords(type)}s ({sumBy(group, copiesOf)})
                </strong>
                <ul class="tally">
                  {group.map((card) => (
                    <li key={card.id}>
                      <CardName card={card} />
                      {counter(card)}
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </Fold>
        </div>
        <CardSearch cards={cards} side={side}>
          {counter}
        </CardSearch>
      </div>
    </>
  );
}
