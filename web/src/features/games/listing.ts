// What the lobby lists: seeks, public rooms and people.

import { useLayoutEffect, useState } from "preact/hooks";
import { Store } from "../../browser/store";
import type { LobbyFeed, Person } from "../../net/protocol";
import { session } from "../../net/session";

/** Who was online when a page last listed them. */
export const lastOnline = new Store<Person[]>([]);

/** A connection has one feed, which the page and the dock share. It is of one game if any reader names one. */
const readers = new Set<{ game: string | undefined }>();

const followedGame = () => [...readers].find(({ game }) => game)?.game;

const subscribe = () =>
  session.askWithRetries(() => (readers.size > 0 ? { t: "lobby", game: followedGame() } : { t: "unlobby" }));

/** Of one game, or else of whatever the connection follows. */
export function useListing(game?: string): LobbyFeed | null {
  const [listing, setListing] = useState<LobbyFeed | null>(null);
  useLayoutEffect(() => {
    const reader = { game };
    readers.add(reader);
    const stopReading = session.listen((frame) => {
      if (frame.t !== "lobby" || (frame.game ?? undefined) !== followedGame()) return;
      setListing(frame);
      lastOnline.set(frame.people);
    });
    const stopResuming = session.onEachConnection(subscribe);
    // Without a connection there is no knowing who still waits.
    const stopForgetting = session.status.subscribe(
      (status) => status !== "online" && setListing((last) => last && { ...last, seeks: [], tables: [] }),
    );
    return () => {
      readers.delete(reader);
      stopReading();
      stopResuming();
      stopForgetting();
      subscribe();
    };
  }, [game]);
  return listing;
}
