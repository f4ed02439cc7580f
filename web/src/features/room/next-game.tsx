// Once I have nothing to do in a slow game, the way to the most pressing one in which I am on turn.

import { useStore } from "../../browser/use-store";
import { isRealTime } from "../../net/time-control";
import { Once } from "../../ui/once";
import { go, roomPath } from "../../ui/router";
import { isMyTurn, type Room } from "../games/state";
import { alerts } from "../mine/alerts";
import { byUrgency, isMyMove } from "../mine/mine";
import { words } from "./words";

export function NextGame({ room }: { room: Room }) {
  const waiting = useStore(alerts)
    .map((alert) => alert.room)
    .filter((each) => each.room !== room.room && isMyMove(each))
    .sort(byUrgency);
  const [next] = waiting;
  if (!next || room.seat == null || isRealTime(room.clock) || isMyTurn(room)) return null;
  return (
    <Once class="button primary" sudden act={() => go(roomPath(next.room))}>
      {words.nextGame(waiting.length)}
    </Once>
  );
}
