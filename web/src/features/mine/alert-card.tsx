// An invitation or a game that calls for me: who, on what terms and from what board, and the way to it.

import { RoomPicture } from "../../boards/pictures";
import { games } from "../../boards/registry";
import { strings } from "../../strings";
import { IconButton } from "../../ui/icon";
import { Once } from "../../ui/once";
import { go, Link, roomPath } from "../../ui/router";
import { TurnLeft } from "../games/clock";
import { PlayerNames } from "../players/name";
import { type Alert, headline } from "./alerts";
import { AnswerInvitation } from "./answer-invitation";
import { TableSettings } from "./table-settings";
import { words } from "./words";

export function AlertCard({ alert, hide }: { alert: Alert; hide?: () => void }) {
  const { kind, room } = alert;
  const game = games.get(room.game);
  if (!game) return null;
  const others = room.players.flatMap(
    (player, seat) => (seat !== room.seat && (player ?? room.invited?.[seat])) || [],
  );
  return (
    <article class={room.position ? "alert card positioned" : "alert card"} aria-label={headline(alert)}>
      <header>
        <strong>{headline(alert)}</strong>
        {hide && <IconButton icon="cross" label={words.hide} onClick={hide} />}
      </header>
      <div class="terms">
        <Link to={roomPath(room.room)} class="preview">
          <span class="spoken">{words.look}</span>
          <div aria-hidden="true">
            <RoomPicture {...{ game, room }} facing={room.seat ?? 0} />
          </div>
        </Link>
        <PlayerNames players={others} />
        {kind === "hurry" && <TurnLeft room={room} />}
        <TableSettings game={game} room={room} seat={room.seat} />
      </div>
      {kind === "invited" ? (
        <AnswerInvitation room={room.room} rated={room.rated} />
      ) : (
        <Once class="button primary" sudden act={() => go(roomPath(room.room))}>
          {strings.game.toBoard}
        </Once>
      )}
    </article>
  );
}
