// A puzzle at its board: whose move it is, what came of my try, and the way on.

import type { ComponentChildren } from "preact";
import type { Game } from "../../boards/base/game";
import { variantWords } from "../../boards/describe";
import { FreeBoard } from "../../boards/free-board";
import { Swatch } from "../../boards/swatch";
import type { Posed, Solved } from "../../net/generated/answers";
import { joinWords } from "../../strings";
import { Problem } from "../../ui/errors";
import { Link, reviewPath } from "../../ui/router";
import { analysisPath } from "../analysis/address";
import { Change, PlayerNames, Rating } from "../players/name";
import { useBoardSpace } from "../room/board-space";
import { MoveField } from "../room/controls";
import { type Solving, useSolving } from "./solving";
import { words } from "./words";
import "./puzzles.css";

interface Props {
  posed: Posed;
  game: Game;
  /** Above the board. */
  heading: ComponentChildren;
  /** The button that leads on, once the puzzle is solved or failed. */
  onward: ComponentChildren;
  children?: ComponentChildren;
}

export function PuzzleTable({ posed, game, heading, onward, children }: Props) {
  const solving = useSolving(posed, game);
  const { board, task, over, outcome, problem } = solving;
  const sides = game.sides(posed);
  const space = useBoardSpace();
  // A play in backgammon depends on the race and the score.
  const facts =
    game.hasCube && [posed.turn, 1 - posed.turn].map((seat) => game.seatFacts?.(board.progress, seat));
  return (
    <main class="table puzzle">
      <div class="far">{heading}</div>
      <div ref={space} class="board">
        <FreeBoard {...board} />
      </div>
      <div class="near">
        <Swatch side={sides[posed.turn]} />
        <h1>{words.toMove(sides[posed.turn]?.name ?? "")}</h1>
        <MyRating {...{ posed, outcome }} />
        {facts && (
          <p class="muted facts">
            {facts.map((each, index) => (
              <span key={index}>
                {sides[index ? 1 - posed.turn : posed.turn]?.name}: {joinWords(...(each ?? []))}
              </span>
            ))}
          </p>
        )}
      </div>
      <div class="sheet card">
        <div class={`status ${task}`} role="status">
          <strong>{words.task[task]}</strong>
          {task === "shown" && <Solution {...{ game, posed, solving }} />}
        </div>
        <div class="actions pressing">
          <Problem message={problem} />
          <div class="controls">
            <button type="button" class="button" disabled={task === "shown"} onClick={solving.reveal}>
              {words.show}
            </button>
            <span class={outcome ? "way-on" : "way-on unseen"}>{onward}</span>
          </div>
        </div>
        <div class="actions">
          {!over && (
            <MoveField example={game.moveExample(posed)} ready={board.actions.length > 0} feed={solving} />
          )}
          <p class="muted about-puzzle">
            {joinWords(
              posed.variant === "standard" ? null : variantWords(game, posed.variant),
              words.sources[posed.source],
              posed.tried ? words.again : null,
            )}
            {outcome && !outcome.done && `. ${words.comesBack}`}
          </p>
          {outcome && (
            <Link to={analysisPath(posed.game, posed)} class="button">
              {words.analyse}
            </Link>
          )}
          {outcome?.room && outcome.players && (
            <div class="origin">
              <PlayerNames players={outcome.players} />
              <Link to={`${reviewPath(outcome.room)}?step=${outcome.step}`} class="link">
                {words.toGame}
              </Link>
            </div>
          )}
          {children}
        </div>
      </div>
    </main>
  );
}

function MyRating({ posed, outcome }: { posed: Posed; outcome: Solved | null }) {
  const after = outcome?.rating ?? posed.rating;
  return (
    <p class="my-rating" title={words.rating}>
      <span class="spoken">{words.rating}</span>
      <Rating rating={after} provisional={posed.provisional} />
      <Change change={outcome?.change ? { before: after - outcome.change, after } : null} />
    </p>
  );
}

function Solution({ game, posed, solving }: { game: Game; posed: Posed; solving: Solving }) {
  const { outcome, depth, show } = solving;
  return (
    <span class="solution">
      {outcome?.solution?.map((action, index) => {
        const text = outcome.solution_plays?.[index]?.text ?? action;
        const written = game.choiceWords?.({ action, text }, posed.view) ?? text;
        return (
          <button
            key={index}
            type="button"
            class="onward"
            aria-label={game.spoken?.(written)}
            aria-pressed={depth === index + 1}
            onClick={() => show(depth === index + 1 ? 0 : index + 1)}
          >
            {written}
          </button>
        );
      })}
    </span>
  );
}
