// The words of the check of luck, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  check: "Перевірити жереб",
  fair: "Жереб чесний",
  unfair: "Жереб НЕ пройшов перевірки",
  sealed: "Секрет відповідає відбитку, оголошеному на початку.",
  sealedLate: "Секрет відповідає відбитку, який ця сторінка побачила лише після партії.",
  unreadable: "Запис партії пошкоджено, тож звірити його із секретом неможливо.",
  limit: "Обчислено в цьому браузері. Це не доводить, що сервер нікому не відкрив секрету.",
};
