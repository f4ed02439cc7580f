// Every word that the page shows, in the visitor's language.

import { language } from "../browser/preferences";
import type { Maybe, Refusal } from "../net/protocol";
import type { Strings } from "./en";
import { inputFault } from "./faults";

const LANGUAGES = {
  en: async () => (await import("./en")).en,
  uk: async () => (await import("./uk")).uk,
};

export let strings: Strings;
let reasons: Map<string, string | ((details: object) => string)>;

export async function loadStrings(): Promise<void> {
  strings = await LANGUAGES[language.value]();
  // The cast is safe, as the server sends each key with the details that its text takes.
  reasons = new Map(Object.entries(strings.refusals)) as typeof reasons;
}

/** A newer server may give a reason that this page has no words for. Its English is shown then. */
export function explain({ code, key, details, message }: Refusal): string {
  if (code === "disconnected") return strings.page.notConnected;
  const reason = reasons.get(key ?? "");
  if (reason) return typeof reason === "string" ? reason : reason(details ?? {});
  // A first word gets a capital, unless it is a square, a move or a field's name.
  return /^\p{Ll}+(?![\p{L}\d]|\.\w)/u.test(message)
    ? message.charAt(0).toUpperCase() + message.slice(1)
    : message;
}

/** Focuses a form's first bad field, and says what is wrong. The browser would say it in its own language. */
export function explainInvalid(form: HTMLFormElement): string | null {
  const input = form.querySelector<HTMLInputElement>("input:invalid");
  input?.focus();
  return input && inputFault(strings.faults, input);
}

/** The word for one of the server's names, if the list has one. */
export const wordFor = (words: Record<string, string>, name: string): string | undefined => words[name];

/** Joins with dots, and lets a line break only after one. */
export const joinWords = (...words: Maybe<string>[]) =>
  words
    .filter(Boolean)
    .join(" · ")
    .replace(/(?<!·) /g, "\u00a0");
