// The words of the organiser's form, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  needsAccount: "Організаторові потрібен обліковий запис. Гравцям — ні.",
  presets: "Готові варіанти",
  preset: {
    swiss: "Вечір шахів",
    arena: "Бліц",
    draughts: "Шашки",
    shortMatches: "Матчі до 3",
    cup: "Матчі до 5",
    longNardy: "Довгі нарди",
    pairs: "Пари до 100",
    kozel: "Козел",
  },
  name: "Назва",
  description: "Опис (необов’язково)",
  suggested: (game, system) => `${game}: ${system.toLowerCase()}`,
  system: "Система",
  minutes: "Тривалість, хв",
  scoring: "Нарахування очок",
  pairs: "Парами",
  start: "Початок",
  byHand: "За моєю командою",
  atATime: "У визначений час",
  time: "Дата й час",
  nextRound: "Кожен наступний тур",
  after: (span) => `Через ${span}`,
  wooden: "За дерев’яними дошками",
  woodenOfficial: "Ви записуєте, хто прийшов, і позначаєте результати. Гравцям телефони не потрібні.",
  woodenUnofficial:
    "Ви записуєте імена й позначаєте результати. До профілів і рейтингу потрапляє лише вечір, який провів модератор.",
  woodenRated: "На рейтинг: партії між членами клубу",
  rated: "На рейтинг: лише для зареєстрованих",
  private: "Приватний: лише за посиланням",
  create: "Створити",
};
