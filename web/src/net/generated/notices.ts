// What reaches a player on all their connections. All have `t: "notice"`, and `kind` tells them apart.
// Written by `python -m scripts.frames` from protocol/notices.py. Do not edit.

import type * as frames from "./frames";
import type * as values from "./values";

export type SeekEnding = "replaced" | "cancelled" | "started" | "disconnected";

export interface Notice {
  t: "notice";
}

export interface StartedNotice extends Notice {
  kind: "started";
  room: string;
  seat: number;
  /** Whether its clocks run in real time, so that the player is needed at once. */
  timed: boolean;
  tournament?: string;
}

/** In an untimed or per-move game, and in any game that is resumed. */
export interface TurnNotice extends Notice {
  kind: "turn";
  room: string;
}

/** A turn in a per-move or untimed game is running out. */
export interface HurryNotice extends Notice {
  kind: "hurry";
  room: string;
  deadline: number;
}

/** An offer waits for my answer. */
export interface OfferedNotice extends Notice {
  kind: "offered";
  room: string;
  what: values.What;
}

export interface EndedNotice extends Notice {
  kind: "ended";
  room: string;
  reason: string;
  /** With `by` and `why`, as in the room's `closed`. */
  cause?: "refused" | "lapsed" | "expired";
  by?: values.Player;
  why?: values.Why;
}

export interface InvitedNotice extends Notice {
  kind: "invited";
  room: string;
  by: values.Player;
}

export interface UnsoughtNotice extends Notice {
  kind: "unsought";
  seek: string;
  reason: SeekEnding;
}

/** Somebody wants to play a game that I `wish` for. It has a `seek` to `take`, or a `room` to `join`. */
export interface SeekingNotice extends Notice {
  kind: "seeking";
  by: values.Player;
  table: frames.TableInfo;
  seek?: string;
  room?: string;
}

/** Somebody whom I follow has begun a public game in real time. */
export interface PlayingNotice extends Notice {
  kind: "playing";
  room: string;
  player: values.Player;
  game: string;
}

/** To moderators: a report has been made or closed. Also to one who has been promoted or demoted. */
export interface DeskNotice extends Notice {
  kind: "desk";
  waiting: number;
  /** Only on a promotion or its undoing. */
  moderator?: boolean;
}

export type AnyNotice = StartedNotice | TurnNotice | HurryNotice | OfferedNotice | EndedNotice | InvitedNotice | UnsoughtNotice | SeekingNotice | PlayingNotice | DeskNotice;
