// The server's view of a backgammon game, and moving checkers on a copy of it.

import type { Maybe, Options } from "../../net/protocol";

export const OFF = 0;
export const HEAD = 24;
export const BAR = 25;

/** For each seat, 26 counts in its own numbering. */
export type Checkers = number[][];

export interface BackgammonView {
  board: Checkers;
  dice: Maybe<number[]>;
  cube: { value: number; owner: Maybe<number> };
  doubled: boolean;
  score: number[];
  crawford: boolean;
}

export interface Hop {
  from: number;
  to: number;
}

export const isLong = (variant: string | undefined) => variant === "long";

/** The other side's number for a point. */
export const across = (point: number, variant: string | undefined) =>
  isLong(variant) ? ((point + 11) % HEAD) + 1 : BAR - point;

export const matchLength = (options: Options) => Number(options.points ?? 1);

export const countAt = (board: Checkers, seat: number, point: number) => board[seat]?.[point] ?? 0;

export function pips(board: Checkers, seat: number): number {
  return (board[seat] ?? []).reduce((sum, count, point) => sum + count * point, 0);
}

/** The hops of an action as `legal` lists it. A cube action or a pass has none. */
export function hopsOf(action: string): Hop[] {
  return [...action.matchAll(/(bar|\d+)\/(off|\d+)/g)].map(([, from, to]) => ({
    from: from === "bar" ? BAR : Number(from),
    to: to === "off" ? OFF : Number(to),
  }));
}

export function afterHops(board: Checkers, seat: number, hops: Hop[], variant: string): Checkers {
  const next = board.map((side) => [...side]);
  const shift = (owner: number, from: number, to: number) => {
    next[owner]?.splice(from, 1, countAt(next, owner, from) - 1);
    next[owner]?.splice(to, 1, countAt(next, owner, to) + 1);
  };
  for (const { from, to } of hops) {
    shift(seat, from, to);
    if (!isLong(variant) && to !== OFF && countAt(next, 1 - seat, BAR - to) === 1)
      shift(1 - seat, BAR - to, BAR);
  }
  return next;
}

/** Each side is its checkers by point. The rest of its fifteen are off. */
export function viewOf(...sides: Record<number, number>[]): BackgammonView {
  const board = sides.map((side) => {
    const off = Object.values(side).reduce((left, count) => left - count, 15);
    return Array.from({ length: BAR + 1 }, (_, point) => (point === OFF ? off : (side[point] ?? 0)));
  });
  return {
    board,
    dice: null,
    cube: { value: 1, owner: null },
    doubled: false,
    score: [0, 0],
    crawford: false,
  };
}

export const START = { 24: 2, 13: 5, 8: 3, 6: 5 };
export const opening = viewOf(START, START);
export const longOpening = viewOf({ [HEAD]: 15 }, { [HEAD]: 15 });

/** A position's code does not say its variant, so the server reads a word before it. */
export const named = (code: string, variant: string | undefined) => (isLong(variant) ? `long:${code}` : code);

/** GNU Backgammon's position ID with that seat on roll, and its dice if it has any. */
export function positionId({ board, dice }: BackgammonView, seat: number): string {
  const counts = [1 - seat, seat].flatMap((each) => board[each]?.slice(1) ?? []);
  const bits = counts
    .map((count) => `${"1".repeat(count)}0`)
    .join("")
    .padEnd(80, "0");
  const bytes = (bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt([...byte].reverse().join(""), 2));
  const id = btoa(String.fromCharCode(...bytes)).replace(/=+$/, "");
  return dice ? `${id} ${dice.join("-")}` : id;
}
