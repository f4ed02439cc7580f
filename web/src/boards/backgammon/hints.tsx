// A move as arrows, one for each checker's hop.

import { Arrow } from "../base/arrows";
import type { Hint } from "../base/game";
import { checkerSpot, laneOf, POINT } from "./geometry";
import { afterHops, type Checkers, countAt, hopsOf } from "./position";

interface Props {
  hint: Hint;
  board: Checkers;
  seat: number;
  facing: number;
  variant: string;
}

export function HopArrows({ hint, board, seat, facing, variant }: Props) {
  const lane = laneOf(seat, facing, variant);
  const hops = hopsOf(hint.action);
  // The two moves often share a hop or a row, and the better one would hide the other.
  const aside = hint.kind === "played" ? 16 : 0;
  return hops.map(({ from, to }, done) => {
    const before = afterHops(board, seat, hops.slice(0, done), variant);
    const points = [
      checkerSpot(from, lane, countAt(before, seat, from) - 1),
      checkerSpot(to, lane, countAt(before, seat, to)),
    ].map(({ x, y }) => ({ x, y: y + aside }));
    return <Arrow key={done} points={points} kind={hint.kind} unit={POINT} />;
  });
}
