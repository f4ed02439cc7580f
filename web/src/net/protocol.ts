// The protocol's types as the page uses them. The files in `generated/` are written from protocol/ by
// `python -m scripts.frames`, and this one adds only what is the page's own.

import type * as events from "./generated/events";
import type * as requests from "./generated/requests";
import type { OptionValue } from "./generated/values";

export { type Answer, DISCONNECTED, type Frame, type Refusal, type Request } from "./client/frames";
export type { Welcome } from "./generated/answers";
export type * from "./generated/events";
export type * from "./generated/frames";
export type { News } from "./generated/news";
export type { Clock, Watch } from "./generated/requests";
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
