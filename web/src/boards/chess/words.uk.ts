// The words of chess, in Ukrainian, as its players say them.

import { list } from "../../strings/grammar.uk";
import type { words as english } from "./words";

const SIDES = ["Білі", "Чорні"];

export const words: typeof english = {
  title: "Шахи",
  seats: SIDES,
  board: "Шахівниця",
  variants: { standard: "Класичні", chess960: "Шахи-960" },
  luck: {
    start: "Початкова позиція",
    checked: (number) => `Початкова позиція має номер ${number} із 960, як і виходить із секрету.`,
  },
  paces: { bullet: "Куля", blitz: "Бліц", rapid: "Рапід", leisure: "Поволі" },
  promotion: "На що перетворити пішака",
  pieces: { king: "Король", queen: "Ферзь", knight: "Кінь", rook: "Тура", bishop: "Слон", pawn: "Пішак" },
  spoken: {
    "O-O-O": "довга рокіровка",
    "O-O": "коротка рокіровка",
    x: "б’є",
    "=": "перетворення:",
    "+": "шах",
    "#": "мат",
  },
  ahead: (pieces) => `Узято: ${list(pieces)}`,
};
