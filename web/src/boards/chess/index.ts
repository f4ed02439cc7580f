// Chess, as the page sees it.

import { strings } from "../../strings";
import type { Game, Row } from "../game";
import { addEntry } from "../rows";
import { ChessBoard, ChessPreview } from "./board";
import type { ChessView } from "./position";

const { title, seats, paces } = strings.chess;

export const chess: Game<ChessView> = {
  title,
  presets: [
    { name: paces.bullet, clock: { base: 60 } },
    { name: paces.blitz, clock: { base: 180, increment: 2 } },
    { name: paces.blitz, clock: { base: 300, increment: 3 } },
    { name: paces.rapid, clock: { base: 600 } },
    { name: paces.rapid, clock: { base: 900, increment: 10 } },
    { name: paces.leisure, clock: null },
  ],
  sample: { fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" },
  moveExample: "Nf3",
  seatNames: () => seats,
  rows({ initial, plays }) {
    const rows: Row[] = [];
    const firstNumber = Number(initial.fen.split(" ")[5] ?? 1);
    for (const play of plays) {
      if (play.kind === "move") addEntry(rows, 2, play.seat, { text: play.text }, firstNumber);
    }
    return rows;
  },
  Board: ChessBoard,
  Preview: ChessPreview,
};
