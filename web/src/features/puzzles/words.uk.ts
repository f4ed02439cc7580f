// The words of puzzles, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  title: "Задачі",
  daily: "Задача дня",
  more: "Більше задач",
  ofGame: (count) => `Задачі з цієї партії: ${count}`,
  number: (number, count) => `${number} з ${count}`,
  toMove: (side) => `Ходять ${side.toLowerCase()}`,
  sources: {
    own: "З вашої помилки",
    game: "З партії, зіграної тут",
    stock: "З партії комп’ютера",
  },
  again: "Ви її вже бачили",
  task: {
    find: "Знайдіть найкращий хід.",
    more: "Правильно. Грайте далі.",
    wrong: "Не те. Спробуйте ще.",
    solved: "Розв’язано!",
    mended: "Саме так.",
    shown: "Розв’язок:",
  },
  comesBack: "Задача повернеться за три дні.",
  rating: "Рейтинг у задачах",
  show: "Показати розв’язок",
  next: "Наступна задача",
  backToReview: "До аналізу партії",
  toGame: "Переглянути партію",
  analyse: "На дошку для аналізу",
  onlyOwn: "Лише мої помилки",
  noneOwn: "Задач із ваших помилок поки немає. Зіграйте партію та відкрийте її аналіз.",
  noneOfGame: "У цій партії немає задач для вас.",
  making: "Шукаємо задачі в цій партії…",
};
