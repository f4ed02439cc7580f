// A game's start, as a small picture beside its name.

import type { Game } from "./base/game";

export function Emblem({ game }: { game: Game }) {
  return (
    <div class="emblem" aria-hidden="true">
      <game.Preview view={game.sample({})} facing={0} />
    </div>
  );
}
