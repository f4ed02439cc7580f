// A moderator's request, and the reason why the last was refused.

import { useState } from "preact/hooks";
import type { Answer, Refusal, Request } from "../net/protocol";
import { session } from "../net/session";
import { explain } from "../strings";
import { desk } from "./desk";

export function useDeskAsking() {
  const [problem, setProblem] = useState<string | null>(null);
  /** Resolves to nothing if it is refused. */
  async function ask<const R extends Request>(request: R) {
    const answer = await session.ask(request);
    setProblem(answer.t === "error" ? explain(answer as Refusal) : null);
    desk.refresh();
    return answer.t === "error" ? undefined : (answer as Exclude<Answer<R>, Refusal>);
  }
  return { ask, problem };
}
