// The games being played, the best first.

import { useState } from "preact/hooks";
import { GameTabs } from "../../boards/game-tabs";
import { usePages } from "../../net/fetched";
import type { Summary } from "../../net/protocol";
import { strings } from "../../strings";
import { LoadMore } from "../../ui/load-more";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { GameCards } from "../games/cards";
import { useListing } from "../games/listing";
import { NobodyPlays } from "./nobody";
import { words } from "./words";

/** The lobby's feed keeps this many games current. The rest are fetched over HTTP, every few seconds. */
const STREAMED = 12;

export function LivePage({ game }: { game: string | undefined }) {
  useTitle(strings.game.live);
  return (
    <main class="page live">
      <header>
        <h1>{strings.game.live}</h1>
        <GameTabs section="live" game={game} all />
        <Link to={game ? `/tv/${game}` : "/tv"} class="button">
          {words.tv}
        </Link>
      </header>
      <LiveGames key={game} game={game} />
    </main>
  );
}

function LiveGames({ game }: { game: string | undefined }) {
  const best = useListing(game)?.games;
  const [all, setAll] = useState(false);
  if (!best) return <p class="loading">{strings.page.loading}</p>;
  if (best.length === 0) return <NobodyPlays />;
  if (all) return <AllGames game={game} best={best} />;
  return (
    <section>
      <GameCards rooms={best} clocks />
      {best.length >= STREAMED && (
        <LoadMore pages={{ items: best, refusal: null, more: () => setAll(true) }} empty="" />
      )}
    </section>
  );
}

function AllGames({ game, best }: { game: string | undefined; best: Summary[] }) {
  const pages = usePages<Summary>(`/api/rooms?limit=36${game ? `&game=${game}` : ""}`, "rooms", {
    live: true,
  });
  const rooms = new Map([...best, ...(pages.items ?? []), ...best].map((room) => [room.room, room]));
  return (
    <section>
      <GameCards rooms={[...rooms.values()]} clocks />
      <LoadMore pages={pages} empty={words.nobody} />
    </section>
  );
}
