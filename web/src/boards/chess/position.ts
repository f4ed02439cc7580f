// Reads the server's FEN and UCI into what chessground wants.

import { read } from "@lichess-org/chessground/fen";
import type { Color, Dests, Key, Role } from "@lichess-org/chessground/types";

export interface ChessView {
  fen: string;
}

export const ROLES: Record<string, Role> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn",
};

/** The first field of a start's FEN, from Black's back rank. */
export const placement = (rank: string) => `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()}`;

export const colourOf = (seat: number): Color => (seat === 0 ? "white" : "black");

export const sideToMove = ({ fen }: ChessView): Color => (fen.split(" ")[1] === "b" ? "black" : "white");

export const squaresOf = (uci: string) => [uci.slice(0, 2), uci.slice(2, 4)] as [Key, Key];

/** A square's column and row on the screen. */
export function spotOf(square: Key, facing: number) {
  const [file, rank] = ["abcdefgh".indexOf(square.charAt(0)), Number(square[1]) - 1];
  return facing === 0 ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

/** Standard castling is listed as the king's two steps, and may also be made by putting it on its rook. */
const ONTO_ROOK: Record<string, string> = { e1g1: "e1h1", e1c1: "e1a1", e8g8: "e8h8", e8c8: "e8a8" };

/** Each way to move a piece, as UCI, with the listed action that it makes. */
export function gestures({ fen }: ChessView, legal: readonly string[]): Map<string, string> {
  const pieces = read(fen);
  const found = new Map(legal.map((action) => [action, action]));
  for (const action of legal) {
    const [piece, target] = squaresOf(action).map((square) => pieces.get(square));
    // In chess960 the same squares can be a king and its rook already.
    if (ONTO_ROOK[action] && piece?.role === "king" && !target) found.set(ONTO_ROOK[action], action);
  }
  return found;
}

export function destinations(moves: Iterable<string>): Dests {
  const dests: Dests = new Map();
  for (const [from, to] of [...moves].map(squaresOf)) dests.set(from, [...(dests.get(from) ?? []), to]);
  return dests;
}

/** The square of the pawn that a pawn's move takes en passant, if it does. */
export function takenInPassing({ fen }: ChessView, from: Key, to: Key): Key | null {
  return fen.split(" ")[3] === to ? (`${to[0]}${from[1]}` as Key) : null;
}
