// A table in words: its game, variant, options and clock, and why it ended.

import type { Clock, Maybe, Result, Table } from "../net/protocol";
import { strings, wordFor } from "../strings";
import type { Game, Preset } from "./game";

export function clockWords(clock: Maybe<Clock>): string {
  if (!clock) return strings.clock.untimed;
  const { base, increment, delay } = clock;
  return delay && !increment ? strings.clock.base(base) : strings.clock.increment(base, increment ?? 0);
}

export const delayWords = (clock: Maybe<Clock>) => (clock?.delay ? strings.clock.delay(clock.delay) : "");

/** Joins with dots, and lets a line break only after one. */
export const joinWords = (...words: Maybe<string>[]) =>
  words
    .filter(Boolean)
    .join(" · ")
    .replace(/(?<!·) /g, "\u00a0");

export const variantWords = (game: Game, variant: string) => game.words.variants?.[variant] ?? variant;

export function tableWords(game: Game, table: Table & { position?: Maybe<string> }): string {
  const { variant, options, clock, position, rated } = table;
  return joinWords(
    game.words.title,
    variant && variant !== "standard" ? variantWords(game, variant) : null,
    game.describe?.(options ?? {}),
    position && strings.room.fromPosition,
    clockWords(clock),
    delayWords(clock),
    rated ? strings.lobby.rated : null,
  );
}

export function resultWords({ winners, reason }: Result): string | undefined {
  return (
    (winners.length === 0 && wordFor(strings.result.drawnBy, reason)) ||
    wordFor(strings.result.reasons, reason)
  );
}

export function tableOf(game: string, { name: _, ...table }: Preset): Table {
  return { game, ...table };
}
