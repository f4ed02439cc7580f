// A long time in its two largest units, such as days and hours.

import { DAY_SECONDS } from "../net/time-control";

const UNITS = [
  ["days", DAY_SECONDS],
  ["hours", 3600],
  ["minutes", 60],
  ["seconds", 1],
] as const;

type Names = Record<(typeof UNITS)[number][0], (count: number) => string>;

/** Rounds down, so that a clock never shows more than there is. */
export function duration(seconds: number, names: Names): string {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return names.seconds(0);
  return UNITS.slice(first, first + 2)
    .flatMap(([name, size], index) => {
      const count = Math.floor((index ? seconds % (UNITS[first]?.[1] ?? 1) : seconds) / size);
      return count ? names[name](count) : [];
    })
    .join(" ");
}
