// Every word that the page shows, in the visitor's language.

import type { Refusal } from "../net/protocol";
import { language } from "../preferences";
import { en } from "./en";
import { uk } from "./uk";

export const strings = { en, uk }[language.value];

// The cast is safe, as the server sends each key with the details that its text takes.
const reasons = new Map(Object.entries(strings.refusals)) as Map<
  string,
  string | ((details: object) => string)
>;

/** A newer server may give a reason that this page has no words for. Its English is shown then. */
export function explain({ key, details, message }: Refusal): string {
  const reason = reasons.get(key ?? "") ?? message;
  return typeof reason === "string" ? reason : reason(details ?? {});
}

/** The word for one of the server's names, if the list has one. */
export const wordFor = (words: Record<string, string>, name: string): string | undefined => words[name];
