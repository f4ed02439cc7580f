// The ways into puzzles from other pages: the puzzle of the day, and those of a reviewed game.

import { games } from "../../boards/registry";
import { Link, roomPath } from "../../ui/router";
import { useAnswer, usePuzzlesOf } from "./asked";
import { words } from "./words";

export function DailyPuzzle() {
  const posed = useAnswer({ t: "puzzle", daily: true });
  const game = posed?.t === "ok" && games.get(posed.game);
  if (!game) return null;
  return (
    <section class="daily" aria-label={words.daily}>
      <header>
        <h2>{words.daily}</h2>
        <Link to="/puzzles" class="link">
          {words.more}
        </Link>
      </header>
      <Link to={`/puzzle/${posed.puzzle}`} class="game card">
        <div class="preview" aria-hidden="true">
          <game.Preview view={posed.view} variant={posed.variant} facing={posed.turn} marks={[]} />
        </div>
        <div class="caption">
          <strong>{words.toMove(game.sides(posed)[posed.turn]?.name ?? "")}</strong>
          <p>{posed.tried ? words.again : words.task.find}</p>
          <small class="terms muted">{game.words.title}</small>
        </div>
      </Link>
    </section>
  );
}

/** For a room whose review is done. */
export function PuzzlesLink({ room }: { room: string }) {
  const count = usePuzzlesOf(room)?.length;
  if (!count) return null;
  return (
    <Link to={`${roomPath(room)}/puzzles`} class="button">
      {words.ofGame(count)}
    </Link>
  );
}
