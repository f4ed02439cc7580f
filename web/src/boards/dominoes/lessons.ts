// The lines that illustrate the rules of dominoes.

import type { Lesson } from "../base/game";
import { words } from "./lesson-words";
import { type DominoesView, tileOf } from "./tiles";

const figure = (line: string) => ({
  view: { line: line.split(" ").map(tileOf), counts: [], stock: 0, score: [] },
});

export const lessons: Lesson<DominoesView>[] = [
  { ...words.aim, figure: figure("6-3") },
  { ...words.laying, figure: figure("2-6 6-3 3-3 3-4") },
  { ...words.scoring, figure: figure("6-0 0-1 1-6 6-6 6-2 2-3 3-6 6-4 4-5 5-6") },
];
