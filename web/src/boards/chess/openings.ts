// The names of chess openings. `python -m scripts.openings` writes the list, from lichess-org/chess-openings.

import { wordFor } from "../../strings";
import type { Progress } from "../base/game";
import { families } from "./opening-words";
import listed from "./openings.json";
import type { ChessView } from "./position";

/** In plies. No listed line is longer. */
const LONGEST = 40;

const names = new Map(
  Object.entries(listed).flatMap(([name, keys]) => keys.split(" ").map((key) => [key, name] as const)),
);

/** FNV-1a of the pieces and the side to move. */
function keyOf({ fen }: ChessView): string {
  let number = 0xcbf29ce484222325n;
  for (const letter of fen.split(" ", 2).join(" "))
    number = BigInt.asUintN(64, (number ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return BigInt.asUintN(40, number).toString(16);
}

const named = new WeakMap<ChessView, string | undefined>();

function nameOf(view: ChessView): string | undefined {
  if (!named.has(view)) named.set(view, names.get(keyOf(view)));
  return named.get(view);
}

/** That of the last position which has a name. */
export function openingOf({ variant, initial, plays }: Progress<ChessView>): string | undefined {
  if (variant !== "standard") return;
  const views = [initial, ...plays.slice(0, LONGEST).map(({ view }) => view)];
  const name = views.map(nameOf).findLast(Boolean);
  return name?.replace(/(?<=^\w+ )[^:,]+/, (family) => wordFor(families, family) ?? family);
}
