// The evenings that clubs usually hold, and what the form asks the server for.

import type { Game } from "../../../boards/base/game";
import type { Clock, GameInfo, Options, Request, System, Table } from "../../../net/protocol";
import { clocksOf, defaultEntries, type Entries } from "../../setup/entries";

/** What has been entered apart from the table. Numbers are kept as they were typed. */
export interface Plan {
  /** Null until it is typed, and the form suggests one. */
  name: string | null;
  system: System;
  description: string;
  rounds: string;
  minutes: string;
  /** In seconds. With null, the organiser starts each round. */
  rest: number | null;
  /** A local date and time. With null, the organiser starts it. */
  starts: string | null;
  wooden: boolean;
  rated: boolean;
  private: boolean;
  season: string | null;
  double: boolean;
  streaks: boolean;
  berserk: boolean;
  short_draws: boolean;
}

export const USUAL_PLAN: Plan = {
  name: null,
  system: "swiss",
  description: "",
  rounds: "5",
  minutes: "45",
  rest: 60,
  starts: null,
  wooden: false,
  rated: false,
  private: false,
  season: null,
  double: false,
  streaks: true,
  berserk: true,
  short_draws: true,
};

export interface Preset {
  game: string;
  variant?: string;
  system: System;
  options?: Options;
  clock: Clock;
}

const match = (points: number) => ({
  game: "backgammon",
  options: { points },
  clock: { base: points * 120, delay: 12 },
});

export const PRESETS = {
  swiss: { game: "chess", system: "swiss", clock: { base: 300, increment: 3 } },
  arena: { game: "chess", system: "arena", clock: { base: 180, increment: 2 } },
  draughts: { game: "draughts", system: "round_robin", clock: { base: 300, increment: 3 } },
  shortMatches: { ...match(3), system: "swiss" },
  cup: { ...match(5), system: "knockout" },
  longNardy: { ...match(3), variant: "long", system: "swiss" },
  pairs: {
    game: "dominoes",
    system: "round_robin",
    options: { players: 4, teams: true, points: 100 },
    clock: { base: 300, increment: 5 },
  },
  kozel: { game: "dominoes", variant: "kozel", system: "round_robin", clock: { base: 300, increment: 5 } },
} satisfies Record<string, Preset>;

export function entriesOf({ variant, options, clock }: Preset, entry: GameInfo, game: Game): Entries {
  const usual = defaultEntries(entry, game, variant);
  const listed = clocksOf(game).findIndex((each) => JSON.stringify(each) === JSON.stringify(clock));
  return { ...usual, options: { ...usual.options, ...options }, clock: listed < 0 ? usual.clock : listed };
}

export function requestOf(plan: Plan, name: string, table: Table): Extract<Request, { t: "organise" }> {
  const { system, wooden, streaks, berserk, short_draws } = plan;
  const rest = wooden ? null : plan.rest;
  const bySystem = {
    arena: { duration: Math.round(Number(plan.minutes) * 60), streaks, berserk, short_draws },
    swiss: { rest, rounds: Number(plan.rounds) },
    round_robin: { rest, double: plan.double },
    knockout: { rest },
  };
  return {
    t: "organise",
    ...table,
    ...bySystem[system],
    name,
    description: plan.description,
    system,
    wooden,
    rated: plan.rated,
    private: plan.private,
    season: plan.season,
    starts: plan.starts == null ? null : Math.max(0, new Date(plan.starts).getTime()),
  };
}
