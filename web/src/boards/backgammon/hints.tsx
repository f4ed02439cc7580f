// A move as arrows, one for each checker's hop.

import { Arrow } from "../arrows";
import type { Hint } from "../game";
import { checkerSpot, POINT } from "./geometry";
import { afterHops, type Checkers, countAt, hopsOf } from "./position";

export function HopArrows(props: { hint: Hint; board: Checkers; seat: number; near: boolean }) {
  const { hint, board, seat, near } = props;
  const hops = hopsOf(hint.action);
  return hops.map(({ from, to }, done) => {
    const before = afterHops(board, seat, hops.slice(0, done));
    const points = [
      checkerSpot(from, near, countAt(before, seat, from) - 1),
      checkerSpot(to, near, countAt(before, seat, to)),
    ];
    return <Arrow key={done} points={points} kind={hint.kind} unit={POINT} />;
  });
}
