// My games in one place: those in play, and all that I have finished, the private ones too.

import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Link, playerPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { mine } from "../mine/mine";
import { MyGames } from "../mine/my-games";
import { Holiday } from "./holiday";
import { PastGames } from "./past-games";
import { useReloadAfterGames } from "./reloads";
import { ownGames } from "./sources";
import { words } from "./words";

const MOST_IN_PLAY = 4;

export function MyGamesPage() {
  const me = useStore(session.me)?.player;
  const rooms = useStore(mine)?.rooms ?? [];
  const version = useReloadAfterGames(rooms.length);
  useTitle(words.title);
  if (!me) return <main class="loading">{strings.page.loading}</main>;
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
        {me.account ? (
          <Link to={playerPath(me.name)} class="link">
            {words.toProfile}
          </Link>
        ) : (
          <Link to="/account" class="link">
            {words.guest}
          </Link>
        )}
      </header>
      {rooms.length > 0 && (
        <section class="mine" aria-label={words.inPlay}>
          <h2>{words.inPlay}</h2>
          <MyGames rooms={rooms} most={MOST_IN_PLAY} />
        </section>
      )}
      <Holiday />
      <Link to="/import" class="link">
        {words.toImports}
      </Link>
      <PastGames source={ownGames(me)} version={version} />
    </main>
  );
}
