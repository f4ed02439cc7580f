// Draughts, as the page sees it.

import type { Game, Preset } from "../base/game";
import { moveRows } from "../base/rows";
import { DraughtsBoard, DraughtsPreview } from "./board";
import { type DraughtsView, opening, piecesOf } from "./position";
import { colourOf, variantOf } from "./variants";
import { words } from "./words";

function preset(variant: keyof typeof words.variants, minutes: number | null, increment = 0): Preset {
  return {
    name: words.variants[variant],
    variant,
    clock: minutes ? { base: minutes * 60, increment } : null,
  };
}

export const draughts: Game<DraughtsView> = {
  words: { title: words.title, variants: words.variants },
  presets: [
    preset("russian", 10),
    preset("international", 5, 3),
    preset("giveaway", 5, 3),
    preset("russian", 3, 2),
    preset("international", 15, 10),
    preset("brazilian", 5, 3),
    preset("english", 5, 3),
    preset("russian", null),
  ],
  sample: ({ variant }) => opening(variantOf(variant)),
  moveExample({ variant }) {
    const { lettered, size } = variantOf(variant);
    return lettered ? "c3-d4" : size === 10 ? "32-28" : "11-15";
  },
  sides: ({ variant }) =>
    [0, 1]
      .map((seat) => colourOf(variantOf(variant), seat))
      .map((colour) => ({ name: words.colours[colour] ?? "", colour })),
  negotiable: true,
  exportsMarks: true,
  seatFacts({ initial, view, variant }, seat) {
    const own = colourOf(variantOf(variant), seat);
    const rivals = (position: DraughtsView) =>
      [...piecesOf(position).values()].filter(({ colour }) => colour !== own).length;
    const taken = rivals(initial) - rivals(view);
    return taken ? [words.taken(taken)] : [];
  },
  positionOf: ({ view }) => view.fen,
  viewOf: (fen) => ({ fen }),
  soundOf: (play) => (play.kind !== "move" ? null : play.text.includes("x") ? "capture" : "move"),
  lessons: async () => (await import("./lessons")).lessons,
  variantLessons: { giveaway: async () => (await import("./lessons")).giveaway },
  editor: async () => (await import("./editor")).editor,
  rows: ({ plays }) => moveRows(plays),
  Board: DraughtsBoard,
  Preview: DraughtsPreview,
};
