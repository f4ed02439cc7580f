// One player beside the board: name, side, presence and clock.

import type { Game } from "../boards/game";
import { Swatch } from "../boards/swatch";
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
  const side = game.sides(room)[seat];
  const gone = room.gone.includes(seat);
  return (
    <div class={room.turn === seat ? "seat on-turn" : "seat"}>
      <Swatch side={side} />
      <div class="who">
        <p class="name">
          <bdi>{nameAt(room, seat)}</bdi>
          {room.seat === seat && <span class="tag">{strings.room.you}</span>}
          {(gone || (away && room.seat !== seat)) && (
            <span class="tag away">{gone ? strings.room.left : strings.room.away}</span>
          )}
        </p>
        <p class="facts">
          <span class="side-name">{side?.name}</span>
          {game.seatFacts?.(room, seat).map((fact) => (
            <span key={fact}>
              <span class="dot">{"\u00a0· "}</span>
              {fact}
            </span>
          ))}
        </p>
      </div>
      {room.clocks && !gone && <Clock room={room} seat={seat} time={time} />}
    </div>
  );
}
