// Rooms in the lobby: games as small boards, and open tables as rows.

import { useState } from "preact/hooks";
import { joinWords, tableWords } from "../boards/describe";
import { showable } from "../boards/registry";
import { Swatch } from "../boards/swatch";
import type { Summary } from "../net/protocol";
import type { Session } from "../net/session";
import { Icon } from "../page/icon";
import { Problem } from "../page/notice";
import { go, Link, roomPath } from "../page/route";
import { PlayerName } from "../players/name";
import { explain, strings } from "../strings";

const words = strings.lobby;

export function GameCards({ rooms, me }: { rooms: Summary[]; me?: string | undefined }) {
  return (
    <ul class="games">
      {showable(rooms).map(({ room, game }) => {
        const seat = room.players.findIndex((player) => player && player.id === me);
        return (
          <li key={room.room}>
            <Link to={roomPath(room.room)} class="game card">
              <div class="preview" aria-hidden="true">
                <game.Preview
                  view={room.view ?? game.sample(room)}
                  variant={room.variant}
                  facing={Math.max(0, seat)}
                />
              </div>
              <div class="caption">
                {room.players.map((player, each) => (
                  <p key={each} class="player">
                    <Swatch side={game.sides(room)[each]} />
                    {player ? <PlayerName player={player} /> : <bdi class="muted">{words.waiting}</bdi>}
                    {each === seat && room.turn === seat && <span class="tag urgent">{words.yourTurn}</span>}
                  </p>
                ))}
                <small class="terms muted">{tableWords(game, room)}</small>
                {Boolean(room.spectators) && (
                  <small class="audience muted">
                    <Icon name="eye" />
                    {strings.room.spectators(room.spectators ?? 0)}
                  </small>
                )}
              </div>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export function OpenTables({ rooms, session }: { rooms: Summary[]; session: Session }) {
  const [problem, setProblem] = useState<string>();
  const join = async (room: string) => {
    const answer = await session.askAcrossConnections({ t: "join", room });
    if (answer.t === "ok") go(roomPath(room));
    else setProblem(explain(answer));
  };
  return (
    <>
      <ul class="open-tables rows card">
        {showable(rooms).map(({ room, game }) => (
          <li key={room.room}>
            <div>
              <p class="rivals">
                {room.players.map(
                  (player) =>
                    player && (
                      <span key={player.id} class="player">
                        <PlayerName player={player} linked />
                      </span>
                    ),
                )}
              </p>
              <p class="muted">
                {joinWords(
                  tableWords(game, room),
                  room.players.length > 2
                    ? words.freeSeats(room.players.filter((player) => !player).length)
                    : null,
                )}
              </p>
            </div>
            {room.rated && !session.me.value?.player.account ? (
              <Link to="/account" class="button">
                {strings.account.login}
              </Link>
            ) : (
              <button type="button" class="button" onClick={() => join(room.room)}>
                {words.join}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem message={problem} />
    </>
  );
}
