// A season: a table over tournaments, which are its *evenings*.
// Written by `python -m scripts.frames` from protocol/seasons.py. Do not edit.

import type * as frames from "./frames";
import type * as values from "./values";

export interface ListedSeason {
  id: string;
  name: string;
  /** A player's id. */
  maker: string;
  made: number;
  /** Of each place. Everybody lower gets the last. */
  points: number[];
  /** How many of a player's evenings count. Nil for all. */
  best: number | null;
  evenings: number;
}

export interface SeasonRow {
  /** Equal points go by more first places, then second, and so on. Those still equal share a rank. */
  rank: number;
  player: values.Player;
  points: number;
  /** One for each of `tournaments`. Nil where they have none, or have neither played nor scored. */
  places: (number | null)[];
  /** The indexes of the `places` that are not among their `best`. */
  dropped?: number[];
  /** The other names under which they have played. */
  also?: values.Player[];
  /** By `merge_rows`. Somebody who was entered by name is one with the account of that name anyway. */
  merged?: boolean;
}

/** `GET /api/seasons/{id}`. It takes `limit` for `standings`. Its file is `/csv`. */
export interface SeasonInfo extends ListedSeason {
  /** Oldest first, with those that are to come. Only one that has ended counts. */
  tournaments: frames.ListedTournament[];
  players: number;
  standings: SeasonRow[];
}

/** `GET /api/seasons`: newest first. It takes `maker` (an id), `limit` and `cursor`. */
export interface SeasonList {
  seasons: ListedSeason[];
  cursor: string | null;
}
