// The kinds of time control, and what follows from each.

import type { Clock, Maybe } from "./protocol";

export const DAY_SECONDS = 86_400;

/** Its players must stay at the board. */
export const isRealTime = (clock: Maybe<Clock>) => clock != null && !clock.per_move;

/** The milliseconds that a seat starts with. */
export const startOf = (clock: Maybe<Clock>, seat: Maybe<number>) =>
  (clock?.bases?.[seat ?? -1] ?? clock?.base ?? 0) * 1000;

/** Below this a clock shows a warning. In a per-move game, it is when the server sends `hurry`. */
export function lowTime(clock: Maybe<Clock>, seat: Maybe<number>): number {
  const start = startOf(clock, seat);
  return clock?.per_move
    ? Math.min(DAY_SECONDS * 1000, start / 4)
    : Math.min(30_000, Math.max(10_000, start / 8));
}
