// Material odds. A table has only their position, so their name is looked up in the server's list.

import type { GameInfo, Maybe, Table } from "../net/protocol";
import { strings, wordFor } from "../strings";

let known: GameInfo[] = [];

export function learnOdds(games: GameInfo[]): void {
  known = games;
}

export const withoutWords = (name: string) => wordFor(strings.terms.without, name) ?? name;

/** Which odds a table's position is, and the seat that gives them. */
export function oddsOf({ game, variant, position }: Table & { position?: Maybe<string> }) {
  const offered = known.find((each) => each.game === game)?.odds[variant ?? ""] ?? {};
  return Object.entries(offered)
    .map(([name, positions]) => ({ name, giver: positions.indexOf(position ?? "") }))
    .find(({ giver }) => giver >= 0);
}
