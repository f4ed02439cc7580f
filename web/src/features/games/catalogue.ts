// The server's games with their variants and options, by which two ways to write one table are seen to be equal.

import { learnOdds } from "../../boards/odds";
import { Store } from "../../browser/store";
import { get } from "../../net/http";
import type { GameInfo, Options, Table } from "../../net/protocol";

export const optionsOf = (entry: GameInfo, variant = "") => entry.variant_options[variant] ?? entry.options;

export const defaultsOf = (entry: GameInfo, variant?: string): Options =>
  Object.fromEntries(Object.entries(optionsOf(entry, variant)).map(([name, range]) => [name, range.default]));

/** Null until the server has been asked, and empty if that failed. */
class Catalogue extends Store<GameInfo[] | null> {
  async load(): Promise<void> {
    if (this.value?.length) return;
    const { body } = await get<{ games: GameInfo[] }>("/api/games");
    if (body) learnOdds(body.games);
    this.set(body?.games ?? this.value ?? []);
  }

  /** The same for equal tables, whether or not their defaults are spelled out. */
  keyOf({ game, variant, options, clock, rated }: Table): string {
    const entry = this.value?.find((each) => each.game === game);
    return JSON.stringify([
      game,
      variant ?? entry?.variants[0],
      Object.entries({ ...(entry && defaultsOf(entry, variant ?? undefined)), ...options }).sort(),
      clock
        ? [clock.base, clock.increment ?? 0, clock.delay ?? 0, Boolean(clock.per_move), clock.bases]
        : null,
      Boolean(rated),
    ]);
  }
}

export const catalogue = new Catalogue(null);
