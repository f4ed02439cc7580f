// A table in words: its game, variant, options and clock, and why it ended.

import type { Clock, Maybe, Player, Result, Table } from "../net/protocol";
import { joinWords, strings, wordFor } from "../strings";
import { nameAt } from "../strings/names";
import type { Game, Preset } from "./base/game";
import { oddsOf, withoutWords } from "./odds";

export function clockWords(clock: Maybe<Clock>): string {
  if (!clock) return strings.clock.untimed;
  if (clock.per_move) return strings.clock.perMove(clock.base);
  const { base, increment, delay } = clock;
  return delay && !increment ? strings.clock.base(base) : strings.clock.increment(base, increment ?? 0);
}

export const delayWords = (clock: Maybe<Clock>) => (clock?.delay ? strings.clock.delay(clock.delay) : "");

export const variantWords = (game: Game, variant: string) => game.words.variants?.[variant] ?? variant;

/** The game's name, and the variant's if it is worth a mention. */
export function gameWords(game: Game, variant = "standard"): string[] {
  if (game.words.namedByVariant) return [variantWords(game, variant)];
  return variant === "standard" ? [game.words.title] : [game.words.title, variantWords(game, variant)];
}

type Placed = Table & { position?: Maybe<string>; imported?: boolean; wooden?: boolean };

/** A table's clock and its delay. With time odds, it has the clock of each side. */
export function timeWords(game: Game, table: Table): string[] {
  const { clock } = table;
  const sides = game.sides(table);
  const each = clock?.bases?.map((base, seat) => `${sides[seat]?.name}: ${clockWords({ ...clock, base })}`);
  return [...(each ?? [clockWords(clock)]), delayWords(clock)];
}

export function positionWords(game: Game, table: Placed): string | null {
  if (!table.position) return null;
  const odds = oddsOf(table);
  return odds
    ? `${game.sides(table)[odds.giver]?.name} ${withoutWords(odds.name)}`
    : strings.terms.fromPosition;
}

export function tableWords(game: Game, table: Placed): string {
  const { variant, options, rated } = table;
  return joinWords(
    ...gameWords(game, variant ?? undefined),
    game.describe?.(options ?? {}),
    positionWords(game, table),
    ...(table.imported || (table.wooden && !table.clock) ? [] : timeWords(game, table)),
    rated ? strings.terms.rated : null,
  );
}

/** Who has won, as it is told to the player in `seat`. */
export function verdictWords(
  room: { players: Maybe<Player>[]; seat: Maybe<number> },
  { winners, reason }: Result,
): string {
  if (reason === "aborted") return strings.result.aborted;
  if (reason === "unfinished") return strings.result.none;
  if (winners.length === 0) return strings.result.draw;
  if (room.seat != null && winners.includes(room.seat)) return strings.result.youWon;
  return strings.result.won(winners.map((seat) => nameAt(room, seat)));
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
