// The positions that illustrate the rules of chess.

import type { Lesson } from "../base/game";
import { words } from "./lesson-words";
import type { ChessView } from "./position";

const figure = (fen: string, marks = "") => ({ view: { fen }, marks: marks.match(/\w+/g) ?? [] });

export const lessons: Lesson<ChessView>[] = [
  { ...words.aim, figure: figure("r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR") },
  { ...words.pieces, figure: figure("8/8/8/8/3N4/8/8/8", "b3 b5 c2 c6 e2 e6 f3 f5") },
  { ...words.pawns, figure: figure("8/8/8/4Pp2/8/8/1P6/8", "b3 b4 e6 f6") },
  { ...words.castling, figure: figure("r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R", "c1 g1") },
  { ...words.draws, figure: figure("7k/8/6Q1/8/5K2/8/8/8") },
];
