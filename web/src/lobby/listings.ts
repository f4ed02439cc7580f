// What the lobby lists: the server's public rooms, and my own unfinished ones.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { get } from "../net/http";
import type { LobbyFeed, Summary } from "../net/protocol";
import type { Session } from "../net/session";
import { useStore } from "../store";

/** Of one game, or of all. */
export function useListing(session: Session, game?: string): LobbyFeed | null {
  const [listing, setListing] = useState<LobbyFeed | null>(null);
  useLayoutEffect(() => {
    let shown = true;
    const stopReading = session.listen(
      (frame) => frame.t === "lobby" && (frame.game ?? undefined) === game && setListing(frame),
    );
    const stopResuming = session.onEachConnection(() =>
      session.askWithRetries(() => (shown ? { t: "lobby", game } : null)),
    );
    return () => {
      shown = false;
      stopReading();
      stopResuming();
      session.ask({ t: "unlobby" });
    };
  }, [session, game]);
  return listing;
}

/** Private rooms are in no listing, so each of mine is fetched. For my public ones, `listed` is more recent. */
export function useMyRooms(session: Session, listed: Summary[]): Summary[] {
  const me = useStore(session.me);
  const [rooms, setRooms] = useState<Summary[]>([]);
  const mineListed = listed.filter(({ players }) =>
    players.some((player) => player && player.id === me?.player.id),
  );

  // Only `hello` lists my rooms, so it is sent again as the lobby opens, and when one of them starts or ends.
  useEffect(() => void session.sayHello(), [session, mineListed.length]);
  useEffect(() => {
    let current = true;
    Promise.all((me?.rooms ?? []).map(fetchRoom)).then((found) => current && setRooms(found.flat()));
    return () => {
      current = false;
    };
  }, [me]);

  return rooms
    .filter(({ status }) => status !== "ended")
    .map((room) => mineListed.find((each) => each.room === room.room && each.at > room.at) ?? room);
}

/** After a failure the banner already says that the server is away, and the next `hello` tries again. */
async function fetchRoom(id: string): Promise<Summary[]> {
  const { body } = await get<Summary>(`/api/rooms/${id}`);
  return body ? [body] : [];
}
