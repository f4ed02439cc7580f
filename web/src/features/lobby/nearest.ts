// Of the tables at which others wait, the one that is most like one of mine.

import type { Clock, Maybe, Table } from "../../net/protocol";
import { catalogue } from "../games/catalogue";

/** As in a doubling of the time. Another variant is another game, and the stakes matter least. */
const WEIGHTS = { variant: 100, options: 2, rated: 0.5 };
const MOVES = 40;
const UNTIMED_SECONDS = 3600;

const seconds = (clock: Maybe<Clock>) =>
  clock ? clock.base + MOVES * ((clock.increment ?? 0) + (clock.delay ?? 0)) : UNTIMED_SECONDS;

function distance(a: Table, b: Table): number {
  const differ = (part: keyof typeof WEIGHTS) => {
    const [one, other] = [a, b].map((table) => catalogue.keyOf({ game: a.game, [part]: table[part] }));
    return one === other ? 0 : WEIGHTS[part];
  };
  const time = Math.abs(Math.log2(seconds(a.clock) / seconds(b.clock)));
  return differ("variant") + differ("options") + differ("rated") + time;
}

/** It is of the same game as one of the `sought`. Of equals, it is the first. */
export function nearest<T extends { table: Table }>(others: T[], sought: Table[]): T | undefined {
  const pairs = others.flatMap((other) =>
    sought.flatMap((table) =>
      table.game === other.table.game ? { other, far: distance(table, other.table) } : [],
    ),
  );
  return pairs.sort((a, b) => a.far - b.far)[0]?.other;
}
