// My games and tables, the most pressing first.

import { useState } from "preact/hooks";
import type { OwnRoom } from "../../net/protocol";
import { session } from "../../net/session";
import { GameCards } from "../games/cards";
import { byUrgency } from "./mine";
import { words } from "./words";

/** Those beyond `most` are a click away. */
export function MyGames({ rooms, most = rooms.length }: { rooms: OwnRoom[]; most?: number }) {
  const [all, setAll] = useState(false);
  const shown = rooms.toSorted(byUrgency).slice(0, all ? undefined : most);
  return (
    <>
      <GameCards rooms={shown} me={session.me.value?.player.id} />
      {shown.length < rooms.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          {words.allGames(rooms.length)}
        </button>
      )}
    </>
  );
}
