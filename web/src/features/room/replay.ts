// Looking back through a game: the room as it stood after any of its moves.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { startOf } from "../../net/time-control";
import type { Room } from "../games/state";

export interface Replay {
  live: boolean;
  /** The `seq` of the last move shown, or 0 at the start. Below 0 in a side line. */
  at: number;
  show(seq: number): void;
  /** Steps back or forward by this many moves, stopping at the start or the present. */
  step(moves: number): void;
}

export function roomAfter(room: Room, seq: number): Room {
  // The move that ends a hand is shown with its outcome.
  const plays = room.plays.filter(
    (play) => play.seq <= seq || (play.seq === seq + 1 && play.kind === "round"),
  );
  const last = plays.at(-1);
  const next = room.plays.slice(plays.length).find((play) => play.kind === "move");
  return {
    ...room,
    plays,
    view: last?.view ?? room.initial,
    turn: last?.kind === "round" ? null : (last?.turn ?? next?.seat),
    clocks: last ? last.clocks : (room.clocks?.map((_, seat) => startOf(room.clock, seat)) ?? null),
    running: false,
    deadline: null,
  };
}

/** `acting` brings the board back to the present. */
export function useReplay(room: Room, acting: boolean): Replay & { shown: Room } {
  const [chosen, choose] = useState<number | null>(null);
  const stops = useMemo(
    () => [0, ...(room.skipped ? [] : room.plays).flatMap(({ kind, seq }) => (kind === "move" ? seq : []))],
    [room.plays],
  );
  const newest = stops.at(-1) ?? 0;
  // A takeback may have removed the chosen move, or made it the newest.
  const at = chosen != null && stops.includes(chosen) ? chosen : newest;
  const live = at === newest;
  useLayoutEffect(() => {
    if (acting || live) choose(null);
  }, [acting, live, chosen]);
  const shown = useMemo(() => (live ? room : roomAfter(room, at)), [room, at]);
  const step = (moves: number) =>
    choose((now) => stops[Math.max(0, stops.indexOf(now ?? newest) + moves)] ?? null);
  return { shown, live, at, show: choose, step };
}
