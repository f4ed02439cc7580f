// The frame around every page, or the door in its place.

import { addressOf, site } from "../browser/site";
import { useStore } from "../browser/use-store";
import { catalogue } from "../features/games/catalogue";
import { PlayerDialog } from "../features/people/actions";
import { SetupDialog } from "../features/setup/dialog";
import { session } from "../net/session";
import { strings } from "../strings";
import { ErrorPage } from "../ui/errors";
import { onDemand } from "../ui/on-demand";
import { path } from "../ui/router";
import { useTitle } from "../ui/title";
import { Dock } from "./dock";
import { Masthead } from "./masthead";
import { match } from "./match";
import { routes } from "./routes";
import { words } from "./words";

const Door = onDemand(async () => (await import("../features/door/page")).Door);

function Page({ address }: { address: string }) {
  return match(routes, address) ?? <ErrorPage title={strings.page.noPage} why={strings.page.noPageWhy} />;
}

export function App() {
  return useStore(session.admitted) ? <Inside /> : <Outside />;
}

function Outside() {
  const player = useStore(session.me)?.player;
  const status = useStore(session.status);
  useTitle(null);
  return (
    <>
      <div role="status">{status === "offline" && <p class="banner">{strings.page.reconnecting}</p>}</div>
      {player && !player.account ? <Door /> : <main class="loading">{strings.page.loading}</main>}
    </>
  );
}

function Inside() {
  // It has the names of odds, which any page may show.
  useStore(catalogue);
  const address = useStore(path);
  const status = useStore(session.status);
  const me = useStore(session.me);
  const loggedOut = useStore(session.loggedOut);
  return (
    <>
      <Masthead />
      <div role="status">
        {status === "offline" && <p class="banner">{strings.page.reconnecting}</p>}
        {status === "online" && loggedOut && (
          <p class="banner">
            {strings.account.loggedOut}
            <button type="button" onClick={() => session.loggedOut.set(false)}>
              {strings.page.close}
            </button>
          </p>
        )}
      </div>
      {status === "banned" ? (
        <main class="panel card">
          <h1>{strings.account.banned}</h1>
          <p class="muted">{words.bannedWhy}</p>
        </main>
      ) : (
        <Page key={me?.changes ?? 0} address={address} />
      )}
      <footer class="site-footer">
        <span class="muted">Classique {site.version} · </span>
        <a href={addressOf("/notices.txt")}>{words.notices}</a>
      </footer>
      {status !== "banned" && <Dock />}
      <SetupDialog />
      <PlayerDialog />
    </>
  );
}
