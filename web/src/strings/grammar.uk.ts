// Counts and lists in Ukrainian.

const RULES = new Intl.PluralRules("uk");

/** The forms for 1 and 21, for 2 to 4 and 22, and for 0, 5 and 11. */
export function plural(count: number, one: string, few: string, many: string): string {
  const form = RULES.select(count);
  return `${count} ${form === "one" ? one : form === "many" ? many : few}`;
}

export const list = (names: string[]) => new Intl.ListFormat("uk").format(names);
