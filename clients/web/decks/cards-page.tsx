import type { VNode } from "preact";
import { api } from "../session.ts";
import { catalogueOf } from "../tables/swccg/catalogue.ts";
import { Loaded, useLoad } from "../ui/load.tsx";
import { Page } from "../ui/page.tsx";
import { CardSearch } from "./card-search.tsx";
import { BUILDER_GAME } from "./saved-decks.ts";
import "../tables/swccg/styles.ts";

export function CardsPage(): VNode {
  const cards = useLoad(() => api.listCards(BUILDER_GAME).then(catalogueOf));
  return (
    <Page
      title="Star Wars CCG cards"
      action={
        <a class="button" href="#/decks">
          Build a deck
        </a>
      }
    >
      <Loaded from={cards}>{(loaded) => <CardSearch cards={loaded} />}</Loaded>
    </Page>
  );
}
