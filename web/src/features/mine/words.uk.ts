// The words for my games and invitations, in Ukrainian. Names are not declined, so each stands as a subject.

import type { words as english } from "./words";

export const words: typeof english = {
  title: "Партії та запрошення",
  waiting: (count) => `Партії та запрошення, що чекають на вас: ${count}`,
  empty: "У вас немає ні партій, ні запрошень.",
  begun: "Ваша партія почалася",
  look: "Переглянути стіл",
  hide: "Поки що сховати",
  hurry: "Ваш час спливає",
  allGames: (count) => `Показати всі (${count})`,
  resumed: "Ваша партія триває далі",
  offers: {
    draw: (name) => `${name} пропонує нічию`,
    takeback: (name) => `${name} просить повернути хід`,
    rematch: (name) => `${name} пропонує реванш`,
    concede: (name) => `${name} хоче здати цю партію`,
    pause: (name) => `${name} просить паузу`,
    resume: (name) => `${name} пропонує продовжити`,
  },
  invitation: {
    from: (name) => `${name} викликає вас`,
    yes: "так",
    no: "ні",
    why: "Чому ви відмовляєтеся?",
    reasons: {
      later: "Не зараз",
      clock: "Краще інший годинник",
      game: "Краще іншу гру",
      rated: "Краще на рейтинг",
      casual: "Краще без рейтингу",
    },
    noReason: "Без пояснень",
    back: "Назад",
    refused: (name) => `${name} відхиляє виклик.`,
    refusedBecause: (name, why) => `${name} відхиляє виклик: «${why}».`,
    refusedByMe: "Ви відхилили це запрошення.",
    withdrawn: (name) => `${name} більше не чекає: запрошення скасовано.`,
    lapsed: (name) => `${name} уже грає іншу партію, тож стіл закрито.`,
    tableClosed: "Стіл, за яким ви чекали, закрито.",
    expired: "За тиждень ніхто не прийшов, тож стіл закрито.",
    lapsedByMe: "Ви почали іншу партію.",
  },
};
