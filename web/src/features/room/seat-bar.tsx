// One player beside the board: name, side, presence and clock.

import type { ComponentChildren } from "preact";
import type { Game } from "../../boards/base/game";
import { Swatch } from "../../boards/swatch";
import type { Maybe, RatingChange } from "../../net/protocol";
import { isRealTime } from "../../net/time-control";
import { Clock } from "../games/clock";
import { isPlaying, type Room } from "../games/state";
import { Change, PlayerName } from "../players/name";
import { useBoardSpace } from "./board-space";
import { words } from "./words";

/** The letters that fit beside a rating and a clock on a phone. */
const FITS = 14;

interface Props {
  room: Room;
  /** The room as of the move that the board shows. */
  shown: Room;
  change: Maybe<RatingChange>;
  game: Game;
  seat: number;
  away: boolean;
  /** In the place of the clock. */
  children?: ComponentChildren;
}

/** The board, with the seat that it faces below it and the others above. */
export function Seats(props: {
  room: Room;
  facing: number;
  bar(seat: number): ComponentChildren;
  children: ComponentChildren;
}) {
  const { room, facing, bar, children } = props;
  const across = room.players.map((_, offset) => (facing + offset) % room.players.length).slice(1);
  const board = useBoardSpace();
  return (
    <>
      <div class={across.length > 1 ? "seats far several" : "seats far"}>{across.map(bar)}</div>
      <div ref={board} class="board">
        {children}
      </div>
      <div class="seats near">{bar(facing)}</div>
    </>
  );
}

export function SeatBar({ room, shown, game, seat, away, change, children }: Props) {
  const side = game.sides(room)[seat];
  const player = room.players[seat];
  const gone = room.gone.includes(seat);
  // While the game goes on, whoever looks back still needs the real clocks.
  const timed = room.result ? shown : room;
  // Nobody is expected to stay at the board of a per-move game.
  const missed = away && !room.imported && !room.clock?.per_move && room.seat !== seat && !player?.computer;
  return (
    <div class={timed.turn === seat ? "seat on-turn" : "seat"}>
      <Swatch side={side} />
      <div class="who">
        <p class={(player?.name.length ?? 0) > FITS && !player?.computer ? "name long" : "name"}>
          {/* While my clock may run, a stray tap beside the board must not open a dialog over it. */}
          {player && <PlayerName player={player} linked={!(isPlaying(room) && isRealTime(room.clock))} />}
          <Change change={change} />
          {(gone || missed) && <span class="tag away">{gone ? words.left : words.away}</span>}
        </p>
        <p class="facts">
          <span class="side-name">{side?.name}</span>
          {game.seatFacts?.(shown, seat).map((fact) => (
            <span key={fact}>
              <span class="dot">{"\u00a0· "}</span>
              {fact}
            </span>
          ))}
          {game.Material && <game.Material progress={shown} seat={seat} />}
        </p>
      </div>
      {children ?? (room.clocks && !gone && <Clock room={timed} seat={seat} />)}
    </div>
  );
}
