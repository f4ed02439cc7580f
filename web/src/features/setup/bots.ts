// The table at which a bot is challenged in one click.

import type { Table } from "../../net/protocol";
import { isRealTime } from "../../net/time-control";
import { lastTable } from "./last-table";

const USUAL: Table = { game: "chess", clock: { base: 300, increment: 3 } };

/** Most bots play only chess, and only with a clock. */
export function tableForBots(sought: Table[] = []): Table {
  const wanted = [...sought, lastTable(USUAL.game)];
  return wanted.find((table) => table?.game === USUAL.game && isRealTime(table.clock)) ?? USUAL;
}
