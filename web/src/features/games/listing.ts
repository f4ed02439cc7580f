// What the lobby lists: seeks, public rooms and people.

import { useLayoutEffect, useState } from "preact/hooks";
import { Store } from "../../browser/store";
import type { LobbyFeed, Person } from "../../net/protocol";
import { session } from "../../net/session";

/** Who was online when a page last listed them. */
export const lastOnline = new Store<Person[]>([]);

/** Of one game, or of all. */
export function useListing(game?: string): LobbyFeed | null {
  const [listing, setListing] = useState<LobbyFeed | null>(null);
  useLayoutEffect(() => {
    let shown = true;
    const stopReading = session.listen((frame) => {
      if (frame.t !== "lobby" || (frame.game ?? undefined) !== game) return;
      setListing(frame);
      lastOnline.set(frame.people);
    });
    const stopResuming = session.onEachConnection(() =>
      session.askWithRetries(() => (shown ? { t: "lobby", game } : null)),
    );
    // Without a connection there is no knowing who still waits.
    const stopForgetting = session.status.subscribe(
      (status) => status !== "online" && setListing((last) => last && { ...last, seeks: [], tables: [] }),
    );
    return () => {
      shown = false;
      stopReading();
      stopResuming();
      stopForgetting();
      session.ask({ t: "unlobby" });
    };
  }, [game]);
  return listing;
}
