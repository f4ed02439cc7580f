// The words of an account's page, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  since: (date) => `Грає з ${date}`,
  guest: "Грає як гість",
  games: (count) => (count ? `${plural(count, "партія", "партії", "партій")} на рейтинг` : "Ще без рейтингу"),
  chart: (game) => `${game}: рейтинг`,
  course: (first, last, best) => `Від ${first} до ${last}, найвищий — ${best}`,
  missing: "Такого гравця немає",
  missingWhy: (name) => `Ніхто не зареєструвався як «${name}».`,
  publicOnly: "Приватні партії — у розділі «Мої партії»",
  peak: (rating) => `Найвищий: ${rating}`,
  afterGame: "Рейтинг після кожної партії",
};
