// The men and kings, and the letters and numbers around the board.

import type { Piece } from "./position";
import { fileName, type Spot, seenFrom, spotOf, type Variant } from "./variants";

export const translationTo = ({ x, y }: Spot) => `${x * 100}% ${y * 100}%`;

export const translationOf = (variant: Variant, facing: number, square: string) =>
  translationTo(seenFrom(variant, facing, spotOf(variant, square)));

interface Props {
  square: string;
  piece: Piece;
  translate: string;
  /** `jumped` stays until the capture ends, and is then `lifted` off the board. */
  state?: "held" | "jumped" | "lifted" | undefined;
}

export function Disc({ square, piece: { colour, king }, translate, state }: Props) {
  return (
    <div
      class={`piece side-${colour}${king ? " king" : ""} ${state ?? ""}`}
      style={{ translate }}
      data-square={square}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="shade" cy={6} r={38} />
        <circle class="face" cy={3} r={37} />
        <circle class="face" cy={-2} r={37} />
        <path class="gleam" d="M-30-13a32 32 0 0 1 19-19" />
        <circle class="groove" cy={-2} r={king ? 31 : 27} />
        {king ? (
          <path class="crown" d="M-17 8l-5-23 13 10 9-17 9 17 13-10-5 23zM-17 12h34v5h-34z" />
        ) : (
          <circle class="groove" cy={-2} r={16} />
        )}
      </svg>
    </div>
  );
}

export function Coordinates({ variant, facing }: { variant: Variant; facing: number }) {
  const spots = Array.from({ length: variant.size }, (_, at) => seenFrom(variant, facing, { x: at, y: at }));
  return (
    <div aria-hidden="true">
      <div class="files">
        {spots.map(({ x }) => (
          <span key={x}>{fileName(x)}</span>
        ))}
      </div>
      <div class="ranks">
        {spots.map(({ y }) => (
          <span key={y}>{variant.size - y}</span>
        ))}
      </div>
    </div>
  );
}
