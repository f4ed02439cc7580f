// The moves so far, laid out as the game asks, each a button that shows its position.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Entry, Game, Progress, Row } from "../../boards/base/game";
import { Swatch } from "../../boards/swatch";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import type { Replay } from "./replay";
import { words } from "./words";

/** Of a long game, so many rows are drawn: the part that has the current move, and one on either side. */
const PART = 30;
const PARTS = 3;

interface Props {
  room: Progress<unknown>;
  game: Game;
  replay: Replay;
  /** Each sign goes into the first cell that reaches its event. */
  notes?: { seq: number; sign: ComponentChildren }[];
  /** Each goes under the row that reaches its event, or else under the last. */
  asides?: { seq: number; lines: ComponentChildren }[];
}

const cellsOf = (row: Row) => ("cells" in row ? row.cells.flatMap((cell) => cell ?? []) : []);

export function MoveList({ room, game, replay, notes = [], asides = [] }: Props) {
  const rows = useMemo(() => (room.skipped ? [] : game.rows(room)), [game, room]);
  const cells = useMemo(() => rows.flatMap(cellsOf), [rows]);
  const cellAt = (seq: number) => cells.find((cell) => cell.seq >= seq);
  const current = replay.at > 0 && cellAt(replay.at);
  const newest = replay.at === 0 ? 0 : rows.length - 1;
  const reached = current ? rows.findIndex((row) => "cells" in row && row.cells.includes(current)) : newest;
  const isWhole = rows.length <= PARTS * PART || asides.length > 0;
  const first = isWhole ? 0 : Math.max(0, Math.floor(reached / PART) - 1) * PART;
  const end = isWhole ? rows.length : first + PARTS * PART;
  const beyond = (cell: Entry | undefined, label: string) =>
    cell && (
      <button type="button" class="remark" tabIndex={-1} onClick={() => replay.show(cell.seq)}>
        {label}
      </button>
    );
  const placed = notes.map((note) => ({ ...note, cell: cellAt(note.seq) }));
  const notesIn = (cell: Entry) => placed.filter((note) => note.cell === cell);
  const under = asides.map((aside) => ({ ...aside, cell: cellAt(aside.seq) }));
  const asidesOf = (cells: (Entry | null | undefined)[]) =>
    under
      .filter(({ cell }) => cells.includes(cell))
      .map(({ seq, lines }) => (
        <tr key={seq}>
          <td class="side-lines" colSpan={room.players.length + 1}>
            {lines}
          </td>
        </tr>
      ));
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const list = scroller.current;
    const middle = list?.querySelector<HTMLElement>("td:has([aria-current])")?.offsetTop ?? 0;
    list?.scrollTo(0, replay.live && replay.at >= 0 ? list.scrollHeight : middle - list.clientHeight / 2);
  }, [room.plays.length, replay.at, notes.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={scroller} class="moves" aria-label={words.moves} tabIndex={0}>
      {rows.length + asides.length === 0 && (
        <p class="muted">{room.skipped ? strings.page.loading : words.noMoves}</p>
      )}
      {beyond(rows.slice(0, first).slice(-PART).flatMap(cellsOf).at(-1), words.replay.earlier)}
      <table>
        <colgroup>
          <col />
        </colgroup>
        {room.players.length > 2 && rows.length > 0 && (
          <thead>
            <tr>
              <td />
              {game.sides(room).map((side, seat) => (
                <th key={seat} scope="col" title={nameAt(room, seat)}>
                  <Swatch side={side} />
                  <span class="spoken">{nameAt(room, seat)}</span>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.slice(first, end).flatMap((row, index) => [
            <tr key={first + index}>
              {"cells" in row ? (
                <>
                  <th scope="row">{row.number}</th>
                  {row.cells.map((cell, seat) => (
                    <td key={seat}>
                      {cell && (
                        <button
                          type="button"
                          tabIndex={-1}
                          aria-current={cell === current || undefined}
                          onClick={() => replay.show(notesIn(cell)[0]?.seq ?? cell.seq)}
                        >
                          {cell.lead && <span class="lead">{cell.lead} </span>}
                          <span class="move">{cell.text}</span>
                          {notesIn(cell).map(({ sign }) => sign)}
                        </button>
                      )}
                    </td>
                  ))}
                </>
              ) : (
                <td class="remark" colSpan={room.players.length + 1}>
                  {row.remark}
                </td>
              )}
            </tr>,
            "cells" in row && asidesOf(row.cells),
          ])}
          {asidesOf([undefined])}
        </tbody>
      </table>
      {beyond(rows.slice(end, end + PART).flatMap(cellsOf)[0], words.replay.later)}
    </section>
  );
}
