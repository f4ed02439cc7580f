// A seat's clock, counted down against the server's time.

import { useEffect, useState } from "preact/hooks";
import type { ServerTime } from "../net/server-time";
import { nameAt } from "../players/naming";
import { strings } from "../strings";
import { delayLeft, lowTime, type Room, timeLeft } from "./state";

const TICK_MS = 100;
const TENTHS_MS = 10_000;

/** The server's time, redrawing the component while `ticking`. */
export function useNow(time: ServerTime, ticking: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  return time.now();
}

function reading(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number) => String(count % 60).padStart(2, "0");
  const whole = `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
  return ms < TENTHS_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

export function Clock({ room, seat, time }: { room: Room; seat: number; time: ServerTime }) {
  const ticking = room.running && room.turn === seat;
  const now = useNow(time, ticking);
  const left = timeLeft(room, seat, now);
  const delay =
    ticking && room.clock?.delay ? Math.min(room.clock.delay, Math.ceil(delayLeft(room, now) / 1000)) : 0;
  return (
    <div
      role="timer"
      aria-label={strings.clock.of(nameAt(room, seat))}
      class={`clock${ticking ? " ticking" : ""}${left < lowTime(room) ? " low" : ""}`}
    >
      {reading(left)}
      {delay > 0 && <small>{strings.clock.delay(delay)}</small>}
    </div>
  );
}
