// The words of the leaderboard, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  title: "Найкращі гравці",
  columns: ["Місце", "Гравець", "Рейтинг", "Партії"],
  provisional: "Рейтинг зі знаком ? попередній і стоїть після усталених.",
  empty: "На рейтинг ще ніхто не грав. Перше місце вільне.",
  challengeOf: (name) => `Викликати: ${name}`,
};
