// Once I have nothing to do in a slow game, the way to the most pressing one in which I am on turn.
// After a game that took me from the computer, the way back.

import { useStore } from "../../browser/use-store";
import { isRealTime } from "../../net/time-control";
import { Once } from "../../ui/once";
import { go, roomPath } from "../../ui/router";
import { isAgainstPeople, isMyTurn, isPlaying, type Room } from "../games/state";
import { alerts } from "../mine/alerts";
import { byUrgency, isMyMove, mine } from "../mine/mine";
import { words } from "./words";

export function NextGame({ room }: { room: Room }) {
  const waiting = useStore(alerts)
    .map((alert) => alert.room)
    .filter((each) => each.room !== room.room && isMyMove(each))
    .sort(byUrgency);
  const [next] = waiting;
  const interrupted = useStore(mine)?.rooms.find((each) => each.room === alerts.interrupted);
  if (interrupted && room.result && room.seat != null && interrupted.room !== room.room && !room.tournament) {
    return (
      <Once class="button" sudden act={() => go(roomPath(interrupted.room))}>
        {words.backToComputer}
      </Once>
    );
  }
  if (!next || room.seat == null || isRealTime(room.clock) || isMyTurn(room)) return null;
  // The computer answers at once, so the button would only flash.
  if (isPlaying(room) && !isAgainstPeople(room)) return null;
  return (
    <Once class="button primary" sudden act={() => go(roomPath(next.room))}>
      {words.nextGame(waiting.length)}
    </Once>
  );
}
