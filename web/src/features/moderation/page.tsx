// The moderators' page: its tabs, for those who may see it.

import { useEffect } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { ErrorPage } from "../../ui/errors";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { AuditLog } from "./audit-log";
import { Codes } from "./codes";
import { dashboard } from "./dashboard";
import { Players } from "./players";
import { Reports } from "./reports";
import { words } from "./words";
import "./page.css";

const POLL_MS = 5000;
const TABS = { reports: Reports, players: Players, codes: Codes, record: AuditLog };
type Tab = keyof typeof TABS;

export function ModerationPage({ tab }: { tab: Tab }) {
  const me = useStore(session.me);
  if (!me) return <main class="loading">{strings.page.loading}</main>;
  if (me.moderator) return <Dashboard tab={tab} />;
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

function Dashboard({ tab }: { tab: Tab }) {
  const view = useStore(dashboard);
  useTitle(words.title);
  // Only reports have a notice. Nothing tells of another moderator's measures, or of a code's use.
  useEffect(() => {
    dashboard.refreshSoon();
    const timer = setInterval(() => document.hidden || dashboard.refreshSoon(), POLL_MS);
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
          <Link to="/members">{words.members}</Link>
        </nav>
      </header>
      {view ? <Shown view={view} /> : <p class="loading">{strings.page.loading}</p>}
    </main>
  );
}
