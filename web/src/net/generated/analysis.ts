// What `analyse` tells of a position, besides how it stands.
// Written by `python -m scripts.frames` from protocol/analysis.py. Do not edit.

import type * as values from "./values";

export interface BestLine {
  action: string;
  text: string;
  /** Seat 0's expected score after it, from 0 to 1. */
  chance: number;
  /** How play goes on after it, as `text`. It ends where dice or hidden tiles come in. */
  line: string[];
  /** At a table of more than two: each seat's `chance`. */
  chances?: number[];
  /** Backgammon: what it is worth to the seat on turn, where winning the cube's value is 1. */
  equity?: number;
  /** Chess: White's lead, unless there is a mate. */
  pawns?: number;
  /** Chess: in how many moves White mates, or below 0 Black. 30 stands for more too. */
  mate?: number;
}

/** Like a room's event of the same `kind`, for a board that has no room. */
export interface FreePlay {
  kind: "move" | "roll" | "round";
  view: values.View;
  seat?: number | null;
  action?: string;
  text?: string;
  dice?: number[];
  winners?: number[];
  reason?: string;
  points?: number;
}

/** One of a request's `moves`. */
export interface FreeMove {
  /** As `actions` spells it. */
  action: string;
  /** What it did, and then what the game did by itself, such as a pass. */
  plays: FreePlay[];
  turn: number | null;
}
