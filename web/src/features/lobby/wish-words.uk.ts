// The words for being told of others' games, in Ukrainian.

import type { words as english } from "./wish-words";

export const words: typeof english = {
  title: "Сповістити, коли хтось захоче зіграти",
  chosen: (games) => `Сповістимо, коли хтось захоче зіграти: ${games}`,
  terms: "Не частіше ніж раз на десять хвилин, і не під час вашої партії.",
  wants: (name) => `${name} хоче зіграти`,
  begun: (name) => `${name} починає партію`,
};
