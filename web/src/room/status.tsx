// Whose turn it is, or how the game ended, in words.

import type { Result } from "../net/protocol";
import type { ServerTime } from "../net/server-time";
import { strings } from "../strings";
import { useNow } from "./clock";
import { hasLeft, isMyTurn, nameAt, type Room } from "./state";

function verdict(room: Room, { winners, reason }: Result): string {
  if (reason === "aborted") return strings.result.aborted;
  if (winners.length === 0) return strings.result.draw;
  if (room.seat != null && winners.includes(room.seat)) return strings.result.youWon;
  return strings.result.won(winners.map((seat) => nameAt(room, seat)));
}

function cause({ winners, reason }: Result): string | undefined {
  return (winners.length === 0 && strings.result.drawnBy[reason]) || strings.result.reasons[reason];
}

function headline(room: Room): string {
  if (room.result) return verdict(room, room.result);
  if (isMyTurn(room)) return strings.room.yourTurn;
  return room.turn == null ? "" : strings.room.turnOf(nameAt(room, room.turn));
}

export function Status({ room, time }: { room: Room; time: ServerTime }) {
  const abortsAt = room.running ? null : room.deadline;
  const now = useNow(time, abortsAt != null);
  const last = room.plays.findLast((play) => play.kind === "move");
  return (
    <div class={room.result ? "status result" : isMyTurn(room) ? "status mine" : "status"}>
      <p aria-live="polite" aria-atomic="true">
        {last && <span class="spoken">{strings.room.played(nameAt(room, last.seat), last.text)}. </span>}
        <strong>{headline(room)}</strong>
        {room.result && <span class="reason">{cause(room.result)}</span>}
        {!room.result && room.gone.length > 0 && (
          <span class="reason">
            {hasLeft(room)
              ? strings.room.youLeft
              : strings.room.haveLeft(room.gone.map((seat) => nameAt(room, seat)))}
          </span>
        )}
      </p>
      {abortsAt != null && (
        <p class="countdown">{strings.room.firstMove(Math.max(0, Math.ceil((abortsAt - now) / 1000)))}</p>
      )}
    </div>
  );
}
