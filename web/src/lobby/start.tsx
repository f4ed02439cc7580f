// The ways to start a game: the tiles, the form behind them, and the seek that either may lead to.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tableWords } from "../boards/describe";
import { games } from "../boards/registry";
import type { Session } from "../net/session";
import { Problem } from "../page/notice";
import { go, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { Seeker } from "./seeker";
import { SetupDialog } from "./setup/dialog";
import { playComputer } from "./setup/ways";
import { Stakes, useRated } from "./stakes";
import { SeekTiles } from "./tiles";

const words = strings.lobby;

export function Start({ session, online }: { session: Session; online: number | undefined }) {
  const seeker = useMemo(() => new Seeker(session, (room) => go(roomPath(room))), [session]);
  useLayoutEffect(() => seeker.listen(), [seeker]);
  const seeking = useStore(seeker.seeking);
  const sought = seeking && games.get(seeking.game);
  const [chosen, choose] = useState([...games.keys()][0] ?? "");
  const [open, setOpen] = useState(false);
  const customise = (game: string) => {
    choose(game);
    setOpen(true);
  };
  const rated = useRated(session);
  const challenging = useRef(false);
  const challenge = async (game: string, computer: number) => {
    // A double click must not open two games.
    if (challenging.current) return;
    challenging.current = true;
    const seats = games.get(game)?.sides({}).length ?? 2;
    seeker.problem.set(
      await playComputer(session, { table: { game }, seats, seat: null, position: null, computer }),
    );
    challenging.current = false;
  };
  return (
    <section class="start" aria-label={words.play}>
      <header>
        <h1>{words.play}</h1>
        <p class="online">{online != null && words.online(Math.max(1, online))}</p>
        <Stakes session={session} changed={() => seeker.cancel()} />
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {words.friend}
        </button>
      </header>
      <SeekTiles {...{ seeker, rated, chosen, choose, customise, challenge }} />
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
