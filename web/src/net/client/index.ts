// The package `classique-client`, which web/package/ builds. Nothing in this folder may need a browser.

export type { Welcome } from "../generated/answers";
export type * from "../generated/events";
export type * from "../generated/frames";
export type { AnyNotice } from "../generated/notices";
export type * from "../generated/values";
export { Client, Refused, type Turn } from "./client";
export type { Answer, Frame, Ok, Refusal, Request } from "./frames";
