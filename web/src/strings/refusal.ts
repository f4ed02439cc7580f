// The shape of a language's words for the server's refusals.

import type { Refusals } from "../net/refusals";

export type RefusalWords = { [Key in keyof Refusals]: string | ((details: Refusals[Key]) => string) };
