// What can be sent and received, put together from the generated types.

import type * as answers from "../generated/answers";
import type { AnyEvent } from "../generated/events";
import type { AnyFrame } from "../generated/frames";
import type { AnyNotice } from "../generated/notices";
import type { AnyRequest } from "../generated/requests";
import type { TournamentFrame } from "../generated/tournaments";

export type Request = AnyRequest;

/** The server's error, or the client's own `disconnected` for a request that got no answer. */
export interface Refusal
  extends Omit<answers.Error, "code" | "key" | "details">,
    Partial<Pick<answers.Error, "key" | "details">> {
  code: answers.Code | "disconnected";
}

export const DISCONNECTED: Refusal = { t: "error", code: "disconnected", message: "no connection" };

/** Anything that the server sends. */
export type Frame = answers.Ok | Refusal | AnyEvent | AnyFrame | AnyNotice | TournamentFrame;

export type Ok<R extends Request> = R["t"] extends keyof answers.Answers
  ? answers.Answers[R["t"]]
  : answers.Ok;

export type Answer<R extends Request> = Ok<R> | Refusal;
