// The ways to start a game: the tiles, the computer, and the button that opens the form.

import { useRef } from "preact/hooks";
import { games } from "../boards/registry";
import { news } from "../mine/news";
import { strings } from "../strings";
import type { Opening } from "./openings";
import { openSetup } from "./setup/opener";
import { playComputer } from "./setup/ways";
import { Stakes, useRated } from "./stakes";
import { SeekTiles } from "./tiles";

const words = strings.lobby;

export function Start({ online, openings }: { online: number | undefined; openings: Opening[] }) {
  const rated = useRated();
  const challenging = useRef(false);
  const challenge = async (game: string, computer: number) => {
    // A second click must not open a second game.
    if (challenging.current) return;
    challenging.current = true;
    const seats = games.get(game)?.sides({}).length ?? 2;
    news.set(await playComputer({ table: { game }, seats, seat: null, position: null, computer }));
    challenging.current = false;
  };
  return (
    <section class="start" aria-label={words.play}>
      <header>
        <h1>{words.play}</h1>
        <p class="online">{online != null && words.online(Math.max(1, online))}</p>
        <Stakes />
        <button type="button" class="button primary" onClick={() => openSetup()}>
          {words.friend}
        </button>
      </header>
      <SeekTiles {...{ rated, openings, challenge }} />
    </section>
  );
}
