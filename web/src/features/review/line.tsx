// The better move and how play would have gone on, as moves that can be stepped through on the board.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import type { Play } from "../../net/protocol";
import type { Room } from "../games/state";
import type { Replay } from "../room/replay";
import { choiceWords, type ReviewedMove, roomBefore } from "./reviewed-moves";
import { Choice } from "./verdict";
import { words } from "./words";

/** `depth` is how many of the line's moves are on the board. While any is, `replay` steps through the line. */
export function useLine(move: ReviewedMove | undefined, game: Replay) {
  const [chosen, choose] = useState<{ seq: number; depth: number } | null>(null);
  const depth = move && chosen?.seq === move.seq ? chosen.depth : 0;
  useLayoutEffect(() => choose(null), [move?.seq]);
  const length = move?.ahead?.length ?? 0;
  const show = (depth: number) => choose(move ? { seq: move.seq, depth } : null);
  const replay: Replay = depth
    ? {
        ...game,
        live: depth === length,
        step: (moves) => show(Math.max(0, Math.min(length, depth + moves))),
        show(seq) {
          show(0);
          game.show(seq);
        },
      }
    : game;
  return { depth, show, replay };
}

/** The room as it would be after so many moves of the line. */
export function roomAhead(room: Room, move: ReviewedMove, depth: number): Room {
  const before = roomBefore(room, move);
  const line = move.ahead ?? [];
  const added = line.slice(0, depth).map((step, index) => {
    const [seq, turn] = [move.seq + index, line[index + 1]?.seat ?? null];
    return {
      ...room.plays.find((play) => play.seq === move.seq),
      ...step,
      kind: "move",
      seq,
      turn,
    } as Play;
  });
  const last = added.at(-1);
  return last ? { ...before, plays: [...before.plays, ...added], view: last.view, turn: last.turn } : before;
}

interface Props {
  room: Room;
  game: Game;
  move: ReviewedMove | undefined;
  depth: number;
  show(depth: number): void;
}

/** It keeps its height when it is empty, so that the buttons below it stay in place. */
export function Line({ room, game, move, depth, show }: Props) {
  const strip = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const now = strip.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    strip.current?.scrollTo({ left: now ? now.offsetLeft - strip.current.clientWidth / 3 : 0 });
  }, [depth, move?.seq]);
  return (
    <fieldset ref={strip} class="line" aria-label={words.line}>
      {move?.ahead?.map((step, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={depth === index + 1}
          onClick={() => show(depth === index + 1 ? 0 : index + 1)}
        >
          <Choice {...choiceWords(game, roomAhead(room, move, index), step)} />
        </button>
      ))}
    </fieldset>
  );
}
