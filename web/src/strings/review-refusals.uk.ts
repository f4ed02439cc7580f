// The server's refusals about reviews, in Ukrainian.

import type { RefusalWords } from "./refusal";

export const reviewRefusals = {
  "query.bad_flag": ({ name }) => `Параметр ${name} має бути 1 або 0`,
  "review.not_done": "Аналізу цієї партії ще немає; спершу замовте його",
  "review.not_over": "Партію можна проаналізувати лише після її завершення",
  "review.queue_full": ({ seconds }) => `На аналіз чекає забагато партій; спробуйте знову за ${seconds} с`,
  "review.share_full": ({ most, seconds }) =>
    `Ви вже чекаєте на аналіз кількох партій (${most}); спробуйте знову за ${seconds} с`,
} satisfies Partial<RefusalWords>;
