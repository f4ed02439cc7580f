// Checks every roll of a match against the room's random numbers.

import type { Progress } from "../base/game";
import type { Luck } from "../base/luck";
import { compare } from "../base/mismatch";
import type { BackgammonView } from "./position";
import { words } from "./words";

export function checkLuck({ plays, position, initial }: Progress<BackgammonView>, luck: Luck): string[] {
  const rolls = plays.filter((play) => play.kind === "roll");
  for (const [index, { dice, view }] of rolls.entries()) {
    const due = [luck.below(6) + 1, luck.below(6) + 1].join("-");
    compare(words.luck.roll(index + 1), dice.join("-"), due);
    // The view's dice are checked too, as they are the ones played. A tied opening roll leaves none.
    if (view.dice) compare(words.luck.roll(index + 1), view.dice.join("-"), due);
  }
  return [words.luck.checked(rolls.length), ...(position && initial.dice ? [words.luck.given] : [])];
}
