// The words of draughts, in Ukrainian, as its players say them.

import type { words as english } from "./words";

const SIDES = ["Білі", "Чорні"];

export const words: typeof english = {
  title: "Шашки",
  colours: SIDES,
  board: "Шашківниця",
  variants: {
    russian: "Шашки-64",
    international: "Міжнародні",
    brazilian: "Бразильські",
    english: "Англійські",
    giveaway: "Піддавки",
  },
  piece: (colour, king) => `${colour ? "чорна" : "біла"} ${king ? "дамка" : "шашка"}`,
  taken: (count) => `узято ${count}`,
  mustCapture: "мусить бити",
  square: (...parts) => parts.filter(Boolean).join(", "),
};
