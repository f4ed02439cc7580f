// What has been entered in the form for one game, and the table that it asks for.

import type { Game } from "../../boards/base/game";
import type { Clock, GameInfo, Maybe, Options, Table } from "../../net/protocol";
import { DAY_SECONDS } from "../../net/time-control";
import { defaultsOf } from "../games/catalogue";

export interface EnteredOdds {
  /** Null until it is typed, and the clock's own minutes stand there. */
  minutes: Record<"mine" | "theirs", string | null>;
  material: { name: string; mine: boolean } | null;
}

export interface Entries {
  variant: string;
  /** A number is kept as it was typed, so that its field can be empty while it is edited. */
  options: Options;
  /** An index into the game's clocks. After the last come the custom clock, and then the per-move one. */
  clock: number;
  custom: { minutes: string; increment: string; delay: string };
  days: string;
  odds: EnteredOdds | null;
  /** Null picks a random seat. */
  seat: number | null;
  position: string;
  /** Null uses the lobby's switch between casual and rated. */
  rated: boolean | null;
}

/** What a field for a clock's minutes takes. It is within what the server takes, which counts in seconds. */
export const MINUTES = { min: 0.25, max: 180, step: "any" } as const;

export const perMove = (days: number): Clock => ({ base: days * DAY_SECONDS, per_move: true });

/** The clocks of a game's tiles, each once and the shortest first, then no clock. */
export function clocksOf({ presets }: Game): Maybe<Clock>[] {
  const clocks = new Map(
    presets.flatMap(({ clock }) => (clock ? [[JSON.stringify(clock), clock] as const] : [])),
  );
  return [...[...clocks.values()].sort((a, b) => a.base - b.base), null];
}

export function defaultEntries(entry: GameInfo, game: Game, variant = entry.variants[0] ?? ""): Entries {
  return {
    variant,
    options: defaultsOf(entry, variant),
    clock: Math.floor((clocksOf(game).length - 1) / 2),
    custom: { minutes: "10", increment: "5", delay: "0" },
    days: "3",
    odds: null,
    seat: null,
    position: "",
    rated: null,
  };
}

/** What was entered for an option stays, unless the other variant has another default for it. */
export function withVariant(entry: GameInfo, entered: Entries, variant: string): Partial<Entries> {
  const before = defaultsOf(entry, entered.variant);
  const options = Object.entries(defaultsOf(entry, variant)).map(([name, usual]) => [
    name,
    usual === before[name] ? entered.options[name] : usual,
  ]);
  return { variant, options: Object.fromEntries(options) };
}

export function enteredTable(entry: GameInfo, game: Game, entered: Entries): Table {
  const clocks = clocksOf(game);
  const { minutes, increment, delay } = entered.custom;
  const custom = {
    base: Math.round(Number(minutes) * 60),
    increment: Number(increment),
    delay: Number(delay),
  };
  // A pasted position may bring its own variant and options, so those left at their defaults are not asked for.
  const pasted = entered.position.trim() !== "";
  const options = Object.entries(entered.options).flatMap(([name, text]) => {
    const usual = defaultsOf(entry, entered.variant)[name];
    const value = typeof usual === "number" ? Number(text) : text;
    return pasted && value === usual ? [] : [[name, value]];
  });
  return {
    game: entry.game,
    ...((!pasted || entered.variant !== entry.variants[0]) && { variant: entered.variant }),
    options: Object.fromEntries(options),
    clock: [...clocks, custom, perMove(Number(entered.days))][entered.clock],
  };
}
