// A move as arrows, one for each checker's hop.

import { Arrow } from "../base/arrows";
import type { Hint } from "../base/game";
import { checkerSpot, POINT } from "./geometry";
import { afterHops, type Checkers, countAt, hopsOf } from "./position";

export function HopArrows(props: { hint: Hint; board: Checkers; seat: number; near: boolean }) {
  const { hint, board, seat, near } = props;
  const hops = hopsOf(hint.action);
  // The two moves often share a hop or a row, and the better one would hide the other.
  const aside = hint.kind === "played" ? 16 : 0;
  return hops.map(({ from, to }, done) => {
    const before = afterHops(board, seat, hops.slice(0, done));
    const points = [
      checkerSpot(from, near, countAt(before, seat, from) - 1),
      checkerSpot(to, near, countAt(before, seat, to)),
    ].map(({ x, y }) => ({ x, y: y + aside }));
    return <Arrow key={done} points={points} kind={hint.kind} unit={POINT} />;
  });
}
