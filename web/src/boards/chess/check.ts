// Finds a check from the pieces alone, since a start or a small board has no move to tell of one.

import { read } from "@lichess-org/chessground/fen";
import type { Color, Key, Piece, Pieces } from "@lichess-org/chessground/types";
import { key2pos } from "@lichess-org/chessground/util";
import type { ChessView } from "./position";

function attacks(pieces: Pieces, from: Key, { role, color }: Piece, to: Key): boolean {
  const [[file, rank], [toFile, toRank]] = [key2pos(from), key2pos(to)];
  const [across, up] = [toFile - file, toRank - rank];
  if (role === "pawn") return Math.abs(across) === 1 && up === (color === "white" ? 1 : -1);
  if (role === "knight") return Math.abs(across * up) === 2;
  const straight = across * up === 0 && (role === "rook" || role === "queen");
  const diagonal = Math.abs(across) === Math.abs(up) && (role === "bishop" || role === "queen");
  if (!straight && !diagonal) return false;
  for (let step = 1; step < Math.max(Math.abs(across), Math.abs(up)); step++) {
    const square = `${"abcdefgh"[file + step * Math.sign(across)]}${rank + step * Math.sign(up) + 1}`;
    if (pieces.has(square as Key)) return false;
  }
  return true;
}

export function sideInCheck({ fen }: ChessView): Color | false {
  const pieces = read(fen);
  for (const [square, { role, color }] of pieces) {
    if (role !== "king") continue;
    if ([...pieces].some(([from, piece]) => piece.color !== color && attacks(pieces, from, piece, square)))
      return color;
  }
  return false;
}
