// The foot of every page: the most pressing call, the latest news, and my seek.

import { useState } from "preact/hooks";
import { SeekBar } from "../lobby/seek-bar";
import { IconButton } from "../page/icon";
import { shownRoom } from "../page/route";
import { PushOffer } from "../push/controls";
import { useStore } from "../store";
import { strings } from "../strings";
import { TournamentBars } from "../tournaments/bar";
import { CallCard } from "./call-card";
import { callId, calls } from "./calls";
import { news } from "./news";

export function Dock() {
  const [hidden, setHidden] = useState<string[]>([]);
  const said = useStore(news);
  const first = useStore(calls).find(
    (call) => call.kind !== "turn" && call.room.room !== shownRoom() && !hidden.includes(callId(call)),
  );
  return (
    <aside class="dock" aria-label={strings.inbox.news} aria-live="polite">
      {said && !calls.busy && (
        <div class="news card">
          <p>{said}</p>
          <IconButton icon="cross" label={strings.page.close} onClick={() => news.set(null)} />
        </div>
      )}
      {first && !calls.busy && (
        <CallCard key={callId(first)} call={first} hide={() => setHidden([...hidden, callId(first)])} />
      )}
      {!first && !calls.busy && <PushOffer />}
      <TournamentBars />
      <SeekBar />
    </aside>
  );
}
