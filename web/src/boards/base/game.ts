// The one interface between the page and a game's board.

import type { ComponentChildren, ComponentType } from "preact";
import type { Clock, Maybe, Options, Play, Player, Table } from "../../net/protocol";
import type { Knock } from "../../ui/sounds";
import type { Luck } from "./luck";

/** A game's variant and options. What is left out has its default. */
export type Terms = Pick<Table, "variant" | "options">;

/** A game so far, as this player or spectator may see it. */
export interface Progress<View> {
  initial: View;
  view: View;
  plays: Play<View>[];
  /** So many earlier plays of a long game are still on their way. */
  skipped?: number;
  variant: string;
  options: Options;
  position: Maybe<string>;
  players: Maybe<Player>[];
  /** Mine, or nil for a spectator. */
  seat: Maybe<number>;
  turn: Maybe<number>;
}

export const plyOf = ({ plays, skipped = 0 }: Progress<unknown>) => skipped + plays.length;

/** An action to draw on the position that it could be made in. */
export interface Hint {
  /** `other` is a good move that is not the best. */
  kind: "played" | "better" | "other";
  action: string;
}

export interface BoardProps<View> extends Progress<View> {
  /** The seat at the bottom of the screen. */
  facing: number;
  /** I have a seat in a game that goes on, and the board shows the present. Off turn it may take a premove. */
  playing: boolean;
  /** What I may do now: empty off turn, and while an action is pending. */
  legal: readonly string[];
  /** My action on its way to the server. Show it as played: if it is refused, this goes back to null. */
  pending: string | null;
  hints?: Hint[];
  act(action: string): void;
}

export interface Entry {
  /** The `seq` of its move, or of the last if it stands for several. */
  seq: number;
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
  clock: Clock | null;
}

/** A seat as players know it. `colour` is the N of the `side-N` class that paints it. */
export interface Side {
  name: string;
  colour: number;
}

export interface PreviewProps<View> extends Terms {
  view: View;
  facing: number;
  /** The squares or points to draw the eye to, by the game's own names for them. */
  marks?: string[];
  /** It teaches the game, so its squares or points show their names. */
  labelled?: boolean;
}

/** A part of the rules, with a position that shows it. */
export interface Lesson<View> {
  title: string;
  text: string[];
  caption: string;
  figure: Omit<PreviewProps<View>, "facing">;
}

/** What a tap puts on the board while a position is set up. */
interface Tool {
  name: string;
  label: string;
  picture: ComponentChildren;
}

/** A square or a point, as parts of the board's width and height. */
interface Cell {
  name: string;
  box: [left: number, top: number, width: number, height: number];
}

export interface Arrangement<View> {
  view: View;
  turn: number;
}

/** How a position is set up by hand. */
export interface Editor<View> {
  tools: Tool[];
  /** Where a position always has seat 0 on turn: the view with its sides swapped, if need be. */
  forSeatZero?(arranged: Arrangement<View>): View;
  cells(terms: Terms, facing: number): Cell[];
  /** Without a tool, it takes away. */
  put(view: View, cell: string, tool: string | null, terms: Terms): View;
  cleared(view: View): View;
  /** As the server reads it. */
  position(arranged: Arrangement<View>, terms: Terms): string;
  /** What a position has besides its pieces. */
  Fields?: ComponentType<{ view: View; terms: Terms; change(view: View): void }>;
}

/** A game's words for the server's names. A name that is missing here is shown as it is. */
export interface Glossary {
  title: string;
  variants?: Record<string, string>;
  /** A variant's name says the game too, so it stands in place of `title`. */
  namedByVariant?: boolean;
  options?: Record<string, { label: string; values?: Record<string, string> }>;
}

export interface Game<View = unknown> {
  words: Glossary;
  /** The first three stand in the lobby's row. My last table may push out the third. */
  presets: Preset[];
  /** The start, for a picture of a game that has no view yet. */
  sample(terms: Terms): View;
  /** A start that the variant would shuffle, as a position. */
  shuffled?(terms: Terms): string | undefined;
  moveExample(terms: Terms): string;
  sides(terms: Terms): Side[];
  /** The board looks the same from every seat, so there is nothing to flip. */
  sameFromAllSides?: boolean;
  /** A draw or a takeback can be agreed. */
  negotiable?: boolean;
  /** One game of a match can be given up. `levels` names each way to, with what it costs just now. */
  concession?: { isMatch(options: Options): boolean; levels(view: View, variant: string): string[] };
  /** A turn may begin with the choice to double or to roll. */
  hasCube?(options: Options): boolean;
  /** The others cannot see which moves a seat has. */
  hidesHands?: boolean;
  /** The options in a few words, if they are worth a mention. */
  describe?(options: Options): string;
  /** The options that a form changes along with the one that was `changed`. */
  following?(terms: Terms, changed: string): Options;
  /** The score so far, to show beside the table. */
  Sheet?: ComponentType<{ progress: Progress<View> }>;
  /** Short facts to show beside a player's name. */
  seatFacts?(progress: Progress<View>, seat: number): string[];
  /** The pieces that a seat has won, to show after its facts. */
  Material?: ComponentType<{ progress: Progress<View>; seat: number }>;
  /** The position, as the form for a new game takes it. */
  positionOf?(progress: Progress<View>): string;
  /** The board of a position that the server has written. */
  viewOf?(position: string): View;
  /** A move's text in words, for a screen reader. */
  spoken?(text: string): string;
  /** An action as one of several to choose from, where its text alone would not do. */
  choiceWords?(choice: { action: string; text: string }, view: View): string;
  /** Its export can carry the marks of a review. */
  exportsMarks?: boolean;
  soundOf(play: Play<View>): Knock | null;
  /** Fetched on first use. */
  lessons(): Promise<Lesson<View>[]>;
  /** In place of `lessons`, for each variant that is rated apart. */
  variantLessons?: Record<string, () => Promise<Lesson<View>[]>>;
  editor?(): Promise<Editor<View>>;
  /** Gives the name of the opening that a game is in. */
  openings?(): Promise<(progress: Progress<View>) => string | undefined>;
  rows(progress: Progress<View>): Row[];
  /** Compares all the luck that was shown with `luck`, and says what it compared. Throws a `Mismatch`. */
  checkLuck?(progress: Progress<View>, luck: Luck): string[];
  Board: ComponentType<BoardProps<View>>;
  /** A small board that takes no input. */
  Preview: ComponentType<PreviewProps<View>>;
}
