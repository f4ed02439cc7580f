// The way from a list of my games in play to the page that also has the finished ones.

import { useStore } from "../../browser/use-store";
import { strings } from "../../strings";
import { Link, path } from "../../ui/router";

export const MY_GAMES = "/games";

export function PastGamesLink() {
  if (useStore(path) === MY_GAMES) return null;
  return (
    <Link to={MY_GAMES} class="link">
      {strings.game.past}
    </Link>
  );
}
