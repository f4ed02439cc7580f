// The positions that illustrate the rules of long nardy.

import type { Lesson } from "../base/game";
import { WAY } from "./case";
import { words } from "./long-words";
import { type BackgammonView, longOpening, viewOf } from "./position";

const figure = (view: BackgammonView, dice: number[] | null, ...marks: string[]) => ({
  variant: "long",
  view: { ...view, dice },
  marks,
});

const closed = viewOf({ 24: 12, 21: 1, 19: 1, 9: 1 }, { 24: 12, 22: 1, 19: 1, 4: 1 });
const six = viewOf({ 24: 8, 13: 1, 11: 1, 10: 1, 9: 1, 8: 1, 7: 1, 6: 1 }, { 24: 12, 17: 1, 16: 2 });
const race = viewOf({ 5: 2, 4: 3, 3: 3, 2: 2, 1: 2 }, { 9: 2, 6: 4, 5: 4, 4: 3, 3: 2 });

export const lessons: Lesson<BackgammonView>[] = [
  { ...words.aim, figure: figure(longOpening, null, WAY) },
  { ...words.moving, figure: figure(closed, [5, 2], "22", "19", "17", "14", "4") },
  { ...words.head, figure: figure(viewOf({ 24: 13, 18: 2 }, { 24: 15 }), [6, 6]) },
  { ...words.wall, figure: figure(six, null) },
  { ...words.bearing, figure: figure(race, [6, 2]) },
];
