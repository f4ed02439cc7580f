// The lines that illustrate the rules of dominoes.

import type { Lesson } from "../base/game";
import { words } from "./lesson-words";
import { type DominoesView, tileOf } from "./tiles";

const figure = (line: string) => ({
  view: { line: line.split(" ").map(tileOf), counts: [], stock: 0, score: [] },
});

const LINE = figure("2-6 6-3 3-3 3-4");
const BLOCKED = figure("6-0 0-1 1-6 6-6 6-2 2-3 3-6 6-4 4-5 5-6");

export const lessons: Lesson<DominoesView>[] = [
  { ...words.aim, figure: figure("6-3") },
  { ...words.laying, figure: LINE },
  { ...words.scoring, figure: BLOCKED },
];

export const kozelLessons: Lesson<DominoesView>[] = [
  { ...words.kozel.aim, figure: figure("1-1") },
  { ...words.laying, text: words.laying.text.with(1, words.kozel.laying), figure: LINE },
  { ...words.kozel.writing, figure: figure("0-0") },
  { ...words.kozel.fish, figure: BLOCKED },
];
