// A table with a free seat: its link for those seated, and the seat for a visitor.

import { tableWords } from "../boards/describe";
import type { Game } from "../boards/game";
import { Swatch } from "../boards/swatch";
import { Levels } from "../lobby/computer";
import type { Player } from "../net/protocol";
import { Problem } from "../page/notice";
import { go, Link, roomPath, useTitle } from "../page/route";
import { PlayerName } from "../players/name";
import { strings } from "../strings";
import type { RoomFeed } from "./feed";
import { Invitation, QrCode } from "./invitation";
import type { Room } from "./state";

const words = strings.waiting;

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
  me: Player | undefined;
  problem: string | null;
}

export function WaitingRoom({ room, game, feed, me, problem }: Props) {
  const hosting = room.host === me?.id;
  const link = location.origin + roomPath(room.room);
  const seated = room.seat != null;
  const free = room.players.filter((player) => !player).length;
  const title = seated
    ? words.title(free)
    : words.invited(room.players.flatMap((player) => player?.name ?? []));
  useTitle(title);
  return (
    <main class="panel card">
      <div class="thumbnails">
        <div aria-hidden="true">
          <game.Preview
            view={game.sample(room)}
            variant={room.variant}
            facing={room.seat ?? room.players.findIndex((player) => !player)}
          />
        </div>
        {seated && <QrCode link={link} />}
      </div>
      <h1>{title}</h1>
      <p class="muted">{tableWords(game, room)}</p>
      <ul class="seating">
        {game.sides(room).map((side, seat) => (
          <li key={seat} class={room.players[seat] ? undefined : "free"}>
            <Swatch side={side} />
            {room.players[seat] ? <PlayerName player={room.players[seat]} /> : <bdi>{words.free}</bdi>}
            <span class="muted">{side.name}</span>
          </li>
        ))}
      </ul>
      {seated ? (
        <>
          <Invitation link={link} />
          {hosting && !room.rated && <Levels label={words.fill} pick={(level) => feed.fill(level)} />}
          <button type="button" class="button" onClick={async () => (await feed.abort()) && go("/")}>
            {hosting ? strings.page.cancel : words.leave}
          </button>
        </>
      ) : room.rated && !me?.account ? (
        <Link to="/account" class="button primary">
          {strings.lobby.ratedNeedsAccount}
        </Link>
      ) : (
        <button type="button" class="button primary" onClick={() => feed.join()}>
          {words.sit}
        </button>
      )}
      <Problem message={problem} />
    </main>
  );
}
