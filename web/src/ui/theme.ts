// Light or dark: as the device is, unless the visitor has asked for the other.

import { theme } from "../browser/preferences";
import { Store } from "../browser/store";

const device = matchMedia("(prefers-color-scheme: dark)");
export const dark = new Store(false);

function apply(): void {
  dark.set(theme.value === "device" ? device.matches : theme.value === "dark");
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
}

export function switchTheme(): void {
  if (dark.value !== device.matches) theme.set("device");
  else theme.set(dark.value ? "light" : "dark");
}

apply();
theme.subscribe(apply);
device.addEventListener("change", apply);
