// Which game the TV shows.

import type { Summary } from "../../net/protocol";

const STILL_MS = 60_000;
/** How long a finished game stays on, so that its result can be read. */
const LINGER_MS = 3000;

type Showing = Pick<Summary, "room" | "status" | "at">;

/** The room to turn to, if it is time to. `live` has the best first. */
export function nextOnTv(showing: Showing | null, live: Showing[], now: number): string | undefined {
  const others = live.filter(({ room }) => room !== showing?.room);
  const moving = others.find(({ at }) => now - at < STILL_MS);
  if (!showing || (showing.status === "ended" && now - showing.at >= LINGER_MS))
    return (moving ?? others[0])?.room;
  return now - showing.at >= STILL_MS ? moving?.room : undefined;
}

/** The server has stopped listing a game that stands still, so it is not worth showing even alone. */
export const isAbandoned = ({ room, status, at }: Showing, live: Showing[], now: number) =>
  status === "playing" && now - at >= STILL_MS && !live.some((each) => each.room === room);
