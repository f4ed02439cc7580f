// A tournament, as its route and its frame show it.
// Written by `python -m scripts.frames` from protocol/tournaments.py. Do not edit.

import type * as frames from "./frames";
import type * as values from "./values";

/** Why it is over: as planned, by the organiser, as the organiser was banned or erased, with fewer than two present, with no legal pairing left (only before 0.3.0), or because nobody began it, or its next round, in 30 days. */
export type Ending = "finished" | "cancelled" | "no_organiser" | "too_few" | "no_pairing" | "never_begun";

/** The organiser's `begin`, the time `starts`, the pairing of a round, the `unfinished` games, or the time `next_round`. A running arena always awaits `games`. After the last round at wooden boards, the `finish` comes by `begin` or at `next_round`. */
export type Awaited = "organiser" | "start" | "pairing" | "games" | "rest" | "finish";

/** A Swiss has more rounds than its entrants less two, so some may meet twice. Or fewer than two are here. */
export type Caution = "many_rounds" | "few_entrants";

/** `absent` has withdrawn or forfeited, and may `enter` again. `out` has been knocked out. */
export type Attendance = "present" | "absent" | "expelled" | "out";

/** `void` was cut off by the end of the tournament, or was against somebody who has been struck off. */
export type MarkKind = "playing" | "won" | "drawn" | "lost" | "bye" | "absent" | "void";

/** One cell of a cross-table, or of an arena's sheet. */
export interface Mark {
  round: number;
  kind: MarkKind;
  points: number;
  /** The opponent's `number`. */
  opponent?: number | null;
  /** 0 for the side that has seat 0. */
  side?: number | null;
  room?: string | null;
  forfeit?: boolean;
  overruled?: boolean;
  /** By a streak, in an arena. */
  doubled?: boolean;
  berserk?: boolean;
}

/** An entrant in the standings. */
export interface Row {
  /** Those whom nothing separates share one. */
  rank: number;
  number: number;
  player: values.Player;
  partner?: values.Player | null;
  points: number;
  /** In the order in which they apply. Swiss: `buchholz_cut1`, `buchholz`, `sonneborn_berger`. Round robin: `direct`, then `direct_2` and so on if it parts some who are still tied, and `sonneborn_berger`. Arena: `performance`. Knockout: `reached`, the last round that they have come to, and one more for the winner; it alone ranks them. */
  tiebreaks: Record<string, number>;
  attendance: Attendance;
  /** Finished games that count. */
  played: number;
  /** Oldest first. In an arena it is the last 30, or 10 among over 256 rows, or all for one `player`. */
  sheet: Mark[];
  /** Expelled or struck off. They come last, and their `rank` is no place. */
  unplaced?: boolean;
  /** In an arena: the next result counts double. */
  streak?: boolean;
}

export interface BoardRow {
  /** In an arena, each wave of pairings is a round. */
  round: number;
  /** From 1. In a knockout it is the place in the bracket: the winners of 1 and 2 meet on the next round's board 1. A replay has the same `round` and `board`, and a higher `game`. */
  board: number;
  game?: number;
  /** Nil for a bye, for a forfeit that needed no game, and at wooden boards. */
  room: string | null;
  /** In seat order. Partners sit in seats 0 and 2, or 1 and 3. */
  players: values.Player[];
  /** The `number` of each side, that of seat 0 first. A bye has one. */
  entrants: number[];
  /** Seats. Nil until it is over, and empty for a draw and for a board that scores nothing. */
  winners: number[] | null;
  forfeit?: boolean;
  overruled?: boolean;
  void?: boolean;
  /** Its room is not open yet, as a player is in a timed game elsewhere. */
  held?: boolean;
  /** In a knockout: a draw is enough for the second side. */
  decider?: boolean;
}

/** Somebody who wants to enter a tournament of pairs, and whose pair is not agreed yet. */
export interface Unpaired {
  player: values.Player;
  /** Nil while they are looking for a partner. */
  asked: values.Player | null;
}

/** What concerns the one who attends. */
export interface OwnEntry {
  /** Nil unless I have entered. It is here even if `standings` is cut short of it, or has struck me off. */
  row: Row | null;
  /** My unfinished game. If I have several, the oldest. */
  room: string | null;
  /** Set while I wait for a partner, or for a partner's consent. */
  unpaired: Unpaired | null;
  /** `enter` with one of them as `partner` agrees, and `withdraw` with them as `partner` declines. */
  asked_by: values.Player[];
}

/** `GET /api/tournaments/{id}`. It takes `round` (a number, or `all` outside an arena) for `boards`, and `offset` and `limit`, or `player` (an id), for `standings`. Without them it has every row. With `room` it has only that board, and no row. Its files are `/export`, `/trf` and `/csv`. */
export interface TournamentInfo extends frames.ListedTournament {
  /** Grows with every change. */
  seq: number;
  season: string | null;
  /** Its end makes next week's. */
  weekly: boolean;
  /** Plain text, which may have several lines or be empty. */
  description: string;
  /** Seconds between rounds. Nil if the organiser begins each. */
  rest: number | null;
  streaks: boolean;
  berserk: boolean;
  /** Arena: a draw in under 20 plies scores nothing. */
  short_draws: boolean;
  /** Round robin: everybody meets twice. */
  double: boolean;
  /** Its games and places go on its players' profiles. At wooden boards, a moderator must enter them all. */
  on_profiles: boolean;
  max_entrants: number;
  /** Somebody new can still enter. */
  open: boolean;
  /** Nil once it has ended. */
  awaited: Awaited | null;
  /** The time at which the rest is over. */
  next_round: number | null;
  /** Arena: no game starts after this time. */
  pairing_ends: number | null;
  /** How many games are in play. */
  unfinished: number;
  /** Up to 12 players whose board waits until they have finished a timed game elsewhere. */
  held_up_by: values.Player[];
  ending: Ending | null;
  /** How many entrants have the places 1, 2 and 3. Empty unless it has `winners`. */
  podium: number[];
  /** The rounds of a Swiss for which FIDE's rules had no pairing, and that have the least bad one. */
  irregular: number[];
  warnings: Caution[];
  unpaired: Unpaired[];
  /** Best first. Before the start, by rating. A round robin leaves out those who are struck off. */
  standings: Row[];
  /** Those of the current round. In an arena, the games in play, the leaders' first. */
  boards: BoardRow[];
}

/** Follows the `ok` of `attend`, and then each change, at most once a second. */
export interface TournamentFrame extends TournamentInfo {
  t: "tournament";
  /** If not, there are over 40 entrants, and this has only the first 12 rows, with their last 10 marks, and the first 12 boards. The route has the rest. */
  whole: boolean;
  me: OwnEntry;
}

/** `GET /api/tournaments`: the public ones. Those that are running come first, then those to come, and then the 20 that ended last. */
export interface TournamentList {
  tournaments: frames.ListedTournament[];
}

export interface Place {
  tournament: frames.ListedTournament;
  rank: number;
  points: number;
}

/** `GET /api/players/{name}/tournaments`: places in finished public tournaments, newest first. It takes `limit` and `cursor`. */
export interface PlaceList {
  places: Place[];
  cursor: string | null;
}
