// The words of a chat, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  chat: {
    title: "Чат",
    mute: "Вимкнути",
    unmute: "Показати чат",
    write: "Повідомлення",
    send: "Надіслати",
  },
};
