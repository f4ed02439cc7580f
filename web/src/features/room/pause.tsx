// A paused game: whom it waits for, and the way to go on.

import type { Presence } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { isRealTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import { Once } from "../../ui/once";
import type { RoomFeed } from "../games/feed";
import { isPlaying, type Room } from "../games/state";
import { words } from "./words";

interface Props {
  room: Room;
  feed: RoomFeed;
  presence: Presence | null;
}

export function Pause({ room, feed, presence }: Props) {
  if (!room.paused || !isPlaying(room) || !presence) return null;
  const missing = presence.online.flatMap((online, seat) =>
    online || seat === room.seat || room.gone.includes(seat) ? [] : nameAt(room, seat),
  );
  const resumable = room.resumable ?? 0;
  // An offer that I could accept has its own button.
  if (room.offers.some(({ seat, what }) => what === "resume" && seat !== room.seat)) return null;
  if (missing.length === 0 || serverTime.now() >= resumable) {
    return (
      <Once key="resume" class="button primary" sudden act={() => feed.resume()}>
        {words.pause.resume}
      </Once>
    );
  }
  if (isRealTime(room.clock)) {
    return (
      <div class="prompt">
        <p role="status">{words.pause.missing(missing)}</p>
        <p class="muted">{words.pause.alone(strings.page.date(resumable))}</p>
        <Once class="button primary" sudden act={() => feed.negotiate("offer", "resume")}>
          {words.pause.call}
        </Once>
      </div>
    );
  }
  if (room.offers.some(({ what }) => what === "resume")) return null;
  return (
    <Once key="ask" class="button primary" sudden act={() => feed.negotiate("offer", "resume")}>
      {words.pause.askToResume}
    </Once>
  );
}
