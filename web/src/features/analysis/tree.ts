// The positions on an analysis board, as a tree: a game's own moves, and the side lines that branch off.

import type { Progress } from "../../boards/base/game";
import { withPlays } from "../../boards/free-board";
import type { BestLine, FreeMove } from "../../net/generated/analysis";
import type { Analysed } from "../../net/generated/answers";
import type { Analyse } from "../../net/generated/requests";
import type { Play } from "../../net/protocol";
import type { Room } from "../games/state";
import { roomAfter } from "../room/replay";

/** Where a tree starts: a room, or a game with its position. */
export type Origin = Pick<Analyse, "room" | "game" | "variant" | "options" | "position">;

/** A position at which somebody acts or the dice fall. */
export interface Stop<P extends Progress<unknown> = Progress<unknown>> {
  id: number;
  parent: Stop<P> | null;
  /** The first goes on with this line. */
  children: Stop<P>[];
  /** What led here, and its first event. */
  action: string;
  play: Play | undefined;
  progress: P;
  /** Set where it is a position of the room's own game. */
  step?: number;
  /** What the server has said of it. */
  found?: Analysed;
  lines?: BestLine[];
  /** The engine has had its closer look. */
  deep?: boolean;
}

let stops = 0;

export function stopAt<P extends Progress<unknown>>(progress: P, parent: Stop<P> | null = null, action = "") {
  const play = parent ? progress.plays[parent.progress.plays.length] : undefined;
  const stop: Stop<P> = { id: ++stops, parent, children: [], action, play, progress };
  parent?.children.push(stop);
  return stop;
}

/** Its actions are rolls. */
export const awaitsDice = ({ found }: Stop) =>
  Boolean(found && "dice" in found.view && found.actions.includes("2-1"));

function actionOf(play: Play): string {
  if (play.kind !== "roll") return play.kind === "move" ? play.action : play.kind;
  return (play.seat == null ? play.dice : play.dice.toSorted().reverse()).join("-");
}

const comesByItself = (play: Play | undefined) => play && ["round", "pass"].includes(actionOf(play));

export function treeOf(room: Room): Stop<Room> {
  const reached = (count: number, parent: Stop<Room> | null, action?: string) => {
    let length = count;
    while (comesByItself(room.plays[length])) length++;
    const last = room.plays[length - 1];
    const stop = stopAt(roomAfter(room, last?.seq ?? 0), parent, action);
    return Object.assign(stop, { step: last?.step ?? 1 });
  };
  const root = reached(0, null);
  let stop = root;
  for (const [index, play] of room.plays.entries())
    if (!comesByItself(play)) stop = reached(index + 1, stop, actionOf(play));
  return root;
}

export const childBy = <P extends Progress<unknown>>(stop: Stop<P>, action: string) =>
  stop.children.find((child) => child.action === action);

/** The stop after each of the moves. Those that the tree lacks are added. */
export function grafted<P extends Progress<unknown>>(from: Stop<P>, moves: FreeMove[]): Stop<P>[] {
  let stop = from;
  return moves.map(({ action, plays, turn }) => {
    stop = childBy(stop, action) ?? stopAt(withPlays(stop.progress, plays, turn), stop, action);
    return stop;
  });
}

/** The stop and all that follow in its line. A line of the room's game ends where the game did. */
export function lineFrom<P extends Progress<unknown>>(first: Stop<P>): Stop<P>[] {
  const line = [first];
  for (const { children, step } of line) {
    const [next] = children;
    if (next && (step == null) === (next.step == null)) line.push(next);
  }
  return line;
}

/** From the root to the stop. */
export function pathTo<P extends Progress<unknown>>(stop: Stop<P>): Stop<P>[] {
  const path = [stop];
  for (const { parent } of path) if (parent) path.push(parent);
  return path.reverse();
}

/** As `analyse` and an address name it: the last step of the room's game on the way, and the moves since. */
export function placeOf(stop: Stop): { step: number | undefined; moves: string[] } {
  const path = pathTo(stop);
  const left = Math.max(
    0,
    path.findLastIndex(({ step }) => step != null),
  );
  return { step: path[left]?.step, moves: path.slice(left + 1).map(({ action }) => action) };
}

const KEPT = 8;
const trees = new Map<string, Stop>();

/** The last few outlive their page, so that Back finds the side lines again. */
export function keptTree<P extends Progress<unknown>>(origin: Origin, grow: () => Stop<P>): Stop<P> {
  const key = JSON.stringify(origin);
  const tree = (trees.get(key) as Stop<P> | undefined) ?? grow();
  trees.delete(key);
  trees.set(key, tree);
  for (const old of [...trees.keys()].slice(0, -KEPT)) trees.delete(old);
  return tree;
}
