// The requests that a form or a button makes, and the reason why the last was refused.

import { useState } from "preact/hooks";
import type { Answer, Refusal, Request } from "../net/protocol";
import { session } from "../net/session";
import { explain } from "../strings";

/** Resolves to nothing if it is refused. */
export type Ask = <const R extends Request>(request: R) => Promise<Exclude<Answer<R>, Refusal> | undefined>;

/** `refresh` is called after each answer, to read again what the request may have changed. */
export function useRequest(refresh?: () => void) {
  const [problem, setProblem] = useState<string | null>(null);
  const ask: Ask = async (request) => {
    const answer = await session.ask(request);
    setProblem(answer.t === "error" ? explain(answer as Refusal) : null);
    refresh?.();
    return answer.t === "error" ? undefined : (answer as Exclude<Answer<typeof request>, Refusal>);
  };
  return { ask, problem, setProblem };
}
