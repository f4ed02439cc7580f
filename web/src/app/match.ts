// Finds the route that an address leads to.

import type { VNode } from "preact";
import { ratings } from "../boards/ratings";
import { games } from "../boards/registry";
import { partsOf } from "../ui/router";

/**
 * A pattern has at most one part in braces, which its function is given. A last part `{game?}` is a game's
 * name, or is left out. `{variant?}` may also name a variant that is rated apart.
 * The build reads the patterns from the source, so each is a key that begins its line.
 */
export type Routes = Record<`/${string}`, (subject: string) => VNode>;

export const [FIRST_GAME = ""] = games.keys();

function fits(wanted: string, part: string | undefined): boolean {
  if (wanted === "{game?}") return !part || games.has(part);
  if (wanted === "{variant?}") return !part || ratings.has(part);
  return wanted.startsWith("{") ? Boolean(part) : wanted === part;
}

export function match(routes: Routes, address: string): VNode | undefined {
  const parts = partsOf(address);
  for (const [pattern, draw] of Object.entries(routes)) {
    const wanted = partsOf(pattern);
    if (parts.length <= wanted.length && wanted.every((each, index) => fits(each, parts[index])))
      return draw(parts[wanted.findIndex((each) => each.startsWith("{"))] ?? "");
  }
}
