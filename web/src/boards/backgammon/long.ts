// The two rules of long nardy that stop a step, so that the board can name them.

import { across, afterHops, type Checkers, countAt, HEAD, type Hop, isLong, OFF } from "./position";

interface Turn {
  variant: string;
  seat: number;
  board: Checkers;
  dice: number[];
  played: Hop[];
}

export type Obstacle = "head" | "wall";

/** Whether the hop leaves six points in a row on the other side's way, with none of its checkers past them. */
export function walls({ variant, seat, board }: Turn, hop: Hop): boolean {
  if (!isLong(variant)) return false;
  const after = afterHops(board, seat, [hop], variant);
  const foremost = board[1 - seat]?.findIndex((count) => count > 0) ?? OFF;
  let row = 0;
  for (let point = 1; point < foremost && row < 6; point++)
    row = countAt(after, seat, across(point, variant)) ? row + 1 : 0;
  return row === 6;
}

/** Why a checker could not go from there: to `to` if it was dragged, and else by any die. */
export function obstacle(turn: Turn, from: number, to?: number): Obstacle | null {
  const { variant, seat, board, dice, played } = turn;
  if (to != null && to >= from) return null;
  const left = played.filter((hop) => hop.from === HEAD).length;
  const isFirstDouble = countAt(board, seat, HEAD) + left === 15 && dice.length + played.length === 4;
  if (from === HEAD && left >= (isFirstDouble && [3, 4, 6].includes(dice[0] ?? 0) ? 2 : 1)) return "head";
  const whole = (end: number) => dice.some((_, last) => from - end === sum(dice.slice(0, last + 1)));
  const ends = [...dice.map((die) => from - die), ...(to != null && whole(to) ? [to] : [])];
  const isWalled = (end: number) =>
    end > OFF && !countAt(board, 1 - seat, across(end, variant)) && walls(turn, { from, to: end });
  return ends.some((end) => end >= (to ?? OFF) && isWalled(end)) ? "wall" : null;
}

const sum = (dice: number[]) => dice.reduce((total, die) => total + die, 0);
