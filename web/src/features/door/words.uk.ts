// The words of the door of a server for members, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  code: "Код запрошення",
  codeHint: "Код або все посилання, яке вам надіслали",
  loginForm: {
    register: "Приєднатися",
    headings: { login: "Для членів клубу", register: "Вступ за запрошенням" },
    reasons: {
      login: "Увійдіть, щоб грати й дивитися партії.",
      register: "Оберіть ім’я, яке бачитимуть інші члени клубу.",
    },
    instead: { login: "Уперше тут? Приєднайтеся за кодом", register: "У мене вже є обліковий запис" },
  },
};
