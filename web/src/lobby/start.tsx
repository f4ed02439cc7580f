// The ways to start a game: the tiles, the form behind them, and the seek that either may lead to.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableWords } from "../boards/describe";
import { games } from "../boards/registry";
import type { Session } from "../net/session";
import { Problem } from "../page/notice";
import { go, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { Seeker } from "./seeker";
import { SetupDialog } from "./setup/dialog";
import { SeekTiles } from "./tiles";

const words = strings.lobby;

export function Start({ session, online }: { session: Session; online: number | undefined }) {
  const seeker = useMemo(() => new Seeker(session, (room) => go(roomPath(room))), [session]);
  useLayoutEffect(() => seeker.attend(), [seeker]);
  const seeking = useStore(seeker.seeking);
  const sought = seeking && games.get(seeking.game);
  const [chosen, choose] = useState([...games.keys()][0] ?? "");
  const [open, setOpen] = useState(false);
  const customise = (game: string) => {
    choose(game);
    setOpen(true);
  };
  return (
    <section aria-label={words.play}>
      <header>
        <h1>{words.play}</h1>
        <p class="online">{online != null && words.online(Math.max(1, online))}</p>
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {words.friend}
        </button>
      </header>
      <SeekTiles {...{ seeker, chosen, choose, customise }} />
      <Problem message={useStore(seeker.problem)} />
      <div role="status" class="seeking">
        {sought && (
          <div class="card">
            <p>
              <strong>{words.seekingFor}</strong>
              <small class="muted">{tableWords(sought, seeking)}</small>
            </p>
            <button type="button" class="button" onClick={() => seeker.cancel()}>
              {strings.page.cancel}
            </button>
          </div>
        )}
      </div>
      <SetupDialog {...{ session, seeker, chosen, choose, open }} close={() => setOpen(false)} />
    </section>
  );
}
