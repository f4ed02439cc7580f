// Which boards the projector shows, and where.

import type { BoardRow } from "../../../net/protocol";

const MOST_BOARDS = 12;

/** Of a round: those still in play if there is no room for all, in the order of the boards. */
export function ofRound(boards: BoardRow[]): BoardRow[] {
  return boards
    .filter(({ room, held }) => room && !held)
    .sort((a, b) => Number(a.winners != null) - Number(b.winners != null))
    .slice(0, MOST_BOARDS)
    .sort((a, b) => a.round - b.round || a.board - b.board);
}

/** Of an arena: a game keeps its place, and stays there after its end until a new one needs it. */
export function ofArena(shown: BoardRow[], playing: BoardRow[]): BoardRow[] {
  const fresh = playing.filter(({ room }) => !shown.some((each) => each.room === room));
  const kept = shown.map((was) => playing.find(({ room }) => room === was.room) ?? fresh.shift() ?? was);
  return [...kept, ...fresh].slice(0, MOST_BOARDS);
}

/** The number of columns that makes the boards largest on a wide screen. */
export const columnsFor = (count: number) => (count <= 2 ? count : count <= 6 ? 3 - Number(count === 4) : 4);
