// Where a piece may go next, given the squares that the player has entered so far.

import { moverAfter, type Path, type Pieces, takenBy } from "./position";
import type { Variant } from "./variants";

export interface Move {
  action: string;
  path: Path;
}

export interface Ways {
  /** Each next landing square, with the action if the move ends there. */
  hops: Map<string, string | null>;
  /** Each later end square, with its action, or null if captures that differ end there. */
  ends: Map<string, string | null>;
}

export function waysOn(variant: Variant, pieces: Pieces, moves: Move[], entered: Path): Ways {
  const ways: Ways = { hops: new Map(), ends: new Map() };
  if (entered.length === 0) return ways;
  const effects = new Map<string, string>();
  for (const { action, path } of moves) {
    if (entered.some((square, index) => path[index] !== square)) continue;
    ways.hops.set(path[entered.length] ?? "", path.length === entered.length + 1 ? action : null);
    // Paths that take the same pieces and crown alike are one move to a player.
    const effect = `${takenBy(variant, pieces, path).sort()} ${moverAfter(variant, pieces, path, true)?.king}`;
    const end = path.at(-1) ?? "";
    if (!effects.has(end)) {
      effects.set(end, effect);
      ways.ends.set(end, action);
    } else if (effects.get(end) !== effect) {
      ways.ends.set(end, null);
    }
  }
  for (const square of ways.hops.keys()) ways.ends.delete(square);
  return ways;
}
