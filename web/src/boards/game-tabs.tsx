// Links to one section's page for each game.

import { strings } from "../strings";
import { Link } from "../ui/router";
import { games } from "./registry";

/** `all` adds the section's page for all games at once. */
export function GameTabs({ section, game, all }: { section: string; game: string | undefined; all?: true }) {
  return (
    <nav class="tabs" aria-label={strings.terms.game}>
      {all && (
        <Link to={`/${section}`} current={!game}>
          {strings.page.allGames}
        </Link>
      )}
      {[...games].map(([name, { words }]) => (
        <Link key={name} to={`/${section}/${name}`} current={name === game}>
          {words.title}
        </Link>
      ))}
    </nav>
  );
}
