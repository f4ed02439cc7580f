// What a device finds in a Web Push message, as JSON.
// Written by `python -m scripts.frames` from protocol/push.py. Do not edit.

import type * as values from "./values";

export interface PushMessage {
  /** That of the notice which it stands for. */
  kind: "turn" | "invited" | "started" | "hurry";
  room: string;
  game: string;
  /** The others at the table, or the one who invites. */
  others: values.Player[];
  on_turn: boolean;
  /** When my time runs out, if I am on turn. */
  deadline: number | null;
}
