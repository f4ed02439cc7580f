// The moves so far, laid out as the game asks, each a button that shows its position.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry, Game, Progress } from "../../boards/base/game";
import { Swatch } from "../../boards/swatch";
import { nameAt } from "../../strings/names";
import type { Replay } from "./replay";
import { words } from "./words";

interface Props {
  room: Progress<unknown>;
  game: Game;
  replay: Replay;
  /** Each sign goes into the first cell that reaches its event. */
  notes?: { seq: number; sign: ComponentChildren }[];
  /** Each goes under the row that reaches its event, or else under the last. */
  asides?: { seq: number; lines: ComponentChildren }[];
}

export function MoveList({ room, game, replay, notes = [], asides = [] }: Props) {
  const rows = game.rows(room);
  const cells = rows.flatMap((row) => ("cells" in row ? row.cells : []));
  const cellAt = (seq: number) => cells.find((cell) => cell && cell.seq >= seq);
  const current = replay.at > 0 && cellAt(replay.at);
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
      {rows.length + asides.length === 0 && <p class="muted">{words.noMoves}</p>}
      <table>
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
          {rows.map((row, index) => [
            <tr key={index}>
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
    </section>
  );
}
