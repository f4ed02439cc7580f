// The words for importing games, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  title: "Імпорт партій",
  about: "Вставте, виберіть або перетягніть PGN, PDN, .mat, файл доміно чи zip. Ці партії знайдете лише ви.",
  text: "Текст партії",
  choose: "Вибрати файл",
  send: "Імпортувати",
  reading: "Читаємо партії…",
  tooLarge: "Цей сайт не приймає таких великих файлів: стисніть його в zip або поділіть.",
  imported: (games) => `Імпортовано ${plural(games, "партію", "партії", "партій")}`,
  skipped: (games) => `Пропущено ${plural(games, "партію", "партії", "партій")}`,
  game: (number) => `Партія ${number}`,
  part: (number) => `партія ${number} матчу`,
  move: (text) => `хід ${text}`,
  whichVariant: "Який це вид шашок?",
  shelf: "Імпортовані партії",
  none: "Ви ще не імпортували партій.",
  download: "Завантажити ці партії",
  forget: "Видалити",
  reallyForget: (game) => `Видалити партію ${game} разом з її розбором?`,
};
