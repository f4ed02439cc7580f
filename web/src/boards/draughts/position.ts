// Reads the server's FEN and moves, and works out what a path does to the pieces.

import { spotOf, squareAt, squaresOf, type Variant } from "./variants";

export interface DraughtsView {
  fen: string;
}

export interface Piece {
  colour: number;
  king: boolean;
}

export type Pieces = Map<string, Piece>;

/** The start, then every landing square. */
export type Path = string[];

export const pathOf = (action: string): Path => action.split(/[-x]/);

export function piecesOf({ fen }: DraughtsView): Pieces {
  const pieces: Pieces = new Map();
  for (const side of fen.split(":").slice(1)) {
    for (const word of side.slice(1).split(",").filter(Boolean)) {
      pieces.set(word.replace("K", ""), { colour: side.startsWith("W") ? 0 : 1, king: word.startsWith("K") });
    }
  }
  return pieces;
}

export function opening(variant: Variant): DraughtsView {
  const squares = squaresOf(variant);
  const men = (squares.length - variant.size) / 2;
  return { fen: `${variant.first ? "B" : "W"}:W${squares.slice(-men)}:B${squares.slice(0, men)}` };
}

/** The squares of the pieces that a path jumps. */
export function takenBy(variant: Variant, pieces: Pieces, path: Path): string[] {
  const taken: string[] = [];
  const spots = path.map((square) => spotOf(variant, square));
  for (const [hop, to] of spots.slice(1).entries()) {
    const from = spots[hop] ?? to;
    const [across, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    for (let step = 1; step < Math.abs(to.x - from.x); step++) {
      const square = squareAt(variant, { x: from.x + step * across, y: from.y + step * down });
      if (square && square !== path[0] && pieces.has(square)) taken.push(square);
    }
  }
  return taken;
}

/** The piece as it is at the end of the path. `whole` says that the move stops there. */
export function moverAfter(variant: Variant, pieces: Pieces, path: Path, whole: boolean): Piece | undefined {
  const piece = pieces.get(path[0] ?? "");
  if (!piece || piece.king) return piece;
  const crowning = variant.crownedInPassing ? path : whole ? path.slice(-1) : [];
  const lastRow = piece.colour ? variant.size - 1 : 0;
  return { ...piece, king: crowning.some((square) => spotOf(variant, square).y === lastRow) };
}

/** The pieces once the mover has gone along the path. Those that it took are still among them. */
export function movedAlong(variant: Variant, pieces: Pieces, path: Path, whole: boolean): Pieces {
  const mover = moverAfter(variant, pieces, path, whole);
  if (!mover) return pieces;
  const after = new Map(pieces);
  after.delete(path[0] ?? "");
  return after.set(path.at(-1) ?? "", mover);
}
