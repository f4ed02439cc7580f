// Slides a piece along its path: forward as a move is made, and back when it is given up or refused.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Path } from "./position";

const HOP_MS = 170;

export interface Stage {
  /** How many moves the server has confirmed. */
  ply: number;
  /** The newest of them. */
  last: Path;
  /** What I have entered or sent since. */
  ahead: Path;
}

/** The part of `path` that is left to go for a piece that has gone along `done`. */
function beyond(path: Path, done: Path): Path {
  const parting = path.findIndex((square, index) => square !== done[index]);
  return parting < 0 ? [] : path.slice(Math.max(0, parting - 1));
}

function route(was: Stage, now: Stage): Path {
  if (now.ply !== was.ply) return now.ply > was.ply ? beyond(now.last, was.ahead) : [];
  const forward = beyond(now.ahead, was.ahead);
  return forward.length > 1 ? forward : beyond(was.ahead, now.ahead).reverse();
}

/** Returns a function to call when the player has dragged the piece, so that it does not slide as well. */
export function useTravel(
  board: RefObject<HTMLElement | null>,
  stage: Stage,
  translation: (square: string) => string,
): () => void {
  const shown = useRef(stage);
  const carried = useRef(false);
  useLayoutEffect(() => {
    const path = route(shown.current, stage);
    const still = carried.current || matchMedia("(prefers-reduced-motion: reduce)").matches;
    shown.current = stage;
    carried.current = false;
    if (path.length < 2) return;
    const duration = still ? 0 : HOP_MS * Math.min(path.length - 1, 8);
    // The pieces that it takes wait for it before they fade.
    board.current?.style.setProperty("--travel", `${duration}ms`);
    board.current?.querySelector(`.piece[data-square="${path.at(-1)}"]:not(.lifted)`)?.animate(
      path.map((square) => ({ translate: translation(square), zIndex: 2, easing: "ease-in-out" })),
      duration,
    );
  }, [stage.ply, stage.ahead.join()]);
  return () => {
    carried.current = true;
  };
}
