// The JSON bodies of the HTTP routes, apart from a Snapshot and an error's Problem.
// Written by `python -m scripts.frames` from protocol/routes.py. Do not edit.

import type * as frames from "./frames";
import type * as values from "./values";

export interface Health {
  status: string;
}

export interface ChoiceOption {
  default: values.OptionValue;
  values: values.OptionValue[];
}

export interface RangeOption {
  default: values.OptionValue;
  min: number;
  max: number;
}

export interface GameInfo {
  game: string;
  variants: string[];
  options: Record<string, ChoiceOption | RangeOption>;
  /** An example, if the game can start from a position. */
  position: string | null;
  /** By variant and name, the `position` in which each seat gives these material odds. */
  odds: Record<string, Record<string, string[]>>;
  /** In place of `options`, for each variant that has its own. */
  variant_options: Record<string, Record<string, ChoiceOption | RangeOption>>;
}

export interface GameList {
  games: GameInfo[];
  /** Of the computer, the weakest first. */
  levels: number[];
}

export interface RoomPage {
  rooms: frames.Summary[];
  /** Nil on the last page. */
  cursor: string | null;
}

export interface Standing {
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
}

export interface Profile {
  id: string;
  name: string;
  /** Nil for a guest. */
  since: number | null;
  ratings: Record<string, Standing>;
  bot?: boolean;
}

export interface Found {
  players: frames.Person[];
}

export interface RatingHistory {
  /** The time and the rating after each game, oldest first. */
  history: [number, number][];
}

export interface Leader extends Standing {
  id: string;
  name: string;
}

export interface LeaderPage {
  players: Leader[];
  cursor: string | null;
}
