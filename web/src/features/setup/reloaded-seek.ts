// Hands my seek from one load of the page to the next in the same tab. The server ends it with its connection.

import { site } from "../../browser/site";
import type { Table } from "../../net/protocol";

const KEY = `${site.root}/classique.seek`;
/** Whoever comes back to the site later than this has not asked for a game. */
const KEPT_MS = 60_000;

export interface LeftSeek {
  player: string;
  /** Null if the server had yet to confirm these tables. */
  id: string | null;
  tables: Table[];
  /** The rooms that I had before the seek. */
  earlier: string[];
}

export function leaveSeek(seek: LeftSeek | null): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ seek, at: Date.now() }));
  } catch {
    // Storage is blocked, so the seek ends with the page.
  }
}

/** It is given once, so a copy of this tab finds none. */
export function takeLeftSeek(): LeftSeek | null {
  try {
    const left = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    return Date.now() - left.at < KEPT_MS ? left.seek : null;
  } catch {
    return null;
  }
}
