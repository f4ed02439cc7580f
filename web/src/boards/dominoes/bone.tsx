// A tile with its pips, for the felt or for a hand.

import { pipSpots } from "../base/pips";
import { type Tile, tileOf } from "./tiles";

/** Two units long and one wide, around 0, 0, with its first half on the left. */
export function Bone({ tile }: { tile: Tile }) {
  return (
    <g class="bone">
      <rect x={-0.98} y={-0.48} width={1.96} height={0.96} rx={0.13} />
      <path d="M0 -0.36V0.36" />
      <circle class="pin" r={0.055} />
      {tile.flatMap((pips, half) =>
        // A six's two rows run along the tile.
        pipSpots(pips).map(({ x, y }) => (
          <circle key={`${half} ${x} ${y}`} cx={half - 0.5 + y * 0.255} cy={x * 0.255} r={0.095} />
        )),
      )}
    </g>
  );
}

export function Upright({ name }: { name: string }) {
  return (
    <svg class="upright" viewBox="-0.5 -1 1 2" role="img" aria-label={name}>
      <g transform="rotate(90)">
        <Bone tile={tileOf(name)} />
      </g>
    </svg>
  );
}

export function Backs({ count }: { count: number }) {
  return (
    <span class="backs">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}
