// What a visitor has chosen on this device.

import { StoredValue } from "./stored";

function choice<const T extends string>(name: string, values: T[], fallback: T): StoredValue<T> {
  return new StoredValue(name, (stored) => values.find((value) => value === stored) ?? fallback);
}

const asked = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code === "en" || code === "uk");

export const language = choice("language", ["en", "uk"], asked ?? "en");
export const theme = choice("theme", ["device", "light", "dark"], "device");
export const sound = choice("sound", ["on", "off"], "on");
export const chat = choice("chat", ["on", "off"], "on");
export const stakes = choice("stakes", ["casual", "rated"], "casual");
