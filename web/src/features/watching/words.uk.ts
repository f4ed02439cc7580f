// The words of the live games and the TV, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  tv: "ТБ",
  copyEmbed: "Копіювати код ТБ для сайту",
  nobody: "Зараз ніхто не грає. Партії з’являться тут, щойно почнуться.",
};
