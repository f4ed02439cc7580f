// An opponent who is on turn and has gone away from a timed game: how long they have, and then the claim.

import type { Game } from "../../boards/base/game";
import type { Presence } from "../../net/protocol";
import { nameAt } from "../../strings/names";
import { useNow } from "../games/clock";
import type { RoomFeed } from "../games/feed";
import { canAbort, isPlaying, type Room } from "../games/state";
import { words } from "./words";

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
  presence: Presence | null;
}

export function Absence({ room, game, feed, presence }: Props) {
  const colours = game.sides(room).map(({ colour }) => colour);
  const [absent] = (isPlaying(room) && !canAbort(room) ? (presence?.claimable ?? []) : []).flatMap(
    (at, seat) =>
      at == null || seat !== room.turn || colours[seat] === colours[room.seat ?? 0] ? [] : { at, seat },
  );
  const now = useNow(absent != null);
  if (!absent) return null;
  const seconds = Math.ceil((absent.at - now) / 1000);
  // Where others are left to play on, a claim only sends the absent player from the table.
  const wins = new Set(colours.filter((_, seat) => !room.gone.includes(seat))).size === 2;
  return (
    <div class="prompt">
      <p role="status">{words.absence.away(nameAt(room, absent.seat))}</p>
      {seconds > 0 ? (
        <p class="muted">{words.absence.countdown(seconds)}</p>
      ) : (
        <button type="button" class="button primary" onClick={() => feed.claim()}>
          {wins ? words.absence.claim : words.absence.playWithout}
        </button>
      )}
    </div>
  );
}
