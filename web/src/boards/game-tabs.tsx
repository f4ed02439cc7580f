// Links to one section's page for each game.

import { strings } from "../strings";
import { Link } from "../ui/router";
import { ratings } from "./ratings";

interface Props {
  section: string;
  game: string | undefined;
  /** Adds the section's page for all games at once. */
  all?: true;
  /** Adds a page for each variant that is rated apart. */
  variants?: true;
}

export function GameTabs({ section, game, all, variants }: Props) {
  const pages = [...ratings].filter(([, { variant }]) => variants || !variant);
  return (
    <nav class="tabs" aria-label={strings.terms.game}>
      {all && (
        <Link to={`/${section}`} current={!game}>
          {strings.page.allGames}
        </Link>
      )}
      {pages.map(([name, each]) => (
        <Link key={name} to={`/${section}/${name}`} current={name === game}>
          {variants ? each.title : each.game.words.title}
        </Link>
      ))}
    </nav>
  );
}
