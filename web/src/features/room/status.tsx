// Whose turn it is, or how the game ended, in words.

import type { Game } from "../../boards/base/game";
import { resultWords, verdictWords } from "../../boards/describe";
import { isRealTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import { OnHoliday, TurnLeft, useNow } from "../games/clock";
import { awaitedOthers, hasLeft, isMyTurn, isPlaying, type Room } from "../games/state";
import { words } from "./words";

/** The last action and the events that followed from it, such as a move and then my roll. */
function latest(room: Room, game: Game): string {
  const plays = room.plays.slice(room.plays.slice(0, -1).findLastIndex(({ turn }) => turn != null) + 1);
  return plays
    .map((play) => {
      if (play.kind === "move")
        return `${words.played(nameAt(room, play.seat), game.spoken?.(play.text) ?? play.text)}. `;
      return play.kind === "roll" ? `${words.rolled(play.dice)}. ` : "";
    })
    .join("");
}

function headline(room: Room): string {
  if (room.result) return verdictWords(room, room.result);
  if (room.paused) return strings.game.paused;
  const absent = awaitedOthers(room);
  if (absent.length > 0) return words.waiting.awaited(absent.map((seat) => nameAt(room, seat)));
  if (isMyTurn(room)) return words.yourTurn;
  return room.turn == null ? "" : words.turnOf(nameAt(room, room.turn));
}

export function Status({ room, game }: { room: Room; game: Game }) {
  const abortsAt = room.running || !isRealTime(room.clock) ? null : room.deadline;
  const now = useNow(abortsAt != null);
  return (
    <div class={room.result ? "status result" : isMyTurn(room) ? "status mine" : "status"}>
      <p aria-live="polite" aria-atomic="true">
        <span class="spoken">{latest(room, game)}</span>
        <strong>{headline(room)}</strong>
        {room.result && <span class="reason">{resultWords(room.result)}</span>}
        {room.paused && <span class="reason">{words.pause.why}</span>}
        {isPlaying(room) && awaitedOthers(room).length > 0 && (
          <span class="reason">{room.binding ? words.waiting.luckWaits : words.waiting.awaitedWhy}</span>
        )}
        {!room.result && room.gone.length > 0 && (
          <span class="reason">
            {hasLeft(room) ? words.youLeft : words.haveLeft(room.gone.map((seat) => nameAt(room, seat)))}
          </span>
        )}
      </p>
      {room.holidays?.map((_, seat) => (
        <OnHoliday key={seat} room={room} seat={seat} name={nameAt(room, seat)} />
      ))}
      {!room.clock && <TurnLeft room={room} />}
      {abortsAt != null && (
        <p class="countdown">
          {(room.binding ? words.firstMoveOrLoss : words.firstMove)(
            Math.max(0, Math.ceil((abortsAt - now) / 1000)),
          )}
        </p>
      )}
    </div>
  );
}
