// Where the pips lie on a die or on half a domino.

/** The pips of each face, as cells of a three by three grid. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Each coordinate is -1, 0 or 1. */
export function pipSpots(pips: number): { x: number; y: number }[] {
  return (FACES[pips] ?? []).map((cell) => ({ x: (cell % 3) - 1, y: Math.floor(cell / 3) - 1 }));
}
