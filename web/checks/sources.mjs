// What the checks share: the files under src/, and the way to fail.

import { globSync, readFileSync } from "node:fs";

/** The text of each file with one of these extensions, by its path. */
export const sources = (...extensions) =>
  new Map(
    globSync(extensions.map((each) => `src/**/*.${each}`)).map((path) => [path, readFileSync(path, "utf8")]),
  );

export function fail(message) {
  console.error(message);
  process.exitCode = 1;
}
