// One player beside the board: name, side, presence and clock.

import { joinWords } from "../boards/describe";
import type { Game } from "../boards/game";
import type { ServerTime } from "../net/server-time";
import { strings } from "../strings";
import { Clock } from "./clock";
import { nameAt, type Room } from "./state";

interface Props {
  room: Room;
  game: Game;
  seat: number;
  away: boolean;
  time: ServerTime;
}

export function SeatBar({ room, game, seat, away, time }: Props) {
  return (
    <div class={room.turn === seat ? "seat on-turn" : "seat"}>
      <span class={`swatch side-${seat}`} />
      <div class="who">
        <p class="name">
          <bdi>{nameAt(room, seat)}</bdi>
          {room.seat === seat ? (
            <span class="tag">{strings.room.you}</span>
          ) : (
            away && <span class="tag away">{strings.room.away}</span>
          )}
        </p>
        <p class="facts">{joinWords(game.seatNames(room)[seat], ...(game.seatFacts?.(room, seat) ?? []))}</p>
      </div>
      {room.clocks && <Clock room={room} seat={seat} time={time} />}
    </div>
  );
}
