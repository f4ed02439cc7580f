// The openings' families that a language has names of its own for. The list is in English.

export const families: Record<string, string> = {};
