// What a club's moderators see: reports, invitation codes, and the record of who did what.
// Written by `python -m scripts.frames` from protocol/club.py. Do not edit.

import type * as values from "./values";

export type Measure = "mute" | "ban" | "reset_password";

export type Deed = "mute" | "ban" | "reset_password" | "promote" | "make_code" | "revoke_code" | "close_report" | "close_account";

export interface PlayerFile {
  /** One who is no longer known here has an empty name. */
  player: values.Player;
  muted: boolean;
  banned: boolean;
  moderator: boolean;
  /** They have closed their account, and only the moderators still have the name. */
  closed: boolean;
}

export interface ReportedLine {
  player: values.Player;
  text: string;
  at: number;
}

export interface OpenReport {
  id: string;
  at: number;
  room: string;
  by: values.Player;
  about: PlayerFile;
  text: string;
  /** As the reporter could read it then. */
  chat: ReportedLine[];
}

export interface InvitationCode {
  code: string;
  uses: number;
  used: number;
  expires: number;
  /** Nil for the operator. */
  by: values.Player | null;
  /** In the order in which they came. */
  joined: values.Player[];
}

export interface RecordEntry {
  at: number;
  /** Nil for the operator. */
  by: values.Player | null;
  what: Deed;
  player: values.Player | null;
  code: string | null;
  undo: boolean;
}
