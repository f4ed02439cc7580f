// The words of the analysis board, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  title: "Аналіз",
  needsGame:
    "У цій грі є приховані камені, тож аналіз починається із закінченої партії. Відкрийте її та проаналізуйте.",
  myGames: "Мої партії",
  unreadable: "Цю позицію не вдається відкрити",
  toMove: (side) => `${side} ходять`,
  lines: "Найкращі варіанти",
  thinking: "Рушій думає…",
  engine: "Показувати найкращі варіанти",
  roundOver: "Тут гра закінчується.",
  chances: (side, chance) => `Шанси: ${side}, ${Math.round(100 * chance)}%`,
  percent: (chance) => `${Math.round(100 * chance)}%`,
  signed: (value, digits) =>
    value
      .toLocaleString("uk", {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        signDisplay: "exceptZero",
      })
      .replace("-", "−"),
  dice: {
    title: "Виберіть зари",
    due: "Виберіть два зари або киньте їх.",
    first: "Перший зар",
    second: "Другий зар",
    other: "Інші зари",
    face: (pips) => `Зар ${pips}`,
  },
  playFromHere: "Грати звідси",
  copyLink: "Копіювати посилання",
  remove: "Видалити звідси",
  promote: "Зробити головним",
  another: "Інша позиція",
  toImport: "Імпортувати партію",
  paste: "Вставте позицію",
  open: "Відкрити",
  editor: {
    title: "Розставити",
    tools: "Що ставить дотик до дошки",
    takeAway: "Прибрати",
    turn: "Чий хід",
    clear: "Очистити",
    start: "Початкова",
    done: "Аналіз",
  },
};
