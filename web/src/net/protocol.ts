// The protocol's types as the page uses them. The files in `generated/` are written from protocol/ by
// `python -m scripts.frames`, and this one adds only what is the page's own.

import type * as answers from "./generated/answers";
import type * as events from "./generated/events";
import type { AnyFrame } from "./generated/frames";
import type { AnyNotice } from "./generated/notices";
import type * as requests from "./generated/requests";
import type { TournamentFrame } from "./generated/tournaments";
import type { OptionValue } from "./generated/values";

export type { Welcome } from "./generated/answers";
export type * from "./generated/events";
export type * from "./generated/frames";
export type { News } from "./generated/news";
export type { AnyRequest as Request, Clock } from "./generated/requests";
export type * from "./generated/routes";
export type * from "./generated/tournaments";
export type * from "./generated/values";

export type Maybe<T> = T | null | undefined;

export type Options = Record<string, OptionValue>;

/** A game and its terms, as `seek` and `create` ask for them. */
export interface Table extends requests.TableWish {
  variant?: string;
  options?: Options;
}

/** Only a game's board knows the shape of its view, so that is a type parameter here. */
type WithView<T, View> = T extends unknown ? Omit<T, "view"> & { view: View } : never;

/** What the protocol calls an event's state: the turn, the view and the clocks. */
export type Scene<View = unknown> = WithView<Omit<events.StateEvent, keyof events.Event>, View>;

/** An event that belongs in the record of the game. */
export type Play<View = unknown> = WithView<
  events.MoveEvent | events.RollEvent | events.RoundEvent | events.DealEvent,
  View
>;

/** The server's error, or the page's own `disconnected` for a request that got no answer. */
export interface Refusal
  extends Omit<answers.Error, "code" | "key" | "details">,
    Partial<Pick<answers.Error, "key" | "details">> {
  code: answers.Code | "disconnected";
}

export const DISCONNECTED: Refusal = { t: "error", code: "disconnected", message: "no connection" };

/** Anything that the server sends. */
export type Frame = answers.Ok | Refusal | events.AnyEvent | AnyFrame | AnyNotice | TournamentFrame;

export type Answer<R extends requests.AnyRequest> =
  (R["t"] extends keyof answers.Answers ? answers.Answers[R["t"]] : answers.Ok) | Refusal;
