// Hands my seek from one load of the page to the next in the same tab. The server ends it with its connection.

import { leaveInTab, takeFromTab } from "../../browser/stored";
import type { Table } from "../../net/protocol";

/** Whoever comes back to the site later than this has not asked for a game. */
const KEPT_MS = 60_000;

interface LeftSeek {
  player: string;
  /** Null if the server had yet to confirm these tables. */
  id: string | null;
  tables: Table[];
  /** The rooms that I had before the seek. */
  earlier: string[];
}

export const leaveSeek = (seek: LeftSeek | null) => leaveInTab("seek", { seek, at: Date.now() });

export function takeLeftSeek(): LeftSeek | null {
  const left = takeFromTab<{ seek: LeftSeek | null; at: number }>("seek");
  return left && Date.now() - left.at < KEPT_MS ? left.seek : null;
}
