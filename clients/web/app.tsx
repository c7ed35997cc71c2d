import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import type { Login } from "../../contract/routes/accounts.ts";
// Lazy parts share these small files, which would otherwise each cost a request on the way to a match.
import "../../domain/engine/decision.ts";
import "../../domain/engine/outcome.ts";
import "../../domain/match/limits.ts";
import "./match/notation.tsx";
import "./match/terms.tsx";
import "./tables/piece.tsx";
import "./tables/sentence.tsx";
import "./tables/tables.ts";
import { tiePushToToken } from "./account/push.ts";
import { MatchPage } from "./match/match-page.tsx";
import { useUnsentMoves } from "./match/unsent-moves.ts";
import { InboxPage } from "./pages/inbox.tsx";
import { SignInPage, WelcomePage } from "./pages/welcome.tsx";
import { usePath } from "./route.ts";
import { useSession } from "./session.ts";
import { Notice } from "./ui/actions.tsx";
import { explain } from "./ui/explain.ts";
import { lazy } from "./ui/load.tsx";
import { Page } from "./ui/page.tsx";

const SECTIONS = { "/": "Matches", "/lobby": "Lobby", "/ratings": "Ratings", "/account": "Account" };

const AccountPage = lazy(async () => (await import("./account/account-page.tsx")).AccountPage);
const ArchivePage = lazy(async () => (await import("./archive/archive-page.tsx")).ArchivePage);
const BuilderPage = lazy(async () => (await import("./decks/builder-page.tsx")).BuilderPage);
const CardsPage = lazy(async () => (await import("./decks/cards-page.tsx")).CardsPage);
const ConfirmPage = lazy(async () => (await import("./pages/links.tsx")).ConfirmPage);
const JoinPage = lazy(async () => (await import("./pages/join.tsx")).JoinPage);
const LobbyPage = lazy(async () => (await import("./pages/lobby.tsx")).LobbyPage);
const NewMatchPage = lazy(async () => (await import("./pages/new-match.tsx")).NewMatchPage);
const PlayerPage = lazy(async () => (await import("./archive/player-page.tsx")).PlayerPage);
const RatingsPage = lazy(async () => (await import("./pages/ratings.tsx")).RatingsPage);
const RecoverPage = lazy(async () => (await import("./pages/links.tsx")).RecoverPage);
const ReplayPage = lazy(async () => (await import("./replay/replay-page.tsx")).ReplayPage);
const SuspendedPage = lazy(async () => (await import("./account/leaving.tsx")).SuspendedPage);
const Tournaments = lazy(async () => (await import("./tournaments/tournaments.tsx")).Tournaments);

function pageAt(path: string, login: Login | undefined, isSuspended: boolean): VNode {
  const [, section, id, more] = path.split("/");
  if (section === "recover" && id) return <RecoverPage code={id} login={login} />;
  if (section === "confirm" && id) return <ConfirmPage code={id} login={login} />;
  if (section === "sign-in") return <SignInPage address={id && decodeURIComponent(id)} login={login} />;
  if (section === "cards") return <CardsPage />;
  if (section === "decks") return <BuilderPage />;
  // The address stays as it is, so signing in leads on to whatever the link was for.
  if (!login) return <WelcomePage section={section} />;
  if (isSuspended) return <SuspendedPage login={login} />;

  if (section === "matches" && id && more === "replay") return <ReplayPage id={id} />;
  if (section === "matches" && id) return <MatchPage id={id} player={login.id} />;
  if (section === "join" && id) return <JoinPage id={id} invite={more} />;
  if (!section || section === "matches") return <InboxPage />;
  if (section === "tournaments") return <Tournaments id={id} invite={more} player={login.id} />;
  if (section === "lobby") return <LobbyPage />;
  if (section === "ratings") return <RatingsPage player={login.id} />;
  if (section === "archive") return <ArchivePage />;
  if (section === "players" && id) return <PlayerPage id={id} reader={login.id} />;
  if (section === "new") return <NewMatchPage />;
  if (section === "account") return <AccountPage login={login} />;
  return (
    <Page title="No such page" narrow>
      <p>
        The link may have been cut short. <a href="#/">Go to your matches</a>.
      </p>
    </Page>
  );
}

/** Drawn anew for each page, and so looks for unsent moves whenever one is left. */
function Guarded({ path, children }: { path: string; children: VNode }): VNode {
  useUnsentMoves(/^\/matches\/(\w+)$/.exec(path)?.[1]);
  const [error] = useErrorBoundary((cause) => console.error(cause)) as [unknown, unknown];
  if (error === undefined) return children;
  return <Notice isProblem>This page could not be drawn ({explain(error)}). Reloading may help.</Notice>;
}

export function App(): VNode {
  const path = usePath();
  const { login, isSuspended } = useSession();
  const main = useRef<HTMLElement>(null);
  const visit = JSON.stringify([login?.token, isSuspended, path]);
  const shown = useRef(visit);
  useEffect(() => {
    if (shown.current === visit) return;
    shown.current = visit;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [visit]);
  useEffect(() => {
    // If it fails, the next visit tries again.
    if (login) tiePushToToken().catch(() => undefined);
  }, [login?.token]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="32" height="32" />
          <span>Turnpost</span>
        </a>
        {login && (
          <nav aria-label="Sections">
            {Object.entries(SECTIONS).map(([target, name]) => (
              <a key={target} href={`#${target}`} aria-current={target === path ? "page" : undefined}>
                {name}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        <Guarded key={visit} path={path}>
          {pageAt(path, login, isSuspended)}
        </Guarded>
      </main>
      <footer>
        <a href="#/tournaments">Tournaments</a> · <a href="#/archive">Archive</a> ·{" "}
        <a href="#/cards">Star Wars CCG cards</a> · <a href="#/decks">Deck builder</a> ·{" "}
        <a href="docs">API reference</a>
      </footer>
    </>
  );
}
