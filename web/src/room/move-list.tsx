// The moves so far, laid out as the game asks, scrolled to the newest.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../boards/game";
import { Swatch } from "../boards/swatch";
import { strings } from "../strings";
import { nameAt, type Room } from "./state";

export function MoveList({ room, game }: { room: Room; game: Game }) {
  const rows = game.rows(room);
  const newest = rows.flatMap((row) => ("cells" in row ? row.cells : [])).findLast(Boolean);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [room.seq]);
  return (
    <section ref={scroller} class="moves" aria-label={strings.room.moves}>
      {rows.length === 0 && <p class="muted">{strings.room.noMoves}</p>}
      <table>
        {room.players.length > 2 && rows.length > 0 && (
          <thead>
            <tr>
              <th />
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
          {rows.map((row, index) => (
            <tr key={index}>
              {"cells" in row ? (
                <>
                  <th scope="row">{row.number}</th>
                  {row.cells.map((cell, seat) => (
                    <td key={seat} class={cell && cell === newest ? "newest" : undefined}>
                      {cell?.lead && <span class="lead">{cell.lead} </span>}
                      {cell && <span class="move">{cell.text}</span>}
                    </td>
                  ))}
                </>
              ) : (
                <td class="remark" colSpan={room.players.length + 1}>
                  {row.remark}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
