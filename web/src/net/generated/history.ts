// Past games: what `history`, `results` and `versus` answer with, and the routes of the same names.
// Written by `python -m scripts.frames` from protocol/history.py. Do not edit.

import type * as frames from "./frames";

export type Outcome = "won" | "lost" | "drawn";

/** A room in the answer to `history`. */
export interface PastRoom extends frames.Summary {
  seat: number;
  outcome: Outcome;
  private: boolean;
  /** The time of its end, by which the list is sorted and filtered. */
  ended: number;
}

/** Between two players it leaves out the games that they played as partners, or that a third one won. */
export interface Score {
  won: number;
  lost: number;
  drawn: number;
}

/** A player's results in one game, from one seat. */
export interface Tally extends Score {
  game: string;
  seat: number;
}

export interface Tallies {
  /** By game and seat, without those that are empty. */
  results: Tally[];
}
