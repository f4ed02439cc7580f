// The frames of the wire protocol. The server may leave out a field that is nil.

export type Maybe<T> = T | null | undefined;

export interface Player {
  id: string;
  name: string;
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
  result: Maybe<Result>;
}

export interface Presence {
  online: boolean[];
  spectators: number;
}

export interface Listing {
  online: number;
  tables: Summary[];
  games: Summary[];
}

export interface Refusal {
  t: "error";
  id?: Maybe<number>;
  code: string;
  message: string;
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
  | ({ t: "lobby" } & Listing)
  | { t: "matched"; room: string; seat: number };

export type Request =
  | { t: "hello"; token: Maybe<string>; name?: string | undefined }
  | { t: "ping" | "unseek" | "lobby" | "unlobby" }
  | ({ t: "seek" } & Table)
  | ({ t: "create"; seat: number; position: Maybe<string>; private: boolean } & Table)
  | { t: "join" | "unwatch" | "resign" | "abort"; room: string }
  | { t: "watch"; room: string; after: Maybe<number>; at: Maybe<number>; legal: boolean }
  | { t: "act"; room: string; step: number; action: string };

interface Answers {
  hello: { player: Player; token: string; rooms: string[]; time: number };
  ping: { time: number };
  unseek: { room: Maybe<string> };
  create: { room: string; seat: number };
  watch: { seat: Maybe<number> };
}

export type Answer<R extends Request> =
  ({ t: "ok" } & (R["t"] extends keyof Answers ? Answers[R["t"]] : unknown)) | Refusal;
