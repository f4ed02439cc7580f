// What can be wrong with an entered value, in Ukrainian.

import type { FaultWords } from "./faults";
import { plural } from "./grammar.uk";

export const faults: FaultWords = {
  fields: {
    starts: "Дата й час",
    increment: "Додавання",
    delay: "Затримка",
    name: "Ім’я",
    password: "Пароль",
    position: "Позиція",
    action: "Хід",
    text: "Повідомлення",
  },
  unnamed: "Одне зі значень",
  least: (bound) => `має бути щонайменше ${bound}`,
  most: (bound) => `має бути щонайбільше ${bound}`,
  longest: (length) => `щонайбільше ${plural(length, "символ", "символи", "символів")}`,
  empty: "заповніть це поле",
  notNumber: "потрібне число",
  notWhole: "потрібне ціле число",
  other: "так не можна",
};
