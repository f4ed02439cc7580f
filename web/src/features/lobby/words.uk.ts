// The words of the lobby, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  announcement: { label: "Оголошення", add: "Закріпити оголошення", change: "Змінити оголошення" },
  title: "Ігрова зала",
  toTv: "Найкраща — на ТБ",
  play: "Знайти суперника",
  online: (count) => plural(count, "гравець", "гравці", "гравців"),
  seeking: "Шукаємо…",
  friend: "Грати з другом",
  other: "Інше",
  custom: "Своя гра",
  freeSeats: (count) => plural(count, "вільне місце", "вільні місця", "вільних місць"),
  mine: "Ваші партії",
  openings: "Чекають на гру",
  noOpenings: "Ніхто не чекає. Оберіть гру, і ваш виклик побачать усі.",
  waitingCount: (count) => `Чекають: ${count}`,
  meanwhile: "Або зіграйте одразу",
  untilSomebodyComes: "Поки хтось не прийде",
  take: "Грати",
  join: "Сісти",
  all: (count) => `Усі ${count}`,
  tableWaits: "За листуванням: стіл чекає, навіть коли вас немає.",
};
