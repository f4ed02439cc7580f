// The refusals of a club's door, its invitation codes and its moderators, in Ukrainian.

import type { RefusalWords } from "../refusal";

export const clubRefusals = {
  "club.fellow_moderator": "Щодо модератора може діяти лише адміністратор сервера",
  "club.guest": ({ name }) => `Для цього потрібен обліковий запис, а ${name} — гість`,
  "club.members_only": "Цей сервер лише для членів клубу. Увійдіть або зареєструйтеся за кодом",
  "club.not_moderator": "Це може зробити лише модератор",
  "club.reset_stands": "Скинутий пароль повернути не можна",
  "club.token_needed": "Цей сервер лише для членів клубу. Спершу увійдіть",
  "code.busy": "Цим кодом саме зараз користується хтось інший. Трохи зачекайте",
  "code.expired": "Строк цього запрошення минув. Попросіть нове",
  "code.needed": "Цей сервер лише для членів клубу. Потрібен код запрошення",
  "code.not_found": "Такого коду запрошення немає",
  "code.revoked": "Це запрошення відкликано. Попросіть нове",
  "code.too_many": ({ most }) => `Чинних кодів уже ${most}. Спершу відкличте один із них`,
  "code.used": "Це запрошення вже використано. Попросіть нове",
  "code.wrong": "Це не код запрошення на цей сервер. Перевірте, чи немає в ньому помилки",
  "report.not_there": "Цей гравець не грав і не писав у цій кімнаті",
  "report.queue_full": "Черга скарг заповнена. Зверніться до модератора особисто",
  "report.self": "Не можна поскаржитися на себе",
  "report.too_many": ({ most }) => `Ваших скарг, що чекають на модератора, уже ${most}`,
} satisfies Partial<RefusalWords>;
