// The tiles of per-move games. Each is an open table and not a seek, so that it waits while I am offline.

import { useRef } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Table } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { catalogue } from "../games/catalogue";
import { mine } from "../mine/mine";
import { news } from "../mine/news";
import { perMove } from "../setup/entries";
import { Waiting } from "./waiting-count";
import { words } from "./words";

const DAYS = [1, 3, 7];

interface Props {
  game: string;
  rated: boolean;
  /** How many others wait for this table. */
  waitingFor(table: Table): number;
}

export function DayTiles({ game, rated, waitingFor }: Props) {
  const open = (useStore(mine)?.rooms ?? []).filter(
    (each) => each.status === "waiting" && !(each.private || each.link || each.by || each.position),
  );
  const sending = useRef(new Set<number>());
  const toggle = async (days: number, table: Table, room: string | undefined) => {
    if (sending.current.has(days)) return;
    sending.current.add(days);
    const answer = await (room
      ? session.ask({ t: "abort", room })
      : session.ask({ t: "create", ...table, reuse: true, seat: Math.floor(Math.random() * 2) }));
    news.set(answer.t === "error" ? explain(answer) : null);
    await mine.refresh();
    sending.current.delete(days);
  };
  return (
    <fieldset class="levels days">
      <legend>{strings.clock.days}</legend>
      {DAYS.map((days) => {
        const table = { game, rated, clock: perMove(days) };
        const room = open.find((each) => catalogue.keyOf(each) === catalogue.keyOf(table))?.room;
        const label = strings.clock.perMove(table.clock.base);
        return (
          <button
            key={days}
            type="button"
            aria-label={label}
            aria-pressed={room != null}
            title={room ? words.tableWaits : label}
            onClick={() => toggle(days, table, room)}
          >
            {days}
            <Waiting count={waitingFor(table)} />
          </button>
        );
      })}
    </fieldset>
  );
}
