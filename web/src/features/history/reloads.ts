// When to read again, so as to count a game that has just ended.

import { useEffect, useRef, useState } from "preact/hooks";

/** The server lists a game a moment after it has told of its end, and nothing says when. */
const AGAIN_AFTER_MS = [200, 1500, 6000];

/** A number that grows a few times after each fall of `running`, the number of games in play. */
export function useReloadAfterGames(running: number): number {
  const [version, setVersion] = useState(0);
  const [before, timers] = [useRef(running), useRef<number[]>([])];
  const stop = () => timers.current.forEach(clearTimeout);
  useEffect(() => {
    if (running < before.current) {
      stop();
      timers.current = AGAIN_AFTER_MS.map((wait) => setTimeout(() => setVersion((was) => was + 1), wait));
    }
    before.current = running;
  }, [running]);
  useEffect(() => stop, []);
  return version;
}
