// The words that all parts share, and refusals in words. The build takes `x.uk.ts` for `x.ts` in Ukrainian.

import type { Maybe, Refusal } from "../net/protocol";
import { faults } from "./fault-words";
import { inputFault } from "./faults";
import { refusals } from "./refusals";
import { strings } from "./words";

export { strings };

// The cast is safe, as the server sends each key with the details that its text takes.
const reasons = new Map(Object.entries(refusals)) as Map<string, string | ((details: object) => string)>;

/** A newer server may give a reason that this page has no words for. Its English is shown then. */
export function explain({ code, key, details, message }: Refusal): string {
  if (code === "disconnected") return strings.page.notConnected;
  const reason = reasons.get(key ?? "");
  if (reason) return typeof reason === "string" ? reason : reason(details ?? {});
  // The name of the protocol's field is for programs. Only these two are also a form's.
  const text = message.replace(/^(?!position|name)[a-z_.]+: /, "");
  // A first word gets a capital, unless it is a square, a move or a field's name.
  return /^\p{Ll}+(?![\p{L}\d]|\.\w)/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** Focuses a form's first bad field, and says what is wrong. The browser would say it in its own language. */
export function explainInvalid(form: HTMLFormElement): string | null {
  const input = form.querySelector<HTMLInputElement>("input:invalid");
  input?.focus();
  return input && inputFault(faults, input);
}

/** The word for one of the server's names, if the list has one. */
export const wordFor = (words: Record<string, string>, name: string): string | undefined => words[name];

/** Joins with dots, and lets a line break only after one. */
export const joinWords = (...words: Maybe<string>[]) =>
  words
    .filter(Boolean)
    .join(" · ")
    .replace(/(?<!·) /g, "\u00a0");
