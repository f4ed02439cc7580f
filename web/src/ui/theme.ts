// Tells the style sheets the visitor's board, size of text and theme. The theme is the device's unless they switch it.

import { board, text, theme } from "../browser/preferences";
import { Store } from "../browser/store";

const device = matchMedia("(prefers-color-scheme: dark)");
export const dark = new Store(false);

function apply(): void {
  dark.set(theme.value === "device" ? device.matches : theme.value === "dark");
  const looks = { theme: dark.value ? "dark" : "light", board: board.value, text: text.value };
  Object.assign(document.documentElement.dataset, looks);
}

export function switchTheme(): void {
  if (dark.value !== device.matches) theme.set("device");
  else theme.set(dark.value ? "light" : "dark");
}

apply();
for (const choice of [theme, board, text]) choice.subscribe(apply);
device.addEventListener("change", apply);
