// An invitation or a game that calls for me: who, on what terms and from what board, and the way to it.

import { games } from "../boards/registry";
import { IconButton } from "../page/icon";
import { Once } from "../page/once";
import { go, Link, roomPath } from "../page/route";
import { PlayerName } from "../players/name";
import { TurnLeft } from "../room/clock";
import { strings } from "../strings";
import { AnswerInvitation } from "./answer";
import { type Call, headline } from "./calls";
import { Settings } from "./settings";

export function CallCard({ call, hide }: { call: Call; hide?: () => void }) {
  const { kind, room } = call;
  const game = games.get(room.game);
  if (!game) return null;
  const others = room.players.flatMap(
    (player, seat) => (seat !== room.seat && (player ?? room.invited?.[seat])) || [],
  );
  return (
    <article class={room.position ? "call card positioned" : "call card"} aria-label={headline(call)}>
      <header>
        <strong>{headline(call)}</strong>
        {hide && <IconButton icon="cross" label={strings.inbox.hide} onClick={hide} />}
      </header>
      <div class="terms">
        <Link to={roomPath(room.room)} class="preview">
          <span class="spoken">{strings.inbox.look}</span>
          <div aria-hidden="true">
            <game.Preview
              view={room.view ?? room.preview ?? game.sample(room)}
              variant={room.variant}
              facing={room.seat ?? 0}
            />
          </div>
        </Link>
        <p class="rivals">
          {others.map((player) => (
            <span key={player.id} class="player">
              <PlayerName player={player} linked />
            </span>
          ))}
        </p>
        {kind === "hurry" && <TurnLeft room={room} />}
        <Settings game={game} room={room} seat={room.seat} />
      </div>
      {kind === "invited" ? (
        <AnswerInvitation room={room.room} rated={room.rated} />
      ) : (
        <Once class="button primary" sudden act={() => go(roomPath(room.room))}>
          {strings.inbox.toBoard}
        </Once>
      )}
    </article>
  );
}
