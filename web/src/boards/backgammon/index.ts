// Backgammon, as the page sees it.

import { joinWords, wordFor } from "../../strings";
import type { Game, Preset } from "../base/game";
import { BackgammonBoard, BackgammonPreview } from "./board";
import { checkLuck } from "./luck";
import {
  type BackgammonView,
  isLong,
  longOpening,
  matchLength,
  named,
  opening,
  pips,
  positionId,
} from "./position";
import { counted, rows } from "./throws";
import { words } from "./words";

function preset(points: number, minutes: number | null, delay = 12): Preset {
  return {
    name: words.length(points),
    options: { points },
    clock: minutes ? { base: minutes * 60, delay } : null,
  };
}

function long(points: number, minutes: number): Preset {
  const name = points > 1 ? joinWords(words.variants.long, words.length(points)) : words.variants.long;
  return { ...preset(points, minutes), name, variant: "long", options: { points, cube: false } };
}

export const backgammon: Game<BackgammonView> = {
  words: { title: words.title, variants: words.variants, namedByVariant: true, options: words.options },
  presets: [
    { ...preset(1, 3), name: words.variants.standard },
    long(1, 4),
    preset(5, 10),
    preset(3, 6),
    preset(1, 1, 8),
    preset(7, 14),
    preset(11, 22),
    long(3, 10),
    preset(1, null),
  ],
  sample: ({ variant }) => (isLong(variant) ? longOpening : opening),
  moveExample: ({ variant }) => (isLong(variant) ? "24/18 18/13" : "8/5 6/5"),
  sides: () => words.seats.map((name, colour) => ({ name, colour })),
  concession: {
    isMatch: (options) => matchLength(options) > 1,
    levels: ({ cube }, variant) =>
      words.concession.levels
        .slice(0, isLong(variant) ? 2 : 3)
        .map((name, index) => joinWords(name, words.concession.points((index + 1) * cube.value))),
  },
  hasCube: (options) => options.cube !== false && matchLength(options) > 1,
  describe: (options) =>
    joinWords(
      words.length(matchLength(options)),
      options.cube === false && matchLength(options) > 1 ? words.noCube : null,
    ),
  seatFacts: ({ view, options }, seat) => [
    words.pips(pips(view.board, seat)),
    words.score(view.score[seat] ?? 0, matchLength(options)),
    ...(view.crawford && view.score[seat] === matchLength(options) - 1 ? [words.crawford] : []),
  ],
  positionOf: ({ view, turn, variant }) => named(positionId(view, turn ?? 0), variant),
  spoken: (text) =>
    wordFor(words.logged, text) ??
    text.replace(/bar|off/g, (place) => wordFor(words.places, place) ?? place).replaceAll("/", " – "),
  choiceWords: ({ action, text }) => wordFor(words.choices, action) ?? counted(text),
  soundOf(play) {
    if (play.kind === "roll") return "dice";
    return play.kind !== "move" || play.action === "pass"
      ? null
      : play.text.includes("*")
        ? "capture"
        : "move";
  },
  lessons: async () => (await import("./lessons")).lessons,
  variantLessons: { long: async () => (await import("./long-lessons")).lessons },
  editor: async () => (await import("./editor")).editor,
  rows,
  checkLuck,
  Board: BackgammonBoard,
  Preview: BackgammonPreview,
};
