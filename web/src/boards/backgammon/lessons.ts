// The positions that illustrate the rules of backgammon.

import type { Lesson } from "../base/game";
import { WAY } from "./case";
import { words } from "./lesson-words";
import { type BackgammonView, opening, START, viewOf } from "./position";

const hit = viewOf({ ...START, 25: 1, 24: 1 }, { 24: 2, 13: 4, 8: 3, 6: 4, 5: 2 });
const race = viewOf({ 5: 2, 4: 3, 3: 3, 2: 2, 1: 2 }, { 9: 2, 6: 4, 5: 4, 4: 3, 3: 2 });
const holding = viewOf({ 20: 2, 13: 4, 8: 3, 6: 4, 4: 2 }, { 13: 2, 8: 3, 7: 2, 6: 4, 4: 2, 3: 2 });

export const lessons: Lesson<BackgammonView>[] = [
  { ...words.aim, figure: { view: opening, marks: [WAY] } },
  { ...words.moving, figure: { view: { ...opening, dice: [3, 1] }, marks: ["5"] } },
  { ...words.hitting, figure: { view: { ...hit, dice: [6, 4] }, marks: ["21"] } },
  { ...words.bearing, figure: { view: { ...race, dice: [6, 2] }, marks: [] } },
  { ...words.cube, figure: { view: { ...holding, cube: { value: 2, owner: 0 } } } },
];
