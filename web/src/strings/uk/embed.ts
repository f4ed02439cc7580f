// What an embed says, in Ukrainian.

import type { embed as english } from "../en/embed";

export const embed: typeof english = {
  forMembers: "Це лише для членів клубу.",
  notBegun: "Партія ще не почалася.",
};
