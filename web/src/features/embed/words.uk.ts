// The words of the embeds, in Ukrainian.

import type { words as english } from "./words";

export const words: typeof english = {
  forMembers: "Це лише для членів клубу.",
  notBegun: "Партія ще не почалася.",
};
