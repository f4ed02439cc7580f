// The words of the lobby, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

export const words: typeof english = {
  toTv: "Найкраща — на ТБ",
  play: "Знайти суперника",
  online: (count) => `${plural(count, "гравець", "гравці", "гравців")} онлайн`,
  seeking: "Шукаємо…",
  friend: "Грати з другом",
  custom: "Своя гра",
  freeSeats: (count) => plural(count, "вільне місце", "вільні місця", "вільних місць"),
  mine: "Ваші партії",
  openings: "Чекають на гру",
  noOpenings: "Ніхто не чекає. Оберіть один чи кілька варіантів часу, і це побачать усі.",
  waitingCount: (count) => `Чекають: ${count}`,
  take: "Грати",
  join: "Сісти",
  noneLive: "Зараз ніхто не грає. Оберіть час, надішліть другові посилання або зіграйте з комп’ютером.",
  allPeople: (count) => `Усі ${count}`,
  tableWaits: "Ваш стіл відкритий, навіть коли вас немає. Натисніть ще раз, щоб закрити його.",
};
