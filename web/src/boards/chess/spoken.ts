// Moves and positions in words, for a screen reader.

import { read } from "@lichess-org/chessground/fen";
import { wordFor } from "../../strings";
import { type ChessView, colourOf, ROLES } from "./position";
import { words } from "./words";

export function spoken(san: string): string {
  const parts = san.match(/O-O(-O)?|[a-h][1-8]|./g) ?? [];
  return parts
    .map((part) => wordFor(words.spoken, part) ?? (ROLES[part] ? words.pieces[ROLES[part]] : part))
    .join(" ");
}

export function piecesInWords({ fen }: ChessView): string {
  const pieces = [...read(fen)];
  return words.seats
    .map((side, seat) => {
      const own = pieces.filter(([, { color }]) => color === colourOf(seat));
      return `${side}: ${own.map(([square, { role }]) => `${words.pieces[role]} ${square}`).join(", ")}.`;
    })
    .join(" ");
}
