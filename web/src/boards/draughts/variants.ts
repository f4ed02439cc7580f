// What the board must know of each kind of draughts, and where its squares are.

export interface Variant {
  size: number;
  /** Squares are `a1` to `h8` rather than numbers. */
  lettered: boolean;
  /** The colour of seat 0. White is 0 and Black is 1. */
  first: number;
  /** A man that reaches the last row in mid-capture goes on as a king. */
  crownedInPassing: boolean;
}

const PLAIN: Variant = { size: 8, lettered: true, first: 0, crownedInPassing: false };
const RUSSIAN = { ...PLAIN, crownedInPassing: true };
const VARIANTS: Record<string, Variant> = {
  russian: RUSSIAN,
  giveaway: RUSSIAN,
  international: { ...PLAIN, size: 10, lettered: false },
  english: { ...PLAIN, lettered: false, first: 1 },
};

export const variantOf = (name = "russian") => VARIANTS[name] ?? PLAIN;

export const colourOf = ({ first }: Variant, seat: number) => (seat + first) % 2;

/** Columns and rows count from the top left corner, as White sees the board. */
export interface Spot {
  x: number;
  y: number;
}

export const fileName = (x: number) => "abcdefgh".charAt(x);

export function spotOf({ size, lettered }: Variant, square: string): Spot {
  if (lettered) return { x: "abcdefgh".indexOf(square.charAt(0)), y: size - Number(square.slice(1)) };
  const index = Number(square) - 1;
  const y = Math.floor((2 * index) / size);
  return { x: ((2 * index) % size) + 1 - (y % 2), y };
}

/** Null for a light square, and beyond the edge. */
export function squareAt({ size, lettered }: Variant, { x, y }: Spot): string | null {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= size || (x + y) % 2 === 0) return null;
  return lettered ? fileName(x) + (size - y) : String(Math.floor((y * size + x) / 2) + 1);
}

/** The dark squares, from Black's side to White's. */
export function squaresOf(variant: Variant): string[] {
  const { size } = variant;
  return Array.from({ length: size * size }).flatMap(
    (_, index) => squareAt(variant, { x: index % size, y: Math.floor(index / size) }) ?? [],
  );
}

/** Turns a spot of the board into one of the screen, and back. */
export function seenFrom(variant: Variant, facing: number, { x, y }: Spot): Spot {
  return colourOf(variant, facing) ? { x: variant.size - 1 - x, y: variant.size - 1 - y } : { x, y };
}
