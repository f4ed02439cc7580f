// The words for past games, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  noGames: "Завершених партій ще немає.",
  outcomeOf: { won: "Перемога", lost: "Поразка", drew: "Нічия", aborted: "Скасовано" },
  title: "Мої партії",
  inPlay: "Тривають",
  holiday: {
    title: "Відпустка",
    until: (time) =>
      `Ви у відпустці до ${new Date(time).toLocaleString("uk", { dateStyle: "medium", timeStyle: "short" })}`,
    explained: "Відпустка зупиняє ваш годинник у партіях за листуванням і без часу. Суперники її бачать.",
    left: (days) => `Із 21 дня на рік лишилося: ${days}.`,
    length: "На скільки",
    days: (count) => plural(count, "день", "дні", "днів"),
    take: "Піти у відпустку",
    reallyTake: (days) =>
      `Зупинити ваші годинники на ${plural(days, "день", "дні", "днів")}? Якщо повернетеся раніше, невикористані дні збережуться.`,
    end: "Завершити відпустку",
    reallyEnd: "Ваші годинники одразу підуть далі. Завершити відпустку?",
  },
  toImports: "Імпортувати партії з інших програм",
  toProfile: "Рейтинги та профіль",
  guest: "Партії гостя прив’язані до цього браузера. Зареєструйтеся, щоб не втратити їх",
  private: "Приватна",
  filters: "Фільтри",
  any: "Усі",
  outcome: "Результат",
  outcomes: { won: "Перемоги", drawn: "Нічиї", lost: "Поразки" },
  rated: "Тип партії",
  stakes: ["На рейтинг", "Дружні"],
  since: "Від",
  until: "До",
  sinceDay: (day) => `від ${day}`,
  untilDay: (day) => `до ${day}`,
  clear: "Скинути фільтри",
  noneFound: "За цими фільтрами партій немає.",
  senseless: (parts) => `Цю частину адреси не вдалося зрозуміти, тож її пропущено: ${parts}`,
  emptySpan: "Перший день пізніший за останній.",
  unknownOpponent: (name) =>
    `Ніхто не зареєструвався як «${name}». Гостя можна вибрати, коли список покаже партію з ним.`,
  results: "Результати за грою та кольором",
  sides: {
    chess: ["білими", "чорними"],
    backgammon: ["білими", "чорними"],
    draughts: ["перший хід", "другий хід"],
  },
  count: (games) => plural(games, "партія", "партії", "партій"),
  score: ({ won, drawn, lost }) =>
    [
      plural(won, "перемога", "перемоги", "перемог"),
      plural(drawn, "нічия", "нічиї", "нічиїх"),
      plural(lost, "поразка", "поразки", "поразок"),
    ].join(", "),
  downloadAll: "Завантажити всі партії",
  downloadThese: "Завантажити ці партії",
  gathering: "Збираємо партії…",
  downloaded: (file) => `Завантажено як ${file}`,
};
