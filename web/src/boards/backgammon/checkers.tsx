// The thirty checkers. Each keeps its element from one position to the next, so that it slides.

import { useRef } from "preact/hooks";
import { checkerSpot, type Lane, laneOf, moveTo, RADIUS, roomFor, SLAB, type Spot } from "./geometry";
import { type Checkers, countAt, hopsOf, OFF } from "./position";

/** For each point, the ids of its checkers from the bottom up. */
type Stacks = number[][];

function restack(before: Stacks, counts: number[]): Stacks {
  const lifted = before.flatMap((stack, point) => stack.slice(counts[point]));
  let made = before.flat().length;
  return counts.map((count, point) =>
    Array.from({ length: count }, (_, height) => before[point]?.[height] ?? lifted.shift() ?? made++),
  );
}

interface Props {
  board: Checkers;
  facing: number;
  variant: string | undefined;
  /** The checker under a dragging finger. */
  held?: { seat: number; point: number; at: Spot } | undefined;
}

export function CheckerStacks({ board, facing, variant, held }: Props) {
  const sides = useRef<Stacks[]>([]);
  sides.current = board.map((counts, seat) => restack(sides.current[seat] ?? [], counts));

  const checkers = sides.current.flatMap((stacks, seat) =>
    stacks.flatMap((stack, point) =>
      stack.map((id, height) => {
        const onTop = height === stack.length - 1;
        const dragged = onTop && held?.seat === seat && held.point === point;
        const spot = dragged ? held.at : checkerSpot(point, laneOf(seat, facing, variant), height);
        return { key: id * 2 + seat, seat, point, spot, dragged, pile: onTop ? stack.length : 0 };
      }),
    ),
  );
  // Reordering elements would interrupt their animation, so a checker that must be on top is drawn twice.
  checkers.sort((a, b) => a.key - b.key);
  return (
    <g>
      {checkers.map(({ key, seat, point, spot, dragged }) => (
        <g key={key} class={`checker side-${seat}${dragged ? " held" : ""}`} style={moveTo(spot)}>
          {point === OFF ? <Slab /> : <Disc />}
        </g>
      ))}
      {checkers
        .filter(({ point, pile, dragged }) => dragged || pile > roomFor(point))
        .map(({ key, seat, spot, dragged, pile }) => (
          <g key={`top ${key}`} class={`checker held side-${seat}`} style={moveTo(spot)}>
            {dragged ? <Disc /> : <text>{pile}</text>}
          </g>
        ))}
    </g>
  );
}

/** A dot on each checker that the last move put down. */
export function Landings({
  board,
  seat,
  action,
  lane,
}: {
  board: Checkers;
  seat: number;
  action: string;
  lane: Lane;
}) {
  const landed = hopsOf(action).map(({ to }) => to);
  for (const { from } of hopsOf(action)) if (landed.includes(from)) landed.splice(landed.indexOf(from), 1);
  return (
    <g>
      {landed.map((point, index) => {
        const above = landed.slice(index + 1).filter((each) => each === point).length;
        const count = countAt(board, seat, point);
        const { x, y } = checkerSpot(point, lane, count - 1 - above);
        const hidden = point === OFF || (count > roomFor(point) && count - above >= roomFor(point));
        return hidden ? null : <circle key={index} class="landing" cx={x} cy={y} r={RADIUS / 4} />;
      })}
    </g>
  );
}

function Disc() {
  return (
    <>
      <circle class="shade" r={RADIUS} cy={2.5} />
      <circle class="face" r={RADIUS - 1} />
      <path class="gleam" d="M-21.5-8a23 23 0 0 1 13.5-13.5" />
      <circle class="groove" r={RADIUS - 9} />
    </>
  );
}

function Slab() {
  return (
    <rect class="face" x={1 - RADIUS} y={1 - SLAB / 2} width={2 * RADIUS - 2} height={SLAB - 2} rx={4} />
  );
}
