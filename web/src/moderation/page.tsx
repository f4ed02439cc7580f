// The moderators' page: its tabs, for those who may see it.

import { useEffect } from "preact/hooks";
import { session } from "../net/session";
import { ErrorPage } from "../page/notice";
import { Link } from "../page/route";
import { useTitle } from "../page/title";
import { useStore } from "../store";
import { strings } from "../strings";
import { Codes } from "./codes";
import { desk } from "./desk";
import { Players } from "./players";
import { DeskRecord } from "./record";
import { Reports } from "./reports";
import { words } from "./words";
import "./page.css";

const POLL_MS = 5000;
const TABS = { reports: Reports, players: Players, codes: Codes, record: DeskRecord };
type Tab = keyof typeof TABS;

export function ModerationPage({ tab }: { tab: string }) {
  const me = useStore(session.me);
  if (!Object.hasOwn(TABS, tab))
    return <ErrorPage title={strings.page.noPage} why={strings.page.noPageWhy} />;
  if (!me) return <main class="loading">{strings.page.loading}</main>;
  if (me.moderator) return <Desk tab={tab as Tab} />;
  return (
    <ErrorPage title={words.title} why={words.notModerator}>
      {!me.player.account && (
        <Link to="/account" class="button">
          {strings.account.login}
        </Link>
      )}
    </ErrorPage>
  );
}

function Desk({ tab }: { tab: Tab }) {
  const view = useStore(desk);
  useTitle(words.title);
  // Only reports have a notice. Nothing tells of another moderator's measures, or of a code's use.
  useEffect(() => {
    desk.refreshSoon();
    const timer = setInterval(() => document.hidden || desk.refreshSoon(), POLL_MS);
    return () => clearInterval(timer);
  }, [tab]);
  const Shown = TABS[tab];
  return (
    <main class="page narrow moderation">
      <header>
        <h1>{words.title}</h1>
        <nav class="tabs" aria-label={words.title}>
          {(Object.keys(TABS) as Tab[]).map((each) => (
            <Link
              key={each}
              to={each === "reports" ? "/moderation" : `/moderation/${each}`}
              current={each === tab}
            >
              {words.tabs[each]}
            </Link>
          ))}
        </nav>
      </header>
      {view ? <Shown view={view} /> : <p class="loading">{strings.page.loading}</p>}
    </main>
  );
}
