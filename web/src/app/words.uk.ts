// The words of the header and the footer, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  notices: "Ліцензії та подяки",
  menu: "Меню",
  sections: {
    play: "Грати",
    puzzles: "Задачі",
    tournaments: "Турніри",
    games: "Мої партії",
    analysis: "Аналіз",
    people: "Гравці",
    live: "Дивитися",
    leaderboard: "Рейтинг",
    rules: "Правила",
  },
  looks: {
    title: "Дошка й вигляд",
    large: "Більший текст",
    boards: { wood: "Дерев’яна", green: "Турнірна", blue: "Синя" },
  },
  bannedWhy: "Зняти блокування може лише адміністратор.",
  news: "Сповіщення",
  name: { label: "Ваше ім’я", change: "Змінити ім’я", save: "Зберегти" },
};
