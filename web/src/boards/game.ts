// The one interface between the page and a game's board.

import type { ComponentType } from "preact";
import type { Luck } from "../luck/luck";
import type { Maybe, Options, Play, Player, Table, TimeControl } from "../net/protocol";

/** Which kind of a game is played. What is left out has its default. */
export type Terms = Pick<Table, "variant" | "options">;

/** A game so far, as this receiver may see it. */
export interface Progress<View> {
  initial: View;
  view: View;
  plays: Play<View>[];
  variant: string;
  options: Options;
  position: Maybe<string>;
  players: Maybe<Player>[];
  /** Mine, or nil for a spectator. */
  seat: Maybe<number>;
  turn: Maybe<number>;
}

export interface BoardProps<View> extends Progress<View> {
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

/** A seat as players know it. `colour` is the N of the `side-N` class that paints it. */
export interface Side {
  name: string;
  colour: number;
}

export interface PreviewProps<View> extends Terms {
  view: View;
  facing: number;
}

/** A game's words for the server's names. A name that is missing here is shown as it is. */
export interface Glossary {
  title: string;
  variants?: Record<string, string>;
  options?: Record<string, { label: string; values?: Record<string, string> }>;
}

export interface Game<View = unknown> {
  words: Glossary;
  presets: Preset[];
  /** The start, for a picture of a game that has no view yet. */
  sample(terms: Terms): View;
  moveExample(terms: Terms): string;
  sides(terms: Terms): Side[];
  /** The board looks the same from every seat, so there is nothing to flip. */
  sameFromAllSides?: boolean;
  /** The options in a few words, if they are worth a mention. */
  describe?(options: Options): string;
  /** Short facts to show beside a player's name. */
  seatFacts?(progress: Progress<View>, seat: number): string[];
  rows(progress: Progress<View>): Row[];
  /** Compares all the luck that was shown with `luck`, and says what it compared. Throws a `Mismatch`. */
  checkLuck?(progress: Progress<View>, luck: Luck): string[];
  Board: ComponentType<BoardProps<View>>;
  /** A small board that takes no input. */
  Preview: ComponentType<PreviewProps<View>>;
}
