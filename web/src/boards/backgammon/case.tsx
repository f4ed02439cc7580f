// What never moves: the hinges, the felt, the points and their numbers.

import {
  BAR_X,
  columnX,
  EDGE,
  HALF,
  HEIGHT,
  LEFT,
  MIDDLE,
  onTop,
  POINT,
  RIGHT,
  SLAB,
  SPIKE,
  TRAY_X,
} from "./geometry";

const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
const TRAY = 15 * SLAB + 6;

/** `numbered` says whose numbers to write on the frame, if any. */
export function Case({ numbered }: { numbered?: "near" | "far" | undefined }) {
  return (
    <g>
      <path class="seam" d={`M${BAR_X} 0V${HEIGHT}`} />
      {[HEIGHT / 5, HEIGHT - HEIGHT / 5].map((y) => (
        <rect key={y} class="hinge" x={BAR_X - 7} y={y - 24} width={14} height={48} rx={3} />
      ))}
      {[LEFT, RIGHT].map((x) => (
        <rect key={x} class="felt" x={x} y={EDGE} width={HALF} height={HEIGHT - 2 * EDGE} />
      ))}
      {[EDGE, HEIGHT - EDGE - TRAY].map((y) => (
        <rect key={y} class="tray" x={TRAY_X - POINT / 2} y={y} width={POINT} height={TRAY} rx={4} />
      ))}
      {POINTS.map((point) => {
        const x = columnX(point);
        const top = onTop(point, true);
        const half = POINT / 2 - 2;
        return (
          <g key={point}>
            <path
              class={point % 2 ? "spike odd" : "spike"}
              d={`M${x - half} ${top ? EDGE : HEIGHT - EDGE}h${2 * half}l${-half} ${top ? SPIKE : -SPIKE}z`}
            />
            {numbered && (
              <text class="number" x={x} y={top ? EDGE / 2 : HEIGHT - EDGE / 2}>
                {numbered === "near" ? point : 25 - point}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The mark with which a lesson asks for `Way`. */
export const WAY = "way";

/** An arrow along the near side's way, from its 24 point round to its home. */
export function Way() {
  const [start, turn] = [columnX(24), columnX(14)];
  return (
    <path class="way" d={`M${start} ${MIDDLE - 40}H${turn}a40 40 0 0 0 0 80H${start}m-30-22l30 22l-30 22`} />
  );
}
