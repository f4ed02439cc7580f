// How a check of luck fails.

import { strings } from "../../strings";

/** The game is not the one that its secret gives. The message is for the player. */
export class Mismatch extends Error {}

export function compare(what: string, shown: string, due: string): void {
  if (shown !== due) throw new Mismatch(strings.luck.mismatch(what, shown, due));
}
