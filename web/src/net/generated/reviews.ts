// The review of a finished game, as `GET /api/rooms/{id}/review` gives it.
// Written by `python -m scripts.frames` from protocol/reviews.py. Do not edit.

import type * as values from "./values";

export type Mark = "inaccuracy" | "mistake" | "blunder";

/** The engine stopped or gave no answer, the game does not follow today's rules, or no engine takes it. */
export type Failure = "crashed" | "hung" | "unreadable" | "unsupported";

/** An action that was legal where a marked one was played. */
export interface Alternative {
  action: string;
  text: string;
  /** Nil if it is only known to be worse than the good ones. */
  loss: number | null;
  /** It is the best, or so near that it would have had no mark. */
  good: boolean;
}

/** A move that was not played, with the position that it leaves. */
export interface LineStep {
  seat: number;
  action: string;
  text: string;
  view: values.View;
}

export interface JudgedMove {
  /** Of its event. The position before it is the `view` of the event before. */
  step: number;
  seat: number;
  action: string;
  /** An action. It equals `action` where nothing was better, or there was no choice. */
  best: string;
  /** The drop in the mover's expected score, from 0 to 1. In backgammon, the equity lost. */
  loss: number;
  mark: Mark | null;
  /** Seat 0's expected score after it, from 0 to 1. */
  chance: number;
  /** With a mark: every legal action, the best first. It is all that is needed to try again. */
  alternatives?: Alternative[];
  /** With a mark: how play goes on after `best`, as `text`. It ends where dice or hidden tiles come in. */
  line?: string[];
  /** With a mark: `best` and its line, to be shown on a board. */
  ahead?: LineStep[];
  /** At a table of more than two: each seat's `chance`. */
  chances?: number[];
}

export interface RollLuck {
  /** Of the `roll` event. */
  step: number;
  seat: number;
  /** The equity that the roll gave this seat, over an average one. */
  luck: number;
}

export interface SeatFigures {
  inaccuracies: number;
  mistakes: number;
  /** The three counts cover `moves` and `rolls`. */
  blunders: number;
  /** From 0 to 100. Not in backgammon. Like `error_rate`, it is nil for a seat that never had a choice. */
  accuracy?: number | null;
  /** Backgammon: 1,000 times the equity lost, over the unforced moves and close cube decisions. */
  error_rate?: number | null;
  /** Backgammon: the sum of the luck of its rolls. */
  luck?: number;
}

/** Nobody has asked for it, or the game goes on. */
export interface NoReview {
  status: "none";
}

export interface WaitingReview {
  status: "waiting";
  /** From 0 to 1. */
  progress: number;
  /** How many reviews come before it. 0 once it is being made. */
  ahead: number;
  /** The marked moves and rolls that have been found so far, in no order. */
  marked: JudgedMove[];
}

/** Asking for it again tries again. */
export interface FailedReview {
  status: "failed";
  reason: Failure;
  /** The reason in detail, in English. */
  message: string;
}

export interface DoneReview {
  status: "done";
  /** Such as "Stockfish 19". The server's own engines are "Classique". */
  engine: string;
  /** One for each `move` event that stands. */
  moves: JudgedMove[];
  seats: SeatFigures[];
  /** Each choice to roll in place of doubling, which has no `move` event. `step` is that of the `roll`. */
  rolls: JudgedMove[];
  luck: RollLuck[];
  /** Of this game's engine on the server. It rises when the reviews get better. */
  version: number;
}

export type AnyReview = NoReview | WaitingReview | FailedReview | DoneReview;
