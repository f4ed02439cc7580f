// Arrows that show a move on a board.

import type { Hint } from "./game";
import "./arrows.css";

export interface Point {
  x: number;
  y: number;
}

/** It goes through `points`. `unit` is the size of a square or a point. */
export function Arrow({ points, kind, unit = 1 }: { points: Point[]; kind: Hint["kind"]; unit?: number }) {
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const width = unit * (kind === "better" ? 0.18 : 0.1);
  const head = 2.6 * width;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const neck = { x: to.x - head * Math.cos(angle), y: to.y - head * Math.sin(angle) };
  return (
    <g class={`arrow ${kind}`}>
      <polyline
        points={[...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ")}
        stroke-width={width}
        stroke-dasharray={kind === "played" ? `${2 * width} ${width}` : undefined}
      />
      <path
        d={`M0 0L${-head} ${-0.6 * head}V${0.6 * head}z`}
        transform={`translate(${to.x} ${to.y}) rotate(${(angle * 180) / Math.PI})`}
      />
    </g>
  );
}

interface Props {
  hints: Hint[] | undefined;
  size: number;
  /** The squares that an action visits, as columns and rows of the screen. */
  squares(action: string): Point[];
}

/** Lies over a board of squares. */
export function SquareArrows({ hints, size, squares }: Props) {
  if (!hints?.length) return null;
  return (
    <svg class="arrows" viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
      {hints.map(({ action, kind }) => (
        <Arrow key={kind + action} points={squares(action)} kind={kind} />
      ))}
    </svg>
  );
}
