// The server's view of dominoes, and the tiles and actions in it.

import type { Maybe, Options, Play } from "../../net/protocol";

/** The pips of its two halves. On the line, the half towards the left end comes first. */
export type Tile = [number, number];
export type End = "left" | "right";

export interface DominoesView {
  line: Tile[];
  counts: number[];
  stock: number;
  score: number[];
  /** Only in kozel, where `score` has penalties: what a tied fish has left for the next to write. */
  carried?: number;
  /** Mine, if I have a seat. */
  hand?: Maybe<string[]>;
  /** Everybody's, when a hand is over. */
  hands?: Maybe<string[][]>;
}

export type Round = Extract<Play<DominoesView>, { kind: "round" }>;

export const seatCount = (options: Options = {}) => Number(options.players ?? 2);
export const target = (options: Options) => Number(options.points ?? 0);
export const colourOf = (options: Options | undefined, seat: number) => (options?.teams ? seat % 2 : seat);

export const tileOf = (name: string): Tile => [Number(name[0]), Number(name[2])];
export const nameOf = (tile: Tile) => `${Math.max(...tile)}-${Math.min(...tile)}`;

export interface Lay {
  name: string;
  /** The first tile of a hand has none. */
  end: End | undefined;
}

/** Null for a draw, a pass, and anything that is not spelled as `legal` spells it. */
export function layOf(action: string): Lay | null {
  const [, name, end] = /^([0-6]-[0-6])(?::(left|right))?$/.exec(action) ?? [];
  return name ? { name, end: end as End | undefined } : null;
}

export const pipsAt = (line: Tile[], end: End) => (end === "left" ? line[0]?.[0] : line.at(-1)?.[1]);

/** The line with one more tile, or null if it does not fit there. */
export function laid(line: Tile[], { name, end }: Lay): Tile[] | null {
  const [high, low] = tileOf(name);
  if (line.length === 0) return [[high, low]];
  const open = end && pipsAt(line, end);
  if (open !== high && open !== low) return null;
  const other = high + low - open;
  return end === "left" ? [[other, open], ...line] : [...line, [open, other]];
}
