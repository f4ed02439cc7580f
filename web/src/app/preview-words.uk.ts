// The words that only a link's preview has, in Ukrainian.

import type { words as english } from "./preview-words";

export const words: typeof english = {
  for_all: "Шахи, нарди, шашки й доміно, без реєстрації.",
  for_members: "Шахи, нарди, шашки й доміно для членів клубу.",
  invites: "{} запрошує на партію",
  playing: "Партія триває",
  per_move: "За листуванням",
  entrants: "Учасників: {}",
  plays_at: "Грає на сайті «{}»",
};
