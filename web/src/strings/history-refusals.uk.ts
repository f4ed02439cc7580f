// The refusals about past games, in Ukrainian.

import type { RefusalWords } from "./refusal";

export const historyRefusals = {
  "archive.away": "Минулі партії зараз недоступні; спробуйте ще раз",
  "archive.no_database": "Минулі партії зберігаються в базі даних, якої цей вузол сервера не має",
  "history.bad_choice": ({ field, choices, text }) => `${field} має бути одним із: ${choices}, а не ${text}`,
  "history.bad_time": ({ field, text }) =>
    `${field} має бути часом у мілісекундах або днем, як-от 2026-03-31, а не ${text}`,
  "history.busy": "Зараз триває багато завантажень; спробуйте за хвилину",
  "history.empty_span": "Початок періоду не може бути пізнішим за його кінець",
  "history.no_token": "Надішліть свій токен як Authorization: Bearer TOKEN",
  "history.own_opponent": "Не можна бути власним суперником",
} satisfies Partial<RefusalWords>;
