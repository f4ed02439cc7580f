// Which game the TV shows.

import type { Summary } from "../../net/protocol";

const STILL_MS = 60_000;
/** How long a finished game stays on, so that its result can be read. */
const LINGER_MS = 3000;
/** How long it stays when no other game is on. */
const LAST_RESULT_MS = 10_000;

type Showing = Pick<Summary, "room" | "status" | "at">;

/** The room to turn to, if it is time to. `live` has the best first. */
export function nextOnTv(showing: Showing | null, live: Showing[], now: number): string | undefined {
  const others = live.filter(({ room }) => room !== showing?.room);
  const moving = others.find(({ at }) => now - at < STILL_MS);
  if (!showing || (showing.status === "ended" && now - showing.at >= LINGER_MS))
    return (moving ?? others[0])?.room;
  return now - showing.at >= STILL_MS ? moving?.room : undefined;
}

/** A game that the server no longer lists is not worth showing even alone, once it stands still or is long over. */
export const isAbandoned = ({ room, status, at }: Showing, live: Showing[], now: number) =>
  now - at >= (status === "ended" ? LAST_RESULT_MS : STILL_MS) && !live.some((each) => each.room === room);
