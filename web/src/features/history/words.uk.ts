// The words for past games, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  noGames: "Завершених партій ще немає.",
  outcomeOf: { won: "Перемога", lost: "Поразка", drew: "Нічия", aborted: "Скасовано" },
  title: "Мої партії",
  inPlay: "Тривають",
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
