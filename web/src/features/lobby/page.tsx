// The lobby: my games, the ways to start one, who waits and who is here, and the games of others.

import { useStore } from "../../browser/use-store";
import { strings } from "../../strings";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { GameCards } from "../games/cards";
import { useListing } from "../games/listing";
import { PastGamesLink } from "../mine/history-link";
import { mine } from "../mine/mine";
import { MyGames } from "../mine/my-games";
import { PeopleList, useOthers } from "../people/list";
import { words as peopleWords } from "../people/words";
import { DailyPuzzle } from "../puzzles/links";
import { LobbyTournaments } from "../tournaments/list";
import { OpenGames, useOpenGames } from "./open-games";
import { Start } from "./start";
import { words } from "./words";

const MOST_PEOPLE = 6;
const MOST_GAMES = 6;

export function LobbyPage() {
  useTitle(null);
  const listing = useListing();
  const rooms = useStore(mine)?.rooms ?? [];
  const openGames = useOpenGames(listing);
  const people = useOthers(listing?.people ?? []);
  const games = listing?.games ?? [];
  const live = games.filter(({ room }) => !rooms.some((each) => each.room === room));
  return (
    <main class="page lobby">
      {rooms.length > 0 && (
        <section class="mine" aria-label={words.mine}>
          <header>
            <h2>{words.mine}</h2>
            <PastGamesLink />
          </header>
          <MyGames rooms={rooms} most={MOST_GAMES} />
        </section>
      )}
      <LobbyTournaments listed={listing?.tournaments} />
      <Start online={listing?.online} openGames={openGames} />
      {listing && (
        <>
          <section class="half" aria-label={words.openings}>
            <header>
              <h2>{words.openings}</h2>
            </header>
            <OpenGames openGames={openGames} />
          </section>
          <section class="half" aria-label={peopleWords.online}>
            <header>
              <h2>{peopleWords.online}</h2>
              <Link to="/people" class="link">
                {people.length > MOST_PEOPLE ? words.allPeople(people.length) : peopleWords.search}
              </Link>
            </header>
            <PeopleList people={people} most={MOST_PEOPLE} empty={peopleWords.alone} />
          </section>
        </>
      )}
      {listing && <DailyPuzzle />}
      {listing && (live.length > 0 || games.length === 0) && (
        <section aria-label={strings.game.live}>
          <header>
            <h2>{strings.game.live}</h2>
            {live.length > 0 && (
              <Link to="/tv" class="link">
                {words.toTv}
              </Link>
            )}
          </header>
          {live.length > 0 ? <GameCards rooms={live} /> : <p class="empty">{words.noneLive}</p>}
        </section>
      )}
    </main>
  );
}
