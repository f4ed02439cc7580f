// Requests made by a tournament's buttons, and the reason why the last was refused.

import { useState } from "preact/hooks";
import { mine } from "../mine/mine";
import type { Refusal, Request } from "../net/protocol";
import { session } from "../net/session";
import { explain } from "../strings";

/** Resolves to whether the server agreed. */
export type Ask = (request: Request) => Promise<boolean>;

export function useAsking() {
  const [problem, setProblem] = useState<string | null>(null);
  const passed = (refusal: Refusal | null) => {
    setProblem(refusal && explain(refusal));
    return !refusal;
  };
  const ask: Ask = async (request) => {
    const answer = await session.ask(request);
    mine.refreshSoon();
    return passed(answer.t === "error" ? answer : null);
  };
  const rename = async (name: string) => passed(await session.sayHello(name));
  return { ask, rename, problem };
}
