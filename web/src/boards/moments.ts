// Short spells of time on a board: while a second tap could still land, and while news is being read.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const SECOND_TAP_MS = 400;
const READING_MS = 6000;

/** Whether the spell lasts, and a function that starts it afresh. */
function useSpell(ms: number, atOnce: boolean): [boolean, () => void] {
  const [spell, setSpell] = useState<object | null>(atOnce ? {} : null);
  useEffect(() => {
    if (!spell) return;
    const timer = setTimeout(() => setSpell(null), ms);
    return () => clearTimeout(timer);
  }, [spell]);
  return [spell != null, () => setSpell({})];
}

/** The server can answer between the two halves of a double tap, so controls rest for a moment after the first. */
export const useRest = (atOnce = false) => useSpell(SECOND_TAP_MS, atOnce);

/** Whether the event with this `seq` has only just come. One from before the page opened, or in a replay, has not. */
export function useFresh(seq = 0): boolean {
  const newest = useRef(seq);
  const [fresh, start] = useSpell(READING_MS, false);
  useLayoutEffect(() => {
    if (seq <= newest.current) return;
    newest.current = seq;
    start();
  }, [seq]);
  return seq > newest.current || (fresh && seq === newest.current);
}
