// Short spans of time: while a second tap could still land, and while news is being read.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const SECOND_TAP_MS = 400;
const READING_MS = 6000;

/** Whether it runs, and a function that starts it afresh. */
function useTimer(ms: number, atOnce: boolean): [boolean, () => void] {
  const [run, setRun] = useState<object | null>(atOnce ? {} : null);
  useEffect(() => {
    if (!run) return;
    const timer = setTimeout(() => setRun(null), ms);
    return () => clearTimeout(timer);
  }, [run]);
  return [run != null, () => setRun({})];
}

/** The server can answer between the two halves of a double tap, so controls rest for a moment after the first. */
export const useCooldown = (atOnce = false) => useTimer(SECOND_TAP_MS, atOnce);

/** Whether the event with this `seq` has only just come. One from before the page opened, or in a replay, has not. */
export function useIsRecent(seq = 0): boolean {
  const newest = useRef(seq);
  const [fresh, start] = useTimer(READING_MS, false);
  useLayoutEffect(() => {
    if (seq <= newest.current) return;
    newest.current = seq;
    start();
  }, [seq]);
  return seq > newest.current || (fresh && seq === newest.current);
}
