// The one interface between the page and a game's board.

import type { ComponentType } from "preact";
import type { Maybe, Options, Play, TimeControl } from "../net/protocol";

/** A game so far, as this receiver may see it. */
export interface Progress<View> {
  initial: View;
  view: View;
  plays: Play<View>[];
  options: Options;
  turn: Maybe<number>;
}

export interface BoardProps<View> extends Progress<View> {
  /** Mine, or nil for a spectator. */
  seat: Maybe<number>;
  /** The seat at the bottom of the screen. */
  facing: number;
  /** What I may do now: empty off turn, and while an action is pending. */
  legal: readonly string[];
  /** My action on its way to the server. Show it as played: if it is refused, this goes back to null. */
  pending: string | null;
  act(action: string): void;
}

export interface Entry {
  text: string;
  /** Shown quietly before the text, such as the dice that it played. */
  lead?: string | undefined;
}

/** A line of the move list: one cell per seat, or a remark across them all. */
export type Row = { number: number; cells: (Entry | null)[] } | { remark: string };

/** A table that the lobby offers. */
export interface Preset {
  name: string;
  variant?: string;
  options?: Options;
  clock: TimeControl | null;
}

export interface Game<View = unknown> {
  title: string;
  presets: Preset[];
  /** The start, for a picture of a game that has no view yet. */
  sample: View;
  moveExample: string;
  seatNames(table: { variant?: string; options?: Options }): string[];
  /** The options in a few words, if they are worth a mention. */
  describe?(options: Options): string;
  /** Short facts to show beside a player's name. */
  seatFacts?(progress: Progress<View>, seat: number): string[];
  rows(progress: Progress<View>): Row[];
  Board: ComponentType<BoardProps<View>>;
  /** A small board that takes no input. */
  Preview: ComponentType<{ view: View; facing: number }>;
}
