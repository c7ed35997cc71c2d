import type { VNode } from "preact";
import { Page } from "../ui/page.tsx";
import { EndedMatches } from "./ended-matches.tsx";

export function ArchivePage(): VNode {
  return (
    <Page title="Archive">
      <p class="muted">
        Every public match that has ended. A replay hides nothing, and checks that the match was fair.
      </p>
      <EndedMatches />
    </Page>
  );
}
