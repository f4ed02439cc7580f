// The foot of every page: the most pressing alert, the latest news, and my seek with what it is offered.

import { useState } from "preact/hooks";
import { useStore } from "../browser/use-store";
import { Calls } from "../features/lobby/calls";
import { Meanwhile } from "../features/lobby/meanwhile";
import { AlertCard } from "../features/mine/alert-card";
import { type Alert, alertId, alerts } from "../features/mine/alerts";
import { missed } from "../features/mine/missed";
import { news } from "../features/mine/news";
import { NewsCard } from "../features/mine/news-card";
import { PushOffer } from "../features/push/controls";
import { SeekBar } from "../features/setup/seek-bar";
import { TournamentBars } from "../features/tournaments/bar";
import { strings } from "../strings";
import { IconButton } from "../ui/icon";
import { shownRoom } from "../ui/router";
import { words } from "./words";

/** A card that was hidden shows again when something more happens in its room. */
const occasion = (alert: Alert) => `${alertId(alert)} ${alert.room.at}`;

export function Dock() {
  const [hidden, setHidden] = useState<string[]>([]);
  const said = useStore(news);
  // At a board, news of another room can wait under the bell.
  const latest = useStore(missed).find(() => !shownRoom());
  const first = useStore(alerts).find(
    (alert) => alert.kind !== "turn" && alert.room.room !== shownRoom() && !hidden.includes(occasion(alert)),
  );
  return (
    <aside class="dock" aria-label={words.news} aria-live="polite">
      {said && !alerts.busy && (
        <div class="news card">
          <p>{said}</p>
          <IconButton icon="cross" label={strings.page.close} onClick={() => news.set(null)} />
        </div>
      )}
      {first && !alerts.busy && (
        <AlertCard key={alertId(first)} alert={first} hide={() => setHidden([...hidden, occasion(first)])} />
      )}
      {!first && !alerts.busy && (latest ? <NewsCard key={latest.room} item={latest} /> : <PushOffer />)}
      <Calls />
      <TournamentBars />
      <Meanwhile />
      <SeekBar />
    </aside>
  );
}
