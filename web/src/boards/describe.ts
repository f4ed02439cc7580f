// A table in words: its game, variant, options and clock.

import type { Maybe, Table, TimeControl } from "../net/protocol";
import { strings } from "../strings";
import type { Game, Preset } from "./game";

export function clockWords(clock: Maybe<TimeControl>): string {
  if (!clock) return strings.clock.untimed;
  const { base, increment, delay } = clock;
  return delay && !increment ? strings.clock.base(base) : strings.clock.increment(base, increment ?? 0);
}

export const delayWords = (clock: Maybe<TimeControl>) =>
  clock?.delay ? strings.clock.delay(clock.delay) : "";

/** A line may break only after a dot. */
export const joinWords = (...words: Maybe<string>[]) =>
  words
    .filter(Boolean)
    .join(" · ")
    .replace(/(?<!·) /g, "\u00a0");

export const variantWords = (game: Game, variant: string) => game.words.variants?.[variant] ?? variant;

export function tableWords(game: Game, table: Table & { position?: Maybe<string> }): string {
  const { variant, options, clock, position } = table;
  return joinWords(
    game.words.title,
    variant && variant !== "standard" ? variantWords(game, variant) : null,
    game.describe?.(options ?? {}),
    position && strings.room.fromPosition,
    clockWords(clock),
    delayWords(clock),
  );
}

export function tableOf(game: string, { name: _, ...table }: Preset): Table {
  return { game, ...table };
}
