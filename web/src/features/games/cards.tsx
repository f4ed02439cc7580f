// Games and waiting tables as small boards.

import { tableWords } from "../../boards/describe";
import { RoomPicture } from "../../boards/pictures";
import { showable } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import type { OwnRoom, Summary } from "../../net/protocol";
import { isRealTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Icon } from "../../ui/icon";
import { Link, roomPath } from "../../ui/router";
import { PlayerName } from "../players/name";
import { Clock, OnHoliday, TurnLeft } from "./clock";

interface Props {
  rooms: (Summary & Pick<Partial<OwnRoom>, "preview">)[];
  me?: string | undefined;
  /** Shows the clocks, for a list that follows the moves. */
  clocks?: boolean;
}

export function GameCards({ rooms, me, clocks }: Props) {
  return (
    <ul class="games">
      {showable(rooms).map(({ room, game }) => {
        const seat = room.players.findIndex((player) => player && player.id === me);
        return (
          <li key={room.room}>
            <Link to={roomPath(room.room)} class="game card">
              <div class="preview" aria-hidden="true">
                <RoomPicture {...{ game, room }} facing={Math.max(0, seat)} />
              </div>
              <div class="caption">
                {room.players.map((player, each) => (
                  <p key={each} class="player">
                    <Swatch side={game.sides(room)[each]} />
                    {player ? (
                      <PlayerName player={player} />
                    ) : (
                      <bdi class="muted">{nameOf(room.invited?.[each]) || strings.game.waiting}</bdi>
                    )}
                    {!player && room.invited?.[each] && <span class="tag">{strings.game.invited}</span>}
                    {each === seat && room.turn === seat && !room.paused && (
                      <span class="tag urgent">{strings.game.yourTurn}</span>
                    )}
                    <OnHoliday room={room} seat={each} />
                    {each === room.turn && <TurnLeft room={room} />}
                    {clocks && isRealTime(room.clock) && <Clock room={room} seat={each} />}
                  </p>
                ))}
                {room.paused && <span class="tag">{strings.game.paused}</span>}
                <small class="terms muted">{tableWords(game, room)}</small>
                {Boolean(room.spectators) && (
                  <small class="audience muted">
                    <Icon name="eye" />
                    {strings.game.spectators(room.spectators ?? 0)}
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
