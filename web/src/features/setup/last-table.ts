// The table that I have last asked for in each game, on this device.

import { StoredValue } from "../../browser/stored";
import type { Table } from "../../net/protocol";

/** A JSON object of tables, by game. */
export const lastTables = new StoredValue("tables", (stored) => stored || "{}");

function read(): Record<string, Table> {
  try {
    return { ...JSON.parse(lastTables.value) };
  } catch {
    return {};
  }
}

export const lastTable = (game: string): Table | undefined => read()[game];

/** Without its stakes, which the lobby's switch decides, and without odds, which were meant for one opponent. */
export function rememberTable({ game, variant, options, clock }: Table): void {
  if (clock?.bases) return;
  lastTables.set(JSON.stringify({ ...read(), [game]: { game, variant, options, clock } }));
}
