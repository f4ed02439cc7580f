// Why a push subscription is refused, in Ukrainian.

import type { RefusalWords } from "./refusal";

export const pushRefusals = {
  "push.bad_auth": "Браузер дав хибний секрет для сповіщень",
  "push.bad_endpoint": "Адреса для сповіщень має бути звичайною адресою https://",
  "push.bad_key": "Браузер дав хибний ключ для сповіщень",
  "push.unlisted_host": ({ host }) => `Цей сервер нічого не надсилає на ${host}`,
} satisfies Partial<RefusalWords>;
