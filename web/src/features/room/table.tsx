// A game in play or over: the board, the players on either side of it, the score sheet and the chat.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { isRealTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { useTitle } from "../../ui/title";
import { type FeedState, legalNow, NOTHING, type RoomFeed } from "../games/feed";
import { isMyTurn, isPlaying, type Room } from "../games/state";
import { ScoreAtTable } from "../history/head-to-head";
import { LuckCheck } from "../luck/check";
import { useStoredCommitment } from "../luck/commitments";
import { TournamentStrip } from "../tournaments/strip";
import { About } from "./about";
import { Absence } from "./absence";
import { Autoplay } from "./autoplay";
import { Chat } from "./chat";
import { Controls, MoveField } from "./controls";
import { useHint } from "./hint";
import { MoveList } from "./move-list";
import { NextGame } from "./next-game";
import { Offers } from "./offers";
import { Pause } from "./pause";
import { useReplay } from "./replay";
import { ReplayBar } from "./replay-bar";
import { SeatBar, Seats } from "./seat-bar";
import { useGameSounds } from "./sounds";
import { Status } from "./status";
import { words } from "./words";

export interface TableProps {
  room: Room;
  game: Game;
  feed: RoomFeed;
  followed: FeedState;
  children: ComponentChildren;
}

export function GameTable({ room, game, feed, followed, children }: TableProps) {
  const { presence, pending, problem, ratings, chat } = followed;
  const [turns, setTurns] = useState(0);
  const replay = useReplay(room, pending != null);
  const { shown, live } = replay;
  const hint = useHint(room, game);
  const facing = ((room.seat ?? 0) + turns) % room.players.length;
  useTitle(isMyTurn(room) ? words.yourTurn : strings.game.versus(room.players.map(nameOf)));
  useGameSounds(room, game);
  useStoredCommitment(room);

  const bar = (seat: number) => (
    <SeatBar
      key={seat}
      {...{ room, shown, game, seat }}
      away={presence?.online[seat] === false}
      change={ratings?.[seat]}
    />
  );
  return (
    <main class="table">
      <Seats {...{ room, facing, bar }}>
        <game.Board
          {...shown}
          facing={facing}
          playing={live && isPlaying(room) && !room.paused}
          legal={live ? legalNow(followed) : NOTHING}
          pending={live ? (pending?.action ?? null) : null}
          hints={live && !pending ? hint.hints : []}
          act={(action) => feed.act(action)}
        />
        {room.paused && live && (
          <p class="halted" aria-hidden="true">
            {strings.game.paused}
          </p>
        )}
      </Seats>
      <div class="sheet card">
        <Status {...{ room, game }} />
        <div class="actions pressing">
          <Problem message={problem ?? hint.problem} />
          <Absence {...{ room, game, feed, presence }} />
          <Offers {...{ room, game, feed }} />
          <Pause {...{ room, feed, presence }} />
          <NextGame room={room} />
          {room.tournament && <TournamentStrip id={room.tournament} room={room} />}
          <Controls {...{ room, game, feed }} hint={hint.button} />
        </div>
        <div class="actions">
          {isPlaying(room) && !room.paused && (
            <MoveField example={game.moveExample(room)} ready={isMyTurn(room) && !pending} feed={feed} />
          )}
          {room.secret && !room.skipped && <LuckCheck room={room} game={game} />}
        </div>
        <ReplayBar {...{ room, replay }} flip={game.sameFromAllSides ? null : () => setTurns(turns + 1)} />
        <MoveList {...{ room, game, replay }} />
      </div>
      <div class="beside">
        {children}
        {game.Sheet && !room.skipped && <game.Sheet progress={shown} />}
        <About {...{ shown, game }} spectators={presence?.spectators ?? 0} />
        {isPlaying(room) && !isRealTime(room.clock) && <Autoplay {...{ room, game, feed }} />}
        <ScoreAtTable room={room} />
        <Chat {...{ room, feed }} lines={chat} />
      </div>
    </main>
  );
}
