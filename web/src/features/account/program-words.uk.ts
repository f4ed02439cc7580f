// The words for my tokens and for becoming a bot, in Ukrainian.

import type { words as english } from "./program-words";

const when = (time: number) =>
  new Date(time).toLocaleString("uk", { dateStyle: "medium", timeStyle: "short" });

export const words: typeof english = {
  purpose:
    "З токеном бот, електронна дошка чи програма для lichess грає від вашого імені. Змінити пароль, видалити обліковий запис чи модерувати вона не зможе.",
  name: "Для чого цей токен?",
  make: "Створити токен",
  copyNow: "Скопіюйте токен зараз. Більше його не буде показано.",
  copy: "Скопіювати токен",
  address: (address) => `У програмі вкажіть адресу сервера ${address}`,
  tokens: "Ваші токени",
  made: (time) => `Створено ${when(time)}`,
  used: (time) => `Востаннє використано ${when(time)}`,
  unused: "Ще не використано",
  revoke: "Відкликати",
  reallyRevoke: (name) => `Відкликати «${name}»? Програму буде одразу від’єднано.`,
  botPurpose:
    "Якщо ходи обиратиме рушій, зареєструйте для нього окремий обліковий запис і позначте його як бота до першої партії.",
  becomeBot: "Позначити як бота",
  reallyBot:
    "Усі бачитимуть біля цього імені позначку БОТ, а в таблицях лідерів його не буде. Цю дію не можна скасувати. Продовжити?",
};
