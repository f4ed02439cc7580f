// What never moves: the hinges, the felt, the points and their numbers.

import {
  BAR_X,
  columnX,
  EDGE,
  HALF,
  HEIGHT,
  type Lane,
  LEFT,
  MIDDLE,
  onTop,
  POINT,
  RIGHT,
  SLAB,
  SPIKE,
  TRAY_X,
} from "./geometry";
import { across, HEAD, isLong } from "./position";

const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
const TRAY = 15 * SLAB + 6;

interface Props {
  variant: string | undefined;
  facing: number;
  /** Whose numbers to write on the frame, if any. */
  numbered?: Lane | undefined;
}

export function Case({ variant, facing, numbered }: Props) {
  const heads: Record<number, number> = isLong(variant)
    ? { [HEAD]: facing, [across(HEAD, variant)]: 1 - facing }
    : {};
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
        const top = onTop(point, "near");
        const half = POINT / 2 - 2;
        return (
          <g key={point} class={point in heads ? `head side-${heads[point]}` : undefined}>
            {point in heads && (
              <rect x={x - half} y={top ? 0 : HEIGHT - EDGE} width={2 * half} height={EDGE} />
            )}
            <path
              class={point % 2 ? "spike odd" : "spike"}
              d={`M${x - half} ${top ? EDGE : HEIGHT - EDGE}h${2 * half}l${-half} ${top ? SPIKE : -SPIKE}z`}
            />
            {numbered && (
              <text class="number" x={x} y={top ? EDGE / 2 : HEIGHT - EDGE / 2}>
                {numbered === "near" ? point : across(point, variant)}
              </text>
            )}
          </g>
        );
      })}
      {isLong(variant) && <Round facing={facing} />}
    </g>
  );
}

/** The one way round of long nardy, and each side's colour along its home. */
function Round({ facing }: { facing: number }) {
  const [left, right, far] = [columnX(14), columnX(23), 48];
  const top = MIDDLE - far;
  const bend = `a${far} ${far} 0 0 0 0`;
  const arrows = [LEFT, RIGHT].map(
    (x) => `M${x + HALF / 2 + 9} ${top - 11}l-18 11l18 11m-18 ${2 * far - 22}l18 11l-18 11`,
  );
  return (
    <g>
      <path
        class="round"
        d={`M${right} ${top}H${left}${bend} ${2 * far}H${right}${bend} ${-2 * far}${arrows.join("")}`}
      />
      {[0, 1].map((seat) => {
        const near = seat === facing;
        const start = near ? `${RIGHT} ${HEIGHT - EDGE}` : `${LEFT} ${EDGE}`;
        return <path key={seat} class={`home side-${seat}`} d={`M${start}h${HALF}`} />;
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
