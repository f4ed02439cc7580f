// The positions that illustrate the rules of draughts.

import type { Lesson } from "../base/game";
import { words } from "./lesson-words";
import { type DraughtsView, opening } from "./position";
import { variantOf } from "./variants";

const capturing = {
  ...words.capturing,
  figure: { view: { fen: "W:Wa3,e1:Bb4,d6,f6,b8" }, marks: ["c5", "e7", "g5"] },
};
const flight = { view: { fen: "W:WKa1:Bd4,b8" }, marks: ["e5", "f6", "g7", "h8"] };

export const giveaway: Lesson<DraughtsView>[] = [
  { ...words.givingAway, figure: { view: { fen: "W:Wc3:Bc5,h8" }, marks: ["b4", "d4"] } },
  capturing,
  { ...words.kings, ...words.giveawayKings, figure: flight },
];

export const lessons: Lesson<DraughtsView>[] = [
  { ...words.aim, figure: { view: opening(variantOf()), marks: ["b4", "d4"] } },
  capturing,
  { ...words.kings, figure: flight },
  { ...words.kinds, figure: { view: opening(variantOf("international")), variant: "international" } },
];
