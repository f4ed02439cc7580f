// The frames of the wire protocol. The server may leave out a field that is nil.

export type Maybe<T> = T | null | undefined;

export interface Player {
  id: string;
  name: string;
  account?: Maybe<boolean>;
  /** In a room, an account's rating in that game. */
  rating?: Maybe<number>;
  provisional?: Maybe<boolean>;
  /** The computer's level. */
  computer?: Maybe<number>;
}

export interface Standing {
  rating: number;
  games: number;
  provisional: boolean;
}

export interface Profile {
  id: string;
  name: string;
  since: number;
  ratings: Record<string, Standing>;
}

export interface RatingChange {
  before: number;
  after: number;
}

export interface Offer {
  seat: number;
  what: "draw" | "takeback" | "rematch";
}

export interface ChatLine {
  player: Player;
  seat: Maybe<number>;
  text: string;
  at: number;
}

/** In seconds. */
export interface TimeControl {
  base: number;
  increment?: Maybe<number>;
  delay?: Maybe<number>;
}

export type OptionValue = boolean | number | string;
export type Options = Record<string, OptionValue>;

export interface Table {
  game: string;
  variant?: string;
  options?: Options;
  clock?: Maybe<TimeControl>;
  rated?: Maybe<boolean>;
}

/** What `GET /api/games` tells of a game. `position` is an example, if it can start from one. */
export interface Catalogued {
  game: string;
  variants: string[];
  options: Record<string, OptionRange>;
  position: Maybe<string>;
}

export type OptionRange = { default: OptionValue } & (
  | { values: OptionValue[] }
  | { min: number; max: number }
);

export interface Result {
  winners: number[];
  reason: string;
}

/** What the protocol calls an event's state. Only a game's board knows the shape of its view. */
export interface Scene<View = unknown> {
  turn: Maybe<number>;
  view: View;
  clocks: Maybe<number[]>;
  deadline: Maybe<number>;
  running: boolean;
}

interface Logged {
  t: "event";
  room: string;
  seq: number;
  step: number;
  at: number;
}

/** An event that belongs in the record of the game. */
export type Play<View = unknown> = Logged &
  Scene<View> &
  (
    | { kind: "move"; seat: number; action: string; text: string }
    | { kind: "roll"; seat: Maybe<number>; dice: number[] }
    | { kind: "round"; winners: number[]; reason: string; points: number }
    | { kind: "deal" }
  );

export type RoomEvent =
  | Play
  | (Logged & Scene & { kind: "start"; commitment: Maybe<string> })
  | (Logged & Scene & { kind: "clock" })
  | (Logged & Scene & { kind: "takeback"; seat: number; undone: number })
  | (Logged & Offer & { kind: "offer" | "decline" })
  | (Logged & { kind: "rematch"; next: string })
  | (Logged & { kind: "join" | "leave"; seat: number; player: Player })
  | (Logged & { kind: "end"; result: Result; secret: Maybe<string>; clocks: Maybe<number[]> });

export interface Summary extends Table {
  room: string;
  variant: string;
  status: "waiting" | "playing" | "ended";
  players: Maybe<Player>[];
  turn: Maybe<number>;
  view: unknown;
  at: number;
  result: Maybe<Result>;
  spectators?: Maybe<number>;
  ratings?: Maybe<RatingChange[]>;
}

export interface Snapshot extends Summary, Scene {
  t: "snapshot";
  seq: number;
  step: number;
  seat: Maybe<number>;
  host: Maybe<string>;
  position: Maybe<string>;
  initial: unknown;
  moves: Play[];
  rounds: Maybe<Play[]>;
  /** The seats that have left a game that went on. */
  gone: Maybe<number[]>;
  commitment: Maybe<string>;
  secret: Maybe<string>;
  offers: Maybe<Offer[]>;
  /** The room of the rematch. */
  next: Maybe<string>;
}

export interface Presence {
  online: boolean[];
  spectators: number;
  /** For each seat that is away from a timed game, the time from which it can be claimed against. */
  claimable: Maybe<Maybe<number>[]>;
}

export interface Listing {
  game: Maybe<string>;
  online: number;
  tables: Summary[];
  games: Summary[];
}

export interface Refusal {
  t: "error";
  id?: Maybe<number>;
  code: string;
  message: string;
  key?: Maybe<string>;
  details?: Maybe<Record<string, unknown>>;
  room?: Maybe<string>;
  retry_after?: Maybe<number>;
}

export type Frame =
  | { t: "ok"; id: number }
  | Refusal
  | Snapshot
  | RoomEvent
  | { t: "legal"; room: string; step: number; actions: string[] }
  | ({ t: "presence"; room: string } & Presence)
  | ({ t: "chat"; room: string } & ChatLine)
  | { t: "ratings"; room: string; ratings: RatingChange[] }
  | ({ t: "lobby" } & Listing)
  | { t: "matched"; room: string; seat: number };

export type Request =
  | { t: "hello"; token: Maybe<string>; name?: string | undefined }
  | { t: "ping" | "unseek" | "unlobby" | "logout" }
  | { t: "register" | "login"; name: string; password: string }
  | { t: "lobby"; game: Maybe<string> }
  | ({ t: "seek" } & Table)
  | ({
      t: "create";
      seat: number;
      position: Maybe<string>;
      private: boolean;
      computer: Maybe<number>;
    } & Table)
  | { t: "join" | "unwatch" | "resign" | "abort" | "claim"; room: string }
  | { t: "fill"; room: string; computer: number }
  | { t: "offer" | "accept" | "decline"; room: string; what: Offer["what"] }
  | { t: "chat"; room: string; text: string }
  | { t: "watch"; room: string; after: Maybe<number>; at: Maybe<number>; legal: boolean }
  | { t: "act"; room: string; step: number; action: string };

export interface Welcome {
  player: Player;
  token: string;
  rooms: string[];
  time: number;
}

interface Answers {
  hello: Welcome;
  register: Welcome;
  login: Welcome;
  ping: { time: number };
  unseek: { room: Maybe<string> };
  create: { room: string; seat: number };
  watch: { seat: Maybe<number> };
}

export type Answer<R extends Request> =
  ({ t: "ok" } & (R["t"] extends keyof Answers ? Answers[R["t"]] : unknown)) | Refusal;
