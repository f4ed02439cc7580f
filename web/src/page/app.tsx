// What every page shares, and which page an address leads to.

import { games } from "../boards/registry";
import { catalogue } from "../lobby/catalogue";
import { LobbyPage } from "../lobby/page";
import { SetupDialog } from "../lobby/setup/dialog";
import { Dock } from "../mine/dock";
import { session } from "../net/session";
import { PlayerDialog } from "../people/actions";
import { AccountPage } from "../players/account";
import { RoomPage } from "../room/page";
import { RulesPage } from "../rules/page";
import { addressOf } from "../site";
import { useStore } from "../store";
import { strings } from "../strings";
import { Masthead } from "./masthead";
import { ErrorPage } from "./notice";
import { onDemand } from "./on-demand";
import { partsOf, path } from "./route";
import { useTitle } from "./title";

const words = strings.page;

const LeaderboardPage = onDemand(async () => (await import("../players/leaderboard")).LeaderboardPage);
const ModerationPage = onDemand(async () => (await import("../moderation/page")).ModerationPage);
const PeoplePage = onDemand(async () => (await import("../people/page")).PeoplePage);
const Door = onDemand(async () => (await import("../door/page")).Door);
const Joined = onDemand(async () => (await import("../door/page")).Joined);
const MyGamesPage = onDemand(async () => (await import("../past/pages")).MyGamesPage);
const ProfilePage = onDemand(async () => (await import("../past/pages")).ProfilePage);
const LivePage = onDemand(async () => (await import("../watching/pages")).LivePage);
const TournamentPages = onDemand(async () => (await import("../tournaments/pages")).TournamentPages);
const TvPage = onDemand(async () => (await import("../watching/pages")).TvPage);

function Page({ address }: { address: string }) {
  const [section, subject] = partsOf(address);
  if (!section) return <LobbyPage />;
  if (section === "tournaments" || section === "tournament")
    return <TournamentPages parts={partsOf(address)} />;
  if (section === "moderation") return <ModerationPage tab={subject ?? "reports"} />;
  if (section === "join") return <Joined />;
  if (section === "people") return <PeoplePage />;
  if (section === "games" && !subject) return <MyGamesPage />;
  if (section === "account") return <AccountPage />;
  if (section === "room" && subject) return <RoomPage key={subject} id={subject} />;
  if (section === "player" && subject) return <ProfilePage key={subject} name={subject} />;
  if (!subject || games.has(subject)) {
    const [first = ""] = games.keys();
    if (section === "live") return <LivePage game={subject} />;
    if (section === "tv") return <TvPage key={subject} game={subject} />;
    if (section === "leaderboard") return <LeaderboardPage game={subject ?? first} />;
    if (section === "rules") return <RulesPage name={subject ?? first} />;
  }
  return <ErrorPage title={words.noPage} why={words.noPageWhy} />;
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
      <div role="status">{status === "offline" && <p class="banner">{words.reconnecting}</p>}</div>
      {player && !player.account ? <Door /> : <main class="loading">{words.loading}</main>}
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
        {status === "offline" && <p class="banner">{words.reconnecting}</p>}
        {status === "online" && loggedOut && (
          <p class="banner">
            {strings.account.loggedOut}
            <button type="button" onClick={() => session.loggedOut.set(false)}>
              {words.close}
            </button>
          </p>
        )}
      </div>
      {status === "banned" ? (
        <main class="panel card">
          <h1>{strings.account.banned}</h1>
          <p class="muted">{strings.account.bannedWhy}</p>
        </main>
      ) : (
        <Page key={me?.changes ?? 0} address={address} />
      )}
      <footer class="colophon">
        <a href={addressOf("/notices.txt")}>{words.notices}</a>
      </footer>
      {status !== "banned" && <Dock />}
      <SetupDialog />
      <PlayerDialog />
    </>
  );
}
