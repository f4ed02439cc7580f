// The words of the form for a game, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  seekingFor: "Шукаємо суперника",
  title: "Нова гра",
  unavailable: "Не вдалося завантажити список ігор. Закрийте вікно та спробуйте ще раз.",
  variant: "Різновид",
  clock: "Годинник",
  custom: "Свій",
  minutes: "Хвилини",
  increment: "Додавання, с",
  delay: "Затримка, с",
  random: "Жереб",
  another: (number) => `Гравець ${number}`,
  send: "Надіслати виклик",
  privateWhy: "Приватної партії немає у списках і профілях. Дивитися її можна лише за посиланням.",
  privateIsByLink:
    "Приватної партії немає у списках і профілях, тож її починають за посиланням або викликом.",
  position: "Початкова позиція (необов’язково)",
  seek: "Знайти суперника",
  option: (label) => `«${label}»`,
  seekIsPlain: "Щоб обрати сторону чи позицію, відкрийте стіл або надішліть посилання.",
  open: "Відкрити стіл",
  invite: "Отримати посилання",
  daysCount: "Кількість днів",
  odds: {
    title: "Грати з форою",
    myMinutes: "Мої хвилини",
    theirMinutes: "Хвилини суперника",
    material: "Матеріал",
    even: "Порівну",
    mine: (without) => `Я ${without}`,
    theirs: (without) => `Суперник ${without}`,
    board: (side) => `Початок, якщо ваша сторона — ${side.toLowerCase()}`,
    terms: "Партія з форою — дружня. У реванші фору дає той самий гравець.",
    needsClock: "У цій грі фору дають хвилинами. Оберіть годинник, який їх має.",
    notSought: "Для гри з форою відкрийте стіл або надішліть посилання.",
  },
};
