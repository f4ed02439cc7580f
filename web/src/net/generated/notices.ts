// What reaches a player on all their connections. All have `t: "notice"`, and `kind` tells them apart.
// Written by `python -m scripts.frames` from protocol/notices.py. Do not edit.

import type * as values from "./values";

export type SeekEnding = "replaced" | "cancelled" | "started" | "disconnected";

export interface Notice {
  t: "notice";
}

export interface StartedNotice extends Notice {
  kind: "started";
  room: string;
  seat: number;
  timed: boolean;
}

/** In an untimed game. */
export interface TurnNotice extends Notice {
  kind: "turn";
  room: string;
}

export interface EndedNotice extends Notice {
  kind: "ended";
  room: string;
  reason: string;
  /** With `by` and `why`, as in the room's `closed`. */
  cause?: "refused" | "lapsed";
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

export type AnyNotice = StartedNotice | TurnNotice | EndedNotice | InvitedNotice | UnsoughtNotice;
