// Backgammon, as the page sees it.

import { joinWords, wordFor } from "../../strings";
import type { Game, Preset } from "../base/game";
import { BackgammonBoard, BackgammonPreview } from "./board";
import { checkLuck } from "./luck";
import { type BackgammonView, matchLength, opening, pips, positionId } from "./position";
import { counted, rows } from "./throws";
import { words } from "./words";

function preset(points: number, minutes: number | null, delay = 12): Preset {
  return {
    name: words.length(points),
    options: { points },
    clock: minutes ? { base: minutes * 60, delay } : null,
  };
}

export const backgammon: Game<BackgammonView> = {
  words: { title: words.title, options: words.options },
  presets: [
    preset(1, 3),
    preset(5, 10),
    preset(3, 6),
    preset(1, 1, 8),
    preset(7, 14),
    preset(11, 22),
    preset(1, null),
  ],
  sample: () => opening,
  moveExample: () => "8/5 6/5",
  sides: () => words.seats.map((name, colour) => ({ name, colour })),
  concession: {
    isMatch: (options) => matchLength(options) > 1,
    levels: ({ cube }) =>
      words.concession.levels.map((name, index) =>
        joinWords(name, words.concession.points((index + 1) * cube.value)),
      ),
  },
  hasCube: (options) => options.cube !== false && matchLength(options) > 1,
  describe: (options) =>
    joinWords(words.length(matchLength(options)), options.cube === false ? words.noCube : null),
  seatFacts: ({ view, options }, seat) => [
    words.pips(pips(view.board, seat)),
    words.score(view.score[seat] ?? 0, matchLength(options)),
    ...(view.crawford && view.score[seat] === matchLength(options) - 1 ? [words.crawford] : []),
  ],
  positionOf: ({ view, turn }) => positionId(view, turn ?? 0),
  spoken: (text) => wordFor(words.logged, text) ?? text.replaceAll("/", " – "),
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
  editor: async () => (await import("./editor")).editor,
  rows,
  checkLuck,
  Board: BackgammonBoard,
  Preview: BackgammonPreview,
};
