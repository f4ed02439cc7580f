// Chess, as the page sees it.

import type { Game } from "../base/game";
import { moveRows } from "../base/rows";
import { ChessBoard, ChessPreview } from "./board";
import { backRank, checkLuck } from "./luck";
import { Material } from "./material";
import { type ChessView, placement } from "./position";
import { spoken } from "./spoken";
import { words } from "./words";

export const chess: Game<ChessView> = {
  words: { title: words.title, variants: words.variants },
  presets: [
    { name: words.paces.rapid, clock: { base: 600 } },
    { name: words.paces.blitz, clock: { base: 180, increment: 2 } },
    { name: words.paces.rapid, clock: { base: 900, increment: 10 } },
    { name: words.paces.bullet, clock: { base: 60 } },
    { name: words.paces.blitz, clock: { base: 300, increment: 3 } },
    { name: words.variants.chess960, variant: "chess960", clock: { base: 300, increment: 2 } },
    { name: words.paces.leisure, clock: null },
  ],
  sample: () => ({ fen: `${placement("rnbqkbnr")} w KQkq - 0 1` }),
  shuffled: ({ variant }) =>
    variant === "chess960"
      ? `${placement(backRank(Math.floor(Math.random() * 960)))} w KQkq - 0 1`
      : undefined,
  moveExample: () => "Nf3",
  sides: () => words.seats.map((name, colour) => ({ name, colour })),
  rows: ({ initial, plays }) => moveRows(plays, Number(initial.fen.split(" ")[5] ?? 1)),
  negotiable: true,
  exportsMarks: true,
  positionOf: ({ view }) => view.fen,
  viewOf: (fen) => ({ fen }),
  spoken,
  soundOf(play) {
    if (play.kind !== "move") return null;
    return /[+#]/.test(play.text) ? "check" : play.text.includes("x") ? "capture" : "move";
  },
  lessons: async () => (await import("./lessons")).lessons,
  editor: async () => (await import("./editor")).editor,
  openings: async () => (await import("./openings")).openingOf,
  checkLuck,
  Material,
  Board: ChessBoard,
  Preview: ChessPreview,
};
