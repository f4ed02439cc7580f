// A move entered during the opponent's turn: what may be entered, and what it comes to once they have moved.

import { type Move, waysOn } from "./entry";
import type { Path, Pieces } from "./position";
import { spotOf, squaresOf, type Variant } from "./variants";

/** Every step and first jump that some reply could make legal. */
export function possiblePremoves(variant: Variant, pieces: Pieces, colour: number): string[] {
  return [...pieces].flatMap(([start, piece]) => {
    if (piece.colour !== colour) return [];
    const from = spotOf(variant, start);
    const reaches = (square: string) => {
      const { x, y } = spotOf(variant, square);
      const [far, forward] = [Math.abs(x - from.x), y > from.y === Boolean(colour)];
      // A click on one of my own pieces picks it up instead.
      if (far !== Math.abs(y - from.y) || pieces.get(square)?.colour === colour) return false;
      return piece.king || far === 2 || (far === 1 && forward);
    };
    return squaresOf(variant)
      .filter(reaches)
      .map((square) => `${start}-${square}`);
  });
}

/** The legal action that goes there, or the only one that begins so. */
export function premoveAction(
  variant: Variant,
  pieces: Pieces,
  moves: Move[],
  [from = "", to = ""]: Path,
): string | null {
  const { hops, ends } = waysOn(variant, pieces, moves, [from]);
  const [only, other] = moves.filter(({ path }) => path[0] === from && path[1] === to);
  return hops.get(to) ?? ends.get(to) ?? (only && !other ? only.action : null);
}
