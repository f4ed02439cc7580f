// Where each tile of the line lies. The unit is half a tile, and the first tile laid is at 0, 0.
//
// The right arm winds down the table and the left arm up it. A tile's place depends only on the
// tiles between it and the first, so adding one moves no other.

import type { Tile } from "./tiles";

/** A table of this size takes nearly every line without shrinking it. */
const ROOMY = { width: 17, height: 14.6 };
/** In pixels. A table too small to be roomy at this size shows tiles this wide, until the line outgrows it. */
const LEGIBLE = 24;
/** How far to the side the middle of a half may lie before the line bends. */
const REACH = 6.5;
const MARGIN = 0.25;

export interface Placed {
  tile: Tile;
  x: number;
  y: number;
  /** In degrees, clockwise. At 0 the tile's first half is on the left. */
  angle: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The size in units of a felt of so many pixels. */
export function tableOf({ width, height }: Size): Size {
  const unit = Math.max(LEGIBLE, Math.min(width / ROOMY.width, height / ROOMY.height));
  return { width: width / unit, height: height / unit };
}

const isDouble = ([a, b]: Tile) => a === b;

/** The right arm. Each tile has the half that touches the one before it first. */
function arm(first: Tile, tiles: Tile[]): Placed[] {
  // The middle of the open half, or of the whole tile if it is a double.
  let [x, y] = [isDouble(first) ? 0 : 0.5, 0];
  let heading = 1;
  let last: "along" | "crosswise" | "down" | "corner" = "along";
  return tiles.map((tile) => {
    if (last === "down") {
      y += 1;
      heading = -heading;
      const middle = isDouble(tile) ? x : x + heading / 2;
      x = middle + heading / 2;
      last = "corner";
      return { tile, x: middle, y, angle: heading > 0 ? 0 : 180 };
    }
    if (isDouble(tile)) {
      x += heading;
      last = "crosswise";
      return { tile, x, y, angle: 90 };
    }
    if (x * heading + 2 > REACH) {
      y += last === "crosswise" ? 2.5 : 2;
      last = "down";
      return { tile, x, y: y - 0.5, angle: 90 };
    }
    x += 2 * heading;
    last = "along";
    return { tile, x: x - heading / 2, y, angle: heading > 0 ? 0 : 180 };
  });
}

/** `anchor` is the index in `line` of the tile that was laid first. */
export function layOut(line: Tile[], anchor: number): Placed[] {
  const first = line[anchor];
  if (!first) return [];
  const turned = ([a, b]: Tile): Tile => [b, a];
  // The left arm is a right arm turned by half a circle.
  const left = arm(first, line.slice(0, anchor).reverse().map(turned))
    .map(({ tile, x, y, angle }) => ({ tile: turned(tile), x: -x, y: -y, angle }))
    .reverse();
  return [
    ...left,
    { tile: first, x: 0, y: 0, angle: isDouble(first) ? 90 : 0 },
    ...arm(first, line.slice(anchor + 1)),
  ];
}

export function boundsOf(placed: Placed[], margin = MARGIN) {
  const reach = (axis: "x" | "y", sign: number) =>
    Math.max(
      0,
      ...placed.map((each) => sign * each[axis] + ((each.angle === 90) === (axis === "y") ? 1 : 0.5)),
    ) + margin;
  return { left: -reach("x", -1), right: reach("x", 1), top: -reach("y", -1), bottom: reach("y", 1) };
}

/** The least shift, and then the least shrinking, that keeps a long and lopsided line on the table. */
export function framing(placed: Placed[], { width, height }: Size): { x: number; y: number; scale: number } {
  const { left, right, top, bottom } = boundsOf(placed);
  const scale = Math.min(1, width / (right - left), height / (bottom - top));
  const shift = (low: number, high: number, room: number) =>
    Math.max(0, -room / 2 - low * scale) - Math.max(0, high * scale - room / 2);
  return { x: shift(left, right, width), y: shift(top, bottom, height), scale };
}
