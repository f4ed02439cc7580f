// The words of the Share button, in Ukrainian.

import type { words as english } from "./share-words";

export const words: typeof english = {
  share: "Поділитися",
  link: "Посилання",
  forAll: "Це посилання відкриє будь-хто.",
  forMembers: "Це посилання відкриють лише члени клубу.",
};
