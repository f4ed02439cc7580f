// The words for past games, and for what an account can do with itself, in Ukrainian.

import type * as english from "../en/past";
import { plural } from "./grammar";

export const past: typeof english.past = {
  title: "Мої партії",
  inPlay: "Тривають",
  toProfile: "Рейтинги та профіль",
  guest: "Партії гостя прив’язані до цього браузера. Зареєструйтеся, щоб не втратити їх",
  publicOnly: "Приватні партії — у розділі «Мої партії»",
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
  away: "Зіграні партії зараз недоступні. Нічого не втрачено, і грати можна далі.",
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
  headToHead: "Особисті зустрічі",
  you: "Ви",
  together: (games) => `Переглянути ${plural(games, "партію", "партії", "партій")}`,
  peak: (rating) => `Найвищий: ${rating}`,
  afterGame: "Рейтинг після кожної партії",
};
