// What the server sends unasked, besides a room's events.
// Written by `python -m scripts.frames` from protocol/frames.py. Do not edit.

import type * as events from "./events";
import type * as values from "./values";

/** What a summary and a snapshot both tell. */
export interface RoomInfo {
  room: string;
  game: string;
  variant: string;
  options: Record<string, values.OptionValue>;
  clock: values.TimeControl | null;
  rated: boolean;
  status: values.Status;
  players: (values.Player | null)[];
  turn: number | null;
  view: values.View | null;
  result: values.Result | null;
  at: number;
}

/** A room in a list. */
export interface Summary extends RoomInfo {
  spectators: number;
  /** For a finished rated game. */
  ratings?: values.RatingChange[] | null;
}

/** Replaces all that the client knew about the room. */
export interface Snapshot extends RoomInfo {
  t: "snapshot";
  clocks: number[] | null;
  deadline: number | null;
  running: boolean;
  seq: number;
  step: number;
  seat: number | null;
  position: string | null;
  private: boolean;
  host: string | null;
  initial: values.View | null;
  moves: (events.MoveEvent | events.RollEvent)[];
  rounds: (events.RoundEvent | events.DealEvent)[];
  /** The seats that have left a game that went on. */
  gone: number[];
  offers: values.Offer[];
  /** The room of the rematch. */
  next: string | null;
  commitment: string | null;
  secret: string | null;
}

export interface Frame {
}

export interface LegalActions extends Frame {
  t: "legal";
  room: string;
  step: number;
  actions: string[];
}

export interface Presence extends Frame {
  t: "presence";
  room: string;
  online: boolean[];
  spectators: number;
  /** For each seat that is away from a timed game, the time from which it can be claimed against. */
  claimable: (number | null)[];
}

export interface ChatLine extends Frame {
  t: "chat";
  room: string;
  player: values.Player;
  seat: number | null;
  text: string;
  /** No two lines of a room have the same. */
  at: number;
}

export interface RatingChanges extends Frame {
  t: "ratings";
  room: string;
  ratings: values.RatingChange[];
}

export interface LobbyFeed extends Frame {
  t: "lobby";
  game: string | null;
  online: number;
  tables: Summary[];
  games: Summary[];
}

export interface Matched extends Frame {
  t: "matched";
  room: string;
  seat: number;
}

export type AnyFrame = Snapshot | LegalActions | Presence | ChatLine | RatingChanges | LobbyFeed | Matched;
