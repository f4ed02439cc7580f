// The review of a finished game, as `GET /api/rooms/{id}/review` gives it.
// Written by `python -m scripts.frames` from protocol/reviews.py. Do not edit.

export type Mark = "inaccuracy" | "mistake" | "blunder";

/** The engine stopped, or did not answer in time, or the game does not follow today's rules. */
export type Failure = "crashed" | "hung" | "unreadable";

/** An action that was legal where a marked one was played. */
export interface Alternative {
  action: string;
  text: string;
  /** Nil if it is only known to be worse than the good ones. */
  loss: number | null;
  /** It is the best, or so near that it would have had no mark. */
  good: boolean;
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
  /** From 0 to 100. Not in backgammon. */
  accuracy?: number;
  /** Backgammon: 1,000 times the equity lost, over the unforced moves and close cube decisions. */
  error_rate?: number;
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
  /** Such as "Stockfish 15.1". The server's own search is "Classique". */
  engine: string;
  /** One for each `move` event that stands. */
  moves: JudgedMove[];
  seats: SeatFigures[];
  /** Each choice to roll in place of doubling, which has no `move` event. `step` is that of the `roll`. */
  rolls: JudgedMove[];
  luck: RollLuck[];
}

export type AnyReview = NoReview | WaitingReview | FailedReview | DoneReview;
