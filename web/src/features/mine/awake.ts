// Keeps the screen on while I play or await a timed game, since a phone that sleeps drops its connection.

import { isRealTime } from "../../net/time-control";
import { mine } from "./mine";

export function stayAwake(): void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const update = () => {
    const { rooms = [], seek } = mine.value ?? {};
    const needed = Boolean(seek) || rooms.some(({ clock, paused }) => isRealTime(clock) && !paused);
    // The browser ends the lock of a hidden page, and refuses one without HTTPS or on a low battery.
    if (needed && !document.hidden) held ??= navigator.wakeLock?.request().catch(() => undefined);
    else {
      held?.then((lock) => lock?.release());
      held = undefined;
    }
  };
  mine.subscribe(update);
  document.addEventListener("visibilitychange", update);
}
