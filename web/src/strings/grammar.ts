// Counts and lists in English.

export const plural = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

export const list = (names: string[]) => new Intl.ListFormat("en").format(names);
