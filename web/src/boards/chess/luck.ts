// Checks the start of a chess960 game against the room's first random number.

import type { Progress } from "../base/game";
import type { Luck } from "../base/luck";
import { compare } from "../base/mismatch";
import { type ChessView, placement } from "./position";
import { words } from "./words";

/** The five squares that the bishops and the queen leave, in Scharnagl's order. */
const REST = ["nnrkr", "nrnkr", "nrknr", "nrkrn", "rnnkr", "rnknr", "rnkrn", "rknnr", "rknrn", "rkrnn"];

export function backRank(number: number): string {
  const rank = [...(REST[Math.floor(number / 96)] ?? "")];
  rank.splice(Math.floor(number / 16) % 6, 0, "q");
  const bishops = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2];
  for (const file of bishops.sort((a, b) => a - b)) rank.splice(file, 0, "b");
  return rank.join("");
}

export function checkLuck({ initial }: Progress<ChessView>, luck: Luck): string[] {
  const number = luck.below(960);
  compare(words.luck.start, initial.fen.split(" ")[0] ?? "", placement(backRank(number)));
  return [words.luck.checked(number)];
}
