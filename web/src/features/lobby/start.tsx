// The ways to start a game: the tiles, the computer, and the button that opens the form.

import { useRef } from "preact/hooks";
import { games } from "../../boards/registry";
import { news } from "../mine/news";
import { openSetup } from "../setup/opener";
import { Stakes, useRated } from "../setup/stakes";
import { playComputer } from "../setup/start-options";
import type { OpenGame } from "./open-games";
import { SeekTiles } from "./tiles";
import { words } from "./words";

export function Start({ online, openGames }: { online: number | undefined; openGames: OpenGame[] }) {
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
      <SeekTiles {...{ rated, openGames, challenge }} />
    </section>
  );
}
