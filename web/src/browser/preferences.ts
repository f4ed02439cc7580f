// What a visitor has chosen on this device.

import { embedded } from "./site";
import { StoredValue } from "./stored";

function choice<const T extends string>(name: string, values: T[], fallback: T): StoredValue<T> {
  // The site that frames an embed may choose for its readers.
  const given = embedded ? new URLSearchParams(location.search).get(name) : null;
  return new StoredValue(name, (stored) => values.find((value) => value === (given ?? stored)) ?? fallback);
}

const asked = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code === "en" || code === "uk");

export const language = choice("language", ["en", "uk"], asked ?? "en");
export const theme = choice("theme", ["device", "light", "dark"], "device");
export const sound = choice("sound", ["on", "off"], "on");
export const chat = choice("chat", ["on", "off"], "on");
export const stakes = choice("stakes", ["casual", "rated"], "casual");
export const BOARDS = ["wood", "green", "blue"] as const;
export const board = choice("board", [...BOARDS], "wood");
export const text = choice("text", ["usual", "large"], "usual");
