// The lobby, people first: my games, who waits, who is here and what is on. Then the ways to start a game.

import { useStore } from "../../browser/use-store";
import { strings } from "../../strings";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { GameCards } from "../games/cards";
import { useListing } from "../games/listing";
import { PastGamesLink } from "../mine/history-link";
import { mine } from "../mine/mine";
import { MyGames } from "../mine/my-games";
import { DailyPuzzle } from "../puzzles/links";
import { LobbyTournaments } from "../tournaments/list";
import { Announcement } from "./announcement";
import { Here } from "./here";
import { OpenGames, useOpenGames } from "./open-games";
import { Start } from "./start";
import { Wish } from "./wish";
import { words } from "./words";

const MOST_OWN = 4;
const MOST_LIVE = 6;

export function LobbyPage() {
  useTitle(null);
  const listing = useListing();
  const rooms = useStore(mine)?.rooms ?? [];
  const openGames = useOpenGames(listing);
  const live = listing?.games.filter(({ room }) => !rooms.some((each) => each.room === room)) ?? [];
  return (
    <main class="page lobby">
      <h1 class="spoken">{words.title}</h1>
      {rooms.length > 0 && (
        <section class="mine" aria-label={words.mine}>
          <header>
            <h2>{words.mine}</h2>
            <PastGamesLink />
          </header>
          <MyGames rooms={rooms} most={MOST_OWN} />
        </section>
      )}
      <div>
        <OpenGames openGames={listing && openGames} />
        <Wish />
        <Announcement listing={listing} />
        <Here listing={listing} />
        <LobbyTournaments listed={listing?.tournaments} />
        {live.length > 0 && (
          <section class="on-now" aria-label={strings.game.live}>
            <header>
              <h2>{strings.game.live}</h2>
              <Link to="/tv" class="link">
                {words.toTv}
              </Link>
            </header>
            <GameCards rooms={live.slice(0, MOST_LIVE)} />
          </section>
        )}
      </div>
      <div>
        <Start openGames={openGames} />
        {listing && <DailyPuzzle />}
      </div>
    </main>
  );
}
