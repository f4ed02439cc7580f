// A game's rules in a few illustrated lessons.

import type { Game } from "../../boards/base/game";
import { GameTabs } from "../../boards/game-tabs";
import { ratings } from "../../boards/ratings";
import { strings } from "../../strings";
import { AbsentPart, useImported } from "../../ui/on-demand";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";

export function Lessons({ game, variant }: { game: Game; variant: string | undefined }) {
  const { imported: lessons, failed } = useImported(game.variantLessons?.[variant ?? ""] ?? game.lessons);
  if (!lessons) return <AbsentPart failed={failed} />;
  return (
    <div class="lessons">
      {lessons.map(({ title, text, caption, figure }) => (
        <article key={title}>
          <div>
            <h2>{title}</h2>
            {text.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
          <figure>
            <div aria-hidden="true">
              <game.Preview {...figure} facing={0} labelled />
            </div>
            <figcaption>{caption}</figcaption>
          </figure>
        </article>
      ))}
    </div>
  );
}

export function RulesPage({ name }: { name: string }) {
  const shown = ratings.get(name);
  const title = strings.rules.of(shown?.title ?? "");
  useTitle(title);
  return (
    <main class="page narrow">
      <header>
        <h1>{title}</h1>
        <GameTabs section="rules" game={name} variants />
      </header>
      <div class="card">{shown && <Lessons key={name} {...shown} />}</div>
      <div class="more">
        <Link to="/" class="button primary">
          {strings.page.startGame}
        </Link>
      </div>
    </main>
  );
}
