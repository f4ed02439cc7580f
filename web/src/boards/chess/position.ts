// Reads the server's FEN and UCI into what chessground wants.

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

export function destinations(legal: readonly string[]): Dests {
  const dests: Dests = new Map();
  for (const [from, to] of legal.map(squaresOf)) dests.set(from, [...(dests.get(from) ?? []), to]);
  return dests;
}

/** The square of the pawn that a pawn's move takes en passant, if it does. */
export function takenInPassing({ fen }: ChessView, from: Key, to: Key): Key | null {
  return fen.split(" ")[3] === to ? (`${to[0]}${from[1]}` as Key) : null;
}
