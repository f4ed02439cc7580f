// The foot of every page: the most pressing alert, the latest news, and my seek.

import { useState } from "preact/hooks";
import { useStore } from "../browser/use-store";
import { AlertCard } from "../features/mine/alert-card";
import { alertId, alerts } from "../features/mine/alerts";
import { news } from "../features/mine/news";
import { PushOffer } from "../features/push/controls";
import { SeekBar } from "../features/setup/seek-bar";
import { TournamentBars } from "../features/tournaments/bar";
import { strings } from "../strings";
import { IconButton } from "../ui/icon";
import { shownRoom } from "../ui/router";
import { words } from "./words";

export function Dock() {
  const [hidden, setHidden] = useState<string[]>([]);
  const said = useStore(news);
  const first = useStore(alerts).find(
    (alert) => alert.kind !== "turn" && alert.room.room !== shownRoom() && !hidden.includes(alertId(alert)),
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
        <AlertCard key={alertId(first)} alert={first} hide={() => setHidden([...hidden, alertId(first)])} />
      )}
      {!first && !alerts.busy && <PushOffer />}
      <TournamentBars />
      <SeekBar />
    </aside>
  );
}
