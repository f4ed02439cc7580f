// Where things are on the board, in SVG units. The near side's home is at the bottom right.

import { BAR, OFF } from "./position";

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

/** The middle of a point's column. Both sides' points of one number share it. */
export function columnX(point: number): number {
  if (point === BAR) return BAR_X;
  if (point === OFF) return TRAY_X;
  const column = point > 12 ? point - 13 : 12 - point;
  return (column < 6 ? LEFT : RIGHT - HALF) + (column + 0.5) * POINT;
}

/** A checker on the bar waits in the half where it will enter. */
export const onTop = (point: number, near: boolean) => point > 12 === near;

/** How many checkers of a stack are drawn apart. The rest pile on the last. */
export const roomFor = (point: number) => (point === OFF ? 15 : point === BAR ? 3 : 5);

export function checkerSpot(point: number, near: boolean, height: number): Spot {
  const level = Math.min(height, roomFor(point) - 1);
  let depth = EDGE + RADIUS + 1 + level * 2 * RADIUS;
  if (point === OFF) depth = EDGE + 3 + (level + 0.5) * SLAB;
  if (point === BAR) depth = MIDDLE - 76 - level * 2 * RADIUS;
  return { x: columnX(point), y: onTop(point, near) ? depth : HEIGHT - depth };
}

/** The area that stands for a point under a finger: its column, up to the middle of the board. */
export function zone(point: number, near: boolean) {
  const y = onTop(point, near) ? 0 : MIDDLE;
  return { x: columnX(point) - POINT / 2, y, width: POINT, height: MIDDLE };
}

export function pointAt({ x, y }: Spot, near: boolean): number | undefined {
  if (x > TRAY_X - POINT / 2) return OFF;
  return Array.from({ length: BAR }, (_, index) => index + 1).find(
    (point) => Math.abs(x - columnX(point)) <= POINT / 2 && onTop(point, near) === y < MIDDLE,
  );
}

export const moveTo = ({ x, y }: Spot) => ({ transform: `translate(${x}px, ${y}px)` });
