// Which past games to show: as the address spells it, and as the server takes it.

import { games } from "../../boards/registry";
import type { Outcome } from "../../net/generated/history";
import type { Player } from "../../net/protocol";
import { nameOf } from "../../strings/names";

export const OUTCOMES = ["won", "drawn", "lost"] as const;
export const [FIRST_DAY, LAST_DAY] = ["2000-01-01", "2999-12-31"];

/** A day such as 2026-03-31. `Date` would take the 31st of April for the 1st of May. */
const isDay = (text: string) =>
  text >= FIRST_DAY && text <= LAST_DAY && new Date(text).toJSON()?.slice(0, 10) === text;
const isWord = (text: string) => text.length <= 80;

const CHECKS = {
  game: (text: string) => games.has(text),
  opponent: isWord,
  /** The name of a guest, for whom `opponent` is an id. */
  called: isWord,
  outcome: (text: string) => OUTCOMES.some((each) => each === text),
  rated: (text: string) => text === "true" || text === "false",
  since: isDay,
  until: isDay,
};

export type Filters = { [Name in keyof typeof CHECKS]?: string | undefined };

/** `senseless` has the parts of the query that are left out. */
export function filtersOf(query: string): { filters: Filters; senseless: string[] } {
  const [given, filters, senseless] = [new URLSearchParams(query), {} as Filters, [] as string[]];
  for (const name of Object.keys(CHECKS) as (keyof Filters)[]) {
    const text = given.get(name)?.trim();
    if (text && CHECKS[name](text)) filters[name] = text;
    else if (text) senseless.push(`${name}=${text.slice(0, 40)}`);
  }
  return { filters, senseless };
}

/** With its question mark, or empty. */
export function queryOf(fields: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== "");
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

export const against = (player: Player): Filters =>
  player.account ? { opponent: player.name } : { opponent: player.id, called: nameOf(player) };

/** The days are the visitor's own, from midnight to midnight. */
export function wishOf({ game, opponent, outcome, rated, since, until }: Filters) {
  return {
    game,
    opponent,
    outcome: outcome as Outcome | undefined,
    rated: rated ? rated === "true" : undefined,
    since: since ? Date.parse(`${since}T00:00:00`) : undefined,
    until: until ? Date.parse(`${until}T23:59:59.999`) : undefined,
  };
}

export type Wish = ReturnType<typeof wishOf>;
