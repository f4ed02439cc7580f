// What the server sends unasked, besides a room's events.
// Written by `python -m scripts.frames` from protocol/frames.py. Do not edit.

import type * as events from "./events";
import type * as values from "./values";

/** A table, with its defaults filled in. */
export interface TableInfo {
  game: string;
  variant: string;
  options: Record<string, values.OptionValue>;
  clock: values.TimeControl | null;
  rated: boolean;
}

/** What a summary and a snapshot both tell. */
export interface RoomInfo extends TableInfo {
  room: string;
  position: string | null;
  status: values.Status;
  players: (values.Player | null)[];
  turn: number | null;
  view: values.View | null;
  result: values.Result | null;
  at: number;
  clocks: number[] | null;
  deadline: number | null;
  running: boolean;
  paused?: boolean;
  /** While it is paused: from this time on, `resume` no longer needs everybody. */
  resumable?: number | null;
  tournament?: string | null;
  /** The seats that have halved their time. */
  berserk?: number[];
  /** For each seat, when its holiday ends, which may be past. `deadline` allows for it. Often empty. */
  holidays?: (number | null)[];
  link?: boolean;
  /** For each seat, whom it is kept for. Empty unless the table was made with invitations. */
  invited?: (values.Player | null)[];
  /** Who has made the invitations. */
  by?: values.Player | null;
  rotate?: boolean;
  /** The seats that have yet to see the game. Until they have, it has no deadline. */
  awaited?: number[];
  /** A rated game of luck. It shows no hand or roll while a seat is awaited, and then cannot be aborted. */
  binding?: boolean;
  /** It was played at a wooden board of its `tournament`, so it has a result, and no moves or `view`. */
  wooden?: boolean;
  imported?: boolean;
  event?: string | null;
  /** These two are an imported game's, as its file has them. */
  date?: string | null;
}

/** A room in a list. */
export interface Summary extends RoomInfo {
  spectators: number;
  /** For a finished rated game. */
  ratings?: values.RatingChange[] | null;
}

/** A room in the answer to `mine`. */
export interface OwnRoom extends Summary {
  /** Mine, or the one kept for me. Nil if I only host. */
  seat: number | null;
  private: boolean;
  host: string | null;
  /** The board of a waiting table that has a `position`. */
  preview?: values.View | null;
  offers?: values.Offer[];
}

/** One table of a seek. */
export interface ListedSeek extends TableInfo {
  /** For `take`. Each table of a seek has its own. */
  id: string;
  player: values.Player;
  since: number;
}

/** A tournament in a list. */
export interface ListedTournament extends TableInfo {
  id: string;
  name: string;
  system: values.System;
  status: values.Status;
  organiser: values.Player;
  private: boolean;
  /** An entrant is two players. */
  pairs: boolean;
  /** It is played at wooden boards, whose results the organiser enters. */
  wooden?: boolean;
  entrants: number;
  /** The last that was paired. */
  round: number;
  /** Nil in an arena. In a round robin or a knockout it follows from the entrants. */
  rounds: number | null;
  /** Of an arena, in seconds. */
  duration: number | null;
  /** When it began, or is to begin. Nil while it waits for the organiser, unless `again` gave it a day. */
  starts: number | null;
  /** When it ended, or when a running arena will. */
  ends: number | null;
  /** Those who came first, once it is over: up to 256. A knockout without its final has none. */
  winners: values.Player[];
}

export interface StandingSeek {
  id: string;
  since: number;
  tables: TableInfo[];
}

/** A player in a list of people. */
export interface Person extends values.Player {
  online: boolean;
  /** In a game whose clocks run in real time, or in another that has moved in the last ten minutes. */
  playing: boolean;
  /** The public game that they are in. */
  room?: string | null;
}

/** Replaces all that the client knew about the room. */
export interface Snapshot extends RoomInfo {
  t: "snapshot";
  seq: number;
  step: number;
  seat: number | null;
  private: boolean;
  host: string | null;
  initial: values.View | null;
  moves: (events.MoveEvent | events.RollEvent)[];
  rounds: (events.RoundEvent | events.DealEvent)[];
  /** How many earlier events these two lack, as `watch` asked only for the `last`. */
  skipped?: number;
  /** The seats that have left a game that went on. */
  gone: number[];
  offers: values.Offer[];
  /** The room of the rematch. */
  next: string | null;
  commitment: string | null;
  secret: string | null;
  /** The board of a waiting table that has a `position`. */
  preview?: values.View | null;
  closed?: values.Closed | null;
  autoplay?: values.Autoplay[];
}

export interface Frame {
}

export interface LegalActions extends Frame {
  t: "legal";
  room: string;
  step: number;
  actions: string[];
}

export interface Presence extends Frame {
  t: "presence";
  room: string;
  online: boolean[];
  spectators: number;
  /** For each seat that is away from a timed game, the time from which it can be claimed against. */
  claimable: (number | null)[];
}

export interface ChatLine extends Frame {
  t: "chat";
  room: string;
  player: values.Player;
  seat: number | null;
  text: string;
  /** No two lines of a room have the same. */
  at: number;
}

export interface TournamentLine extends Frame {
  t: "said";
  tournament: string;
  player: values.Player;
  text: string;
  /** No two lines of a tournament have the same. */
  at: number;
}

export interface RatingChanges extends Frame {
  t: "ratings";
  room: string;
  ratings: values.RatingChange[];
}

export interface Announcement {
  text: string;
  at: number;
}

export interface LobbyFeed extends Frame {
  t: "lobby";
  game: string | null;
  online: number;
  tables: Summary[];
  games: Summary[];
  seeks: ListedSeek[];
  people: Person[];
  /** The public ones that are running, then those to come: at most 20. */
  tournaments: ListedTournament[];
  announcement: Announcement | null;
}

export interface Matched extends Frame {
  t: "matched";
  room: string;
  seat: number;
}

/** The answer to `mine` or `contacts` may have changed, in a way that has no notice. */
export interface Changed extends Frame {
  t: "changed";
  /** If it is given, no other of my rooms has changed. */
  room?: string;
}

export type AnyFrame = Snapshot | LegalActions | Presence | ChatLine | TournamentLine | RatingChanges | LobbyFeed | Matched | Changed;
