// A seat's clock, counted down against the server's time.

import { useEffect, useState } from "preact/hooks";
import { serverTime } from "../../net/server-time";
import { isRealTime, lowTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import { delayLeft, isTicking, type Room, type Timing, timeLeft } from "./state";

const TICK_MS = 100;
const SLOW_TICK_MS = 1000;
const TENTHS_MS = 10_000;

/** The server's time, redrawing the component while `ticking`. */
export function useNow(ticking: boolean, every = TICK_MS): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw(Date.now()), every);
    return () => clearInterval(timer);
  }, [ticking]);
  return serverTime.now();
}

function reading(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number) => String(count % 60).padStart(2, "0");
  const whole = `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
  return ms < TENTHS_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

export function Clock({ room, seat }: { room: Timing & Pick<Room, "players">; seat: number }) {
  const ticking = isTicking(room, seat);
  const slow = room.clock?.per_move;
  const now = useNow(ticking, slow ? SLOW_TICK_MS : TICK_MS);
  const left = timeLeft(room, seat, now);
  const runs = ticking && (room.holidays?.[seat] ?? 0) <= now;
  const delay =
    ticking && room.clock?.delay ? Math.min(room.clock.delay, Math.ceil(delayLeft(room, now) / 1000)) : 0;
  return (
    <div
      role="timer"
      aria-label={strings.clock.of(nameAt(room, seat))}
      class={`clock${slow ? " slow" : ""}${runs ? " ticking" : ""}${left < lowTime(room.clock, seat) ? " low" : ""}`}
    >
      {slow ? strings.clock.duration(left / 1000) : reading(left)}
      {delay > 0 && <small>{strings.clock.delay(delay)}</small>}
    </div>
  );
}

export function OnHoliday({ room, seat, name }: { room: Timing; seat: number; name?: string }) {
  const until = room.holidays?.[seat] ?? 0;
  const now = useNow(until > serverTime.now(), SLOW_TICK_MS);
  return until > now ? (
    <span class="tag holiday">
      {name} {strings.holidayUntil(until)}
    </span>
  ) : null;
}

/** What is left of the turn in a per-move game, or of the last days of an untimed one. */
export function TurnLeft({ room: { clock, deadline, turn, holidays } }: { room: Timing }) {
  const ticking = !isRealTime(clock) && deadline != null && turn != null;
  const now = useNow(ticking, SLOW_TICK_MS);
  if (!ticking || (holidays?.[turn] ?? 0) > now) return null;
  const left = deadline - now;
  return (
    <span class={!clock || left < lowTime(clock, turn) ? "tag away" : "tag"}>
      {strings.clock.left(left / 1000)}
    </span>
  );
}
