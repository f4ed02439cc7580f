// What a device finds in a Web Push message, as JSON.
// Written by `python -m scripts.frames` from protocol/push.py. Do not edit.

import type * as values from "./values";

export type Ending = "won" | "lost" | "drawn" | "aborted" | "refused";

export interface PushMessage {
  /** That of the notice which it stands for. */
  kind: "turn" | "invited" | "started" | "hurry" | "offered" | "ended" | "seeking";
  /** Nil for a seek. */
  room: string | null;
  game: string;
  /** The others at the table, or the one who invites or seeks. */
  others: values.Player[];
  on_turn: boolean;
  /** When my time runs out, if I am on turn. */
  deadline: number | null;
  /** An offer that waits for my answer. */
  what: values.What | null;
  /** For `ended`. */
  outcome: Ending | null;
}
