// What the lobby lists: the server's public rooms, and my own unfinished ones.

import { useEffect, useState } from "preact/hooks";
import type { Listing, Summary } from "../net/protocol";
import type { Session } from "../net/session";
import { useStore } from "../store";

export function useListing(session: Session): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useEffect(() => {
    let shown = true;
    const stopReading = session.listen((frame) => frame.t === "lobby" && setListing(frame));
    const stopResuming = session.onEachConnection(() =>
      session.persist(() => (shown ? { t: "lobby" } : null)),
    );
    return () => {
      shown = false;
      stopReading();
      stopResuming();
      session.ask({ t: "unlobby" });
    };
  }, [session]);
  return listing;
}

/** Private rooms are in no listing, so each of mine is fetched. `listed` holds fresher news of the rest. */
export function useMyRooms(session: Session, listed: Summary[]): Summary[] {
  const me = useStore(session.me);
  const [rooms, setRooms] = useState<Summary[]>([]);
  const mineListed = listed.filter(({ players }) =>
    players.some((player) => player && player.id === me?.player.id),
  );

  // Only `hello` names my rooms, so it is said again on arrival, and when one of them comes or goes.
  useEffect(() => void session.introduce(), [session, mineListed.length]);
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

async function fetchRoom(id: string): Promise<Summary[]> {
  try {
    const response = await fetch(`/api/rooms/${id}`);
    return response.ok ? [await response.json()] : [];
  } catch {
    // The banner already says that the server is away, and the next `hello` tries again.
    return [];
  }
}
