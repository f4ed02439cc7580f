// A club's members, and what its moderators see: reports, invitation codes, and the record of their deeds.
// Written by `python -m scripts.frames` from protocol/club.py. Do not edit.

import type * as values from "./values";

export type Measure = "mute" | "ban" | "reset_password";

export type Deed = "mute" | "ban" | "reset_password" | "promote" | "make_code" | "revoke_code" | "close_report" | "close_account" | "make_account" | "announce";

export interface Member {
  player: values.Player;
  online: boolean;
  moderator: boolean;
  /** When they joined. This and the rest are only for moderators. */
  since?: number | null;
  /** The invitation by which they joined. */
  code?: string | null;
  /** The moderator who made the account for them. */
  maker?: values.Player | null;
  /** It was made for them, and they have yet to choose a password. */
  unclaimed?: boolean;
  banned?: boolean;
}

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
  /** `room` is the id of a tournament. */
  tournament: boolean;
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
