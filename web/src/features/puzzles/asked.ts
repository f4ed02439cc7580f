// What the server answers about puzzles, asked for again whenever the question or the player changes.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Answer, Request } from "../../net/protocol";
import { session } from "../../net/session";

const POLL_MS = 1000;

/** Undefined while it is on its way. A new `round` asks the same again. */
export function useAnswer<const R extends Request>(request: R, round = 0): Answer<R> | undefined {
  const me = useStore(session.me)?.player.id;
  const question = JSON.stringify([request, round, me]);
  const [last, setLast] = useState<{ question: string; answer: Answer<R> }>();
  useEffect(() => {
    let wanted = me != null;
    if (wanted)
      session.askAcrossConnections(request).then((answer) => wanted && setLast({ question, answer }));
    return () => {
      wanted = false;
    };
  }, [question]);
  return last?.question === question ? last.answer : undefined;
}

/** The ids of a reviewed game's puzzles, once they are made. */
export function usePuzzlesOf(room: string): string[] | undefined {
  const [round, setRound] = useState(0);
  const answer = useAnswer({ t: "puzzles", room }, round);
  const pending = answer?.t === "ok" && answer.pending;
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(() => setRound(round + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [pending, round]);
  if (answer?.t === "error") return [];
  return pending ? undefined : answer?.puzzles;
}
