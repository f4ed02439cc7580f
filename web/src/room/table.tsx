// A game in play or over: the board, the players on either side of it, and the score sheet.

import { useState } from "preact/hooks";
import { joinWords, tableWords } from "../boards/describe";
import type { Game } from "../boards/game";
import { LuckCheck } from "../luck/check";
import type { ServerTime } from "../net/server-time";
import { Problem } from "../page/notice";
import { useTitle } from "../page/route";
import { strings } from "../strings";
import { Controls, MoveField } from "./controls";
import { type Followed, legalNow, type RoomFeed } from "./feed";
import { MoveList } from "./move-list";
import { SeatBar } from "./seat-bar";
import { isMyTurn, isPlaying, nameAt, type Room } from "./state";
import { Status } from "./status";

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
  followed: Followed;
  time: ServerTime;
}

export function GameTable({ room, game, feed, followed, time }: Props) {
  const { presence, pending, problem } = followed;
  const [turns, setTurns] = useState(0);
  const seats = room.players.length;
  const facing = ((room.seat ?? 0) + turns) % seats;
  const across = room.players.map((_, offset) => (facing + offset) % seats).slice(1);
  const names = room.players.map((_, seat) => nameAt(room, seat));
  useTitle(isMyTurn(room) ? strings.room.yourTurn : strings.lobby.versus(names));

  const bar = (seat: number) => (
    <SeatBar key={seat} {...{ room, game, seat, time }} away={presence?.online[seat] === false} />
  );
  return (
    <main class="table">
      <div class={seats > 2 ? "seats far several" : "seats far"}>{across.map(bar)}</div>
      <div class="board">
        <game.Board
          {...room}
          facing={facing}
          legal={legalNow(followed)}
          pending={pending?.action ?? null}
          act={(action) => feed.act(action)}
        />
      </div>
      <div class="seats near">{bar(facing)}</div>
      <div class="sheet card">
        <header>
          <h1>
            {joinWords(
              tableWords(game, room),
              presence?.spectators ? strings.room.spectators(presence.spectators) : null,
            )}
          </h1>
          <a href={`/api/rooms/${room.room}/export`} download>
            {strings.room.download}
          </a>
        </header>
        <MoveList room={room} game={game} />
        <Status room={room} time={time} />
        <div class="actions">
          <Problem message={problem} />
          {isPlaying(room) && (
            <MoveField example={game.moveExample(room)} ready={isMyTurn(room) && !pending} feed={feed} />
          )}
          {room.secret && <LuckCheck room={room} game={game} />}
          <Controls room={room} feed={feed} flip={game.sameFromAllSides ? null : () => setTurns(turns + 1)} />
        </div>
      </div>
    </main>
  );
}
