// What can be wrong with an entered value, in English.

import type { FaultWords } from "./faults";

export const faults: FaultWords = {
  fields: {
    starts: "Date and time",
    increment: "Increment",
    delay: "Delay",
    name: "Name",
    password: "Password",
    position: "Position",
    action: "Move",
    text: "Message",
  },
  unnamed: "One of the values",
  least: (bound) => `it must be at least ${bound}`,
  most: (bound) => `it must be at most ${bound}`,
  longest: (length) => `it can have at most ${length} characters`,
  empty: "it must be filled in",
  notNumber: "it must be a number",
  notWhole: "it must be a whole number",
  other: "it is not allowed",
};
