// Once I have nothing to do in a slow game, the way to the most pressing one in which I am on turn.

import { calls } from "../mine/calls";
import { byUrgency, isMyMove } from "../mine/mine";
import { isRealTime } from "../net/controls";
import { Once } from "../page/once";
import { go, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { isMyTurn, type Room } from "./state";

export function NextGame({ room }: { room: Room }) {
  const waiting = useStore(calls)
    .map((call) => call.room)
    .filter((each) => each.room !== room.room && isMyMove(each))
    .sort(byUrgency);
  const [next] = waiting;
  if (!next || room.seat == null || isRealTime(room.clock) || isMyTurn(room)) return null;
  return (
    <Once class="button primary" sudden act={() => go(roomPath(next.room))}>
      {strings.perMove.next(waiting.length)}
    </Once>
  );
}
