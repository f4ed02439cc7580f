// The words for finding and challenging people, in Ukrainian. Names are not declined.

import type { words as english } from "./words";

export const words: typeof english = {
  title: "Гравці",
  online: "Онлайн",
  search: "Знайти за іменем",
  noneFound: (text) => `Нічиє ім’я не починається з «${text}».`,
  alone: "Зараз тут більше нікого немає.",
  hint: "Натисніть на ім’я, щоб стежити за гравцем або заблокувати.",
  following: "Ви стежите",
  followed: "Ви стежите за цим гравцем",
  blocked: "Заблоковані",
  states: { free: "Може грати", playing: "Грає", offline: "Не в мережі" },
  watch: "Дивитися",
  challenge: "Викликати",
  profile: "Профіль",
  report: "Поскаржитися модераторам",
  isGuest: "Гість",
  members: {
    title: "Члени клубу",
    all: "Усі члени клубу",
    none: "Ще ніхто не зареєструвався.",
    orders: { name: "За іменем", newest: "Спершу нові" },
    since: (date) => `У клубі з ${date}`,
    byCode: (code) => `запрошення ${code}`,
    madeBy: (name) => `додано модератором: ${name}`,
    unclaimed: "не активовано",
  },
};
