// Follows a route by asking again. A socket would make each reader a guest, whom the lobby lists as online.

import { useEffect, useState } from "preact/hooks";
import { isTemporary } from "../../net/fetched";
import { get } from "../../net/http";
import type { Refusal } from "../../net/protocol";
import { serverTime } from "../../net/server-time";

const AFTER_FAILURE_MS = 5000;
/** `Date` has whole seconds, so a device that is nearly right knows the time better. */
const TOLERATED_MS = 2000;

function bodyOf<T>(sent: number, response: Response): Promise<T> {
  const told = Date.parse(response.headers.get("Date") ?? "") + 500;
  if (Math.abs(told - serverTime.now()) > TOLERATED_MS + Date.now() - sent) serverTime.learn(told, sent);
  return response.json();
}

export interface Polled<T> {
  body?: T | undefined;
  refusal?: Refusal;
}

/** `pause` gives the milliseconds until the next reading. A hidden page and a lasting refusal ask no more. */
export function usePolled<T>(path: string, pause: (body: T) => number): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  useEffect(() => {
    let [shown, timer] = [true, 0];
    const read = async () => {
      if (!shown) return;
      if (document.hidden) return document.addEventListener("visibilitychange", read, { once: true });
      const sent = Date.now();
      const { body, refusal } = await get(path, {}, (response) => bodyOf<T>(sent, response));
      if (!shown) return;
      setPolled((was) =>
        refusal ? { refusal, body: isTemporary(refusal) ? was.body : undefined } : { body },
      );
      if (!refusal || isTemporary(refusal))
        timer = setTimeout(read, refusal ? AFTER_FAILURE_MS : pause(body));
    };
    read();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [path]);
  return polled;
}
