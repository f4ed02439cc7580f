// What has happened to a player's finished games and closed tables, kept until they have seen it.
// Written by `python -m scripts.frames` from protocol/news.py. Do not edit.

import type * as values from "./values";

export interface News {
  /** The room has ended, or a rematch is offered in it. */
  kind: "ended" | "rematch";
  room: string;
  at: number;
  game: string;
  rated: boolean;
  /** False for a table that closed before its game began. */
  started: boolean;
  seat: number | null;
  players: (values.Player | null)[];
  result: values.Result;
  closed: values.Closed | null;
  /** Who offers the rematch, or had made the invitations. */
  by: values.Player | null;
}
