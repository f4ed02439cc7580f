// The move list of an analysis: the main line in its rows, and each side line under the move that it replaces.

import type { ComponentChildren } from "preact";
import type { Game, Progress } from "../../boards/base/game";
import { MoveList } from "../room/move-list";
import { lineFrom, type Stop } from "./tree";
import type { Study } from "./use-study";

/** A stop's move as it is written, or its dice. */
export function textOf(game: Game, { play, action, parent }: Stop): string {
  if (play?.kind !== "move") return play?.kind === "roll" ? `${action.replace("-", "")}:` : "";
  return game.choiceWords?.(play, parent?.progress.view) ?? play.text;
}

const numbers = new WeakMap<Stop, number | undefined>();

/** As in `12.` and `12…`. Only games in which two seats simply alternate are written so. */
function numberOf(game: Game, stop: Stop, opens: boolean): string {
  const second = stop.play?.kind === "move" && stop.play.seat > 0;
  if (!game.negotiable || (second && !opens)) return "";
  if (!numbers.has(stop))
    numbers.set(stop, game.rows(stop.progress).findLast((row) => "number" in row)?.number);
  return `${numbers.get(stop)}${second ? "…" : "."}\u00a0`;
}

interface Props<P extends Progress<unknown>> {
  game: Game;
  study: Study<P>;
}

function SideLine<P extends Progress<unknown>>({ game, study, first }: Props<P> & { first: Stop<P> }) {
  const line = lineFrom(first);
  const othersOf = (stop: Stop<P> | undefined) =>
    stop === first ? [] : (stop?.parent?.children.slice(1) ?? []);
  return (
    <>
      {line.map((stop, index) => [
        <button
          key={stop.id}
          type="button"
          aria-current={stop === study.stop || undefined}
          onClick={() => study.go(stop)}
        >
          {numberOf(game, stop, index === 0 || othersOf(line[index - 1]).length > 0)}
          {textOf(game, stop) || "…"}
        </button>,
        othersOf(stop).map((other) => (
          <span key={other.id} class="nested">
            <SideLine {...{ game, study }} first={other} />
          </span>
        )),
      ])}
    </>
  );
}

export function Moves<P extends Progress<unknown>>(
  props: Props<P> & { room?: P; notes?: { seq: number; sign: ComponentChildren }[] },
) {
  const { game, study, notes } = props;
  const { main, root, replay } = study;
  const asides = main.flatMap(({ children }, index) => {
    const next = main[index + 1];
    const lines = children
      .filter((child) => child !== next)
      .map((first) => (
        <p key={first.id}>
          <SideLine {...{ game, study, first }} />
        </p>
      ));
    return lines.length > 0 ? { seq: next?.play?.seq ?? Infinity, lines } : [];
  });
  return (
    <MoveList room={props.room ?? (main.at(-1) ?? root).progress} {...{ game, replay, notes, asides }} />
  );
}
