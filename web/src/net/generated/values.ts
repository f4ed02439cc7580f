// The small values that frames are made of.
// Written by `python -m scripts.frames` from protocol/values.py. Do not edit.

export type Status = "waiting" | "playing" | "ended";

export type What = "draw" | "takeback" | "rematch" | "concede" | "pause" | "resume";

/** Why an invitation is refused. */
export type Why = "later" | "clock" | "game" | "rated";

export type System = "arena" | "swiss" | "round_robin" | "knockout";

export type OptionValue = boolean | number | string;

/** A position, in a shape that only its game knows. */
export type View = Record<string, unknown>;

export interface Player {
  id: string;
  name: string;
  account?: boolean;
  /** An account's rating in the room's game, as of taking the seat. */
  rating?: number | null;
  provisional?: boolean;
  /** The computer's level, from 1 to 6 in order of strength. */
  computer?: number | null;
  /** An account that a program plays on. */
  bot?: boolean;
  /** They have closed their account, and the name is only a stand-in. */
  erased?: boolean;
  /** Entered at wooden boards, with no account. The id is the same for each spelling of the name. */
  by_name?: boolean;
}

/** In seconds. */
export interface TimeControl {
  base: number;
  increment: number;
  delay: number;
  /** Each turn has `base`, and what is left of it is not kept. */
  per_move?: boolean;
  /** Time odds: what each seat starts with, in place of `base`. */
  bases?: number[];
}

/** What the server plays for a seat. */
export interface Autoplay {
  seat: number;
  /** An action that is the only legal one. */
  moves: boolean;
  /** The dice, where the seat could double instead. */
  rolls: boolean;
}

export interface Result {
  /** Empty for a draw or an abort. */
  winners: number[];
  reason: string;
}

/** Why a table was aborted, where its players would not know. */
export interface Closed {
  cause: "refused" | "lapsed" | "expired";
  /** Who has refused it, has begun another game, or has made the table that nobody came to. */
  by: Player;
  why?: Why | null;
}

export interface Offer {
  seat: number;
  what: What;
  /** With `concede`. */
  level?: number;
}

export interface RatingChange {
  before: number;
  after: number;
}
