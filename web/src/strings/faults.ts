// What is wrong with a value, in the page's language, whether the browser or the server has found it.

export interface FaultWords {
  /** By the last part of a field's name in the protocol. */
  fields: Record<string, string>;
  unnamed: string;
  least(bound: number): string;
  most(bound: number): string;
  longest(length: number): string;
  empty: string;
  notNumber: string;
  notWhole: string;
  other: string;
}

const LIMIT = /(str of length )?([<>])= (-?[\d.]+)/;

/** The details of `frame.bad_field`, whose `fault` is a decoder's English, such as "expected float >= 1.0". */
export function fieldFault(words: FaultWords, field: string, fault: string): string {
  const [, length, sign, bound] = LIMIT.exec(fault) ?? [];
  const [below, above] = length ? [() => words.empty, words.longest] : [words.least, words.most];
  const label = words.fields[field.split(".").at(-1) ?? ""] ?? words.unnamed;
  return `${label}: ${sign ? (sign === ">" ? below : above)(Number(bound)) : words.other}`;
}

export function inputFault(
  words: FaultWords,
  { validity, type, min, max, labels }: HTMLInputElement,
): string {
  const faults: [boolean, string][] = [
    [validity.badInput && type === "number", words.notNumber],
    [validity.valueMissing, words.empty],
    [validity.rangeUnderflow, words.least(Number(min))],
    [validity.rangeOverflow, words.most(Number(max))],
    [validity.stepMismatch, words.notWhole],
  ];
  const label = labels?.[0]?.firstChild?.textContent ?? words.unnamed;
  return `${label}: ${faults.find(([found]) => found)?.[1] ?? words.other}`;
}
