// Where things are on the board, in SVG units. The near side's home is at the bottom right.

import { BAR, isLong, OFF } from "./position";

export const POINT = 60;
export const RADIUS = 28;
export const SPIKE = 270;
export const EDGE = 28;
export const HALF = 6 * POINT;
export const HEIGHT = 740;
export const MIDDLE = HEIGHT / 2;
const SIDE = 14;
export const LEFT = SIDE;
export const RIGHT = LEFT + HALF + POINT;
export const BAR_X = RIGHT - POINT / 2;
export const TRAY_X = RIGHT + HALF + SIDE + POINT / 2;
export const WIDTH = TRAY_X + POINT / 2 + SIDE;
export const SLAB = 18;

export interface Spot {
  x: number;
  y: number;
}

/** Whose points are meant: the near side's, or those of a far side that runs against it or along with it. */
export type Lane = "near" | "against" | "along";

export const laneOf = (seat: number, facing: number, variant: string | undefined): Lane =>
  seat === facing ? "near" : isLong(variant) ? "along" : "against";

/** The middle of a point's column. */
export function columnX(point: number, lane: Lane = "near"): number {
  if (point === BAR) return BAR_X;
  if (point === OFF) return TRAY_X;
  const fromLeft = point > 12 ? point - 13 : 12 - point;
  const column = lane === "along" ? 11 - fromLeft : fromLeft;
  return (column < 6 ? LEFT : RIGHT - HALF) + (column + 0.5) * POINT;
}

/** A checker on the bar waits in the half where it will enter. */
export const onTop = (point: number, lane: Lane) => point > 12 === (lane === "near");

/** How many checkers of a stack are drawn apart. The rest pile on the last. */
export const roomFor = (point: number) => (point === OFF ? 15 : point === BAR ? 3 : 5);

export function checkerSpot(point: number, lane: Lane, height: number): Spot {
  const level = Math.min(height, roomFor(point) - 1);
  let depth = EDGE + RADIUS + 1 + level * 2 * RADIUS;
  if (point === OFF) depth = EDGE + 3 + (level + 0.5) * SLAB;
  if (point === BAR) depth = MIDDLE - 76 - level * 2 * RADIUS;
  return { x: columnX(point, lane), y: onTop(point, lane) ? depth : HEIGHT - depth };
}

/** The area that stands for a point under a finger: its column, up to the middle of the board. */
export function zone(point: number, lane: Lane) {
  const y = onTop(point, lane) ? 0 : MIDDLE;
  return { x: columnX(point, lane) - POINT / 2, y, width: POINT, height: MIDDLE };
}

export function pointAt({ x, y }: Spot, lane: Lane): number | undefined {
  if (x > TRAY_X - POINT / 2) return OFF;
  return Array.from({ length: BAR }, (_, index) => index + 1).find(
    (point) => Math.abs(x - columnX(point, lane)) <= POINT / 2 && onTop(point, lane) === y < MIDDLE,
  );
}

export const moveTo = ({ x, y }: Spot) => ({ transform: `translate(${x}px, ${y}px)` });
