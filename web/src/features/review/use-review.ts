// Asks for a game's review, and follows it until it is done or has failed.

import { useEffect, useState } from "preact/hooks";
import { isTemporary } from "../../net/fetched";
import type { AnyReview } from "../../net/generated/reviews";
import { get } from "../../net/http";
import type { Refusal } from "../../net/protocol";
import { session } from "../../net/session";

const POLL_MS = 400;

export type ReviewState = AnyReview | { status: "refused"; refusal: Refusal };

/** With the way to ask again. A failed review is made again only on that. */
export function useReview(room: string): [ReviewState, () => void] {
  const [state, setState] = useState<ReviewState>({ status: "none" });
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    let [open, timer] = [true, 0];
    const ask = async () => {
      // `askAcrossConnections` would wait out a full queue in silence.
      const answer = await session.ask({ t: "review", room });
      if (!open) return;
      if (answer.t === "error" && answer.code !== "disconnected")
        setState({ status: "refused", refusal: answer });
      else timer = setTimeout(read, POLL_MS);
    };
    const read = async () => {
      const { body, refusal } = await get<AnyReview>(`/api/rooms/${room}/review`);
      if (!open) return;
      if (body) setState(body);
      else if (!isTemporary(refusal)) return setState({ status: "refused", refusal });
      if (body?.status === "none") ask();
      else if (!body || body.status === "waiting") timer = setTimeout(read, POLL_MS);
    };
    retries > 0 ? ask() : read();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, [room, retries]);
  const again = () => {
    setState({ status: "none" });
    setRetries(retries + 1);
  };
  return [state, again];
}
