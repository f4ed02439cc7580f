// The words for past games, in English.

import type { Score } from "../../net/generated/history";
import { plural } from "../../strings/grammar";

export const words = {
  noGames: "No finished games yet.",
  outcomeOf: { won: "Won", lost: "Lost", drew: "Draw", aborted: "Aborted" },
  title: "My games",
  inPlay: "In play",
  holiday: {
    title: "Holiday",
    until: (time: number) =>
      `You are on holiday until ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`,
    explained: "A holiday stops your clocks in per-move and untimed games, and your opponents see it.",
    left: (days: number) => `Days left of the 21 in a year: ${days}.`,
    length: "For how long",
    days: (count: number) => plural(count, "day", "days"),
    take: "Go on holiday",
    reallyTake: (days: number) =>
      `Stop your clocks for ${plural(days, "day", "days")} from now? If you end it early, you keep the days that have not begun.`,
    end: "End the holiday",
    reallyEnd: "Your clocks start again at once. End the holiday?",
  },
  toImports: "Import games from elsewhere",
  toProfile: "Ratings and profile",
  guest: "A guest’s games go with this browser. Register to keep them",
  private: "Private",
  filters: "Filters",
  any: "Any",
  outcome: "Outcome",
  outcomes: { won: "Won", drawn: "Drawn", lost: "Lost" },
  rated: "Stakes",
  stakes: ["Rated", "Casual"],
  since: "From",
  until: "To",
  sinceDay: (day: string) => `from ${day}`,
  untilDay: (day: string) => `to ${day}`,
  clear: "Clear the filters",
  noneFound: "No game fits these filters.",
  senseless: (parts: string) => `This part of the address makes no sense, and is left out: ${parts}`,
  emptySpan: "The first day is after the last.",
  unknownOpponent: (name: string) =>
    `No account is called “${name}”. A guest can be chosen once the list has shown a game with them.`,
  results: "Results by game and colour",
  /** By game and seat. In draughts the colour that begins depends on the variant. */
  sides: {
    chess: ["as White", "as Black"],
    backgammon: ["as White", "as Black"],
    draughts: ["moving first", "moving second"],
  } as Record<string, string[]>,
  count: (games: number) => plural(games, "game", "games"),
  score: ({ won, drawn, lost }: Score) => `${won} won, ${drawn} drawn, ${lost} lost`,
  downloadAll: "Download all games",
  downloadThese: "Download these games",
  gathering: "Gathering the games…",
  downloaded: (file: string) => `Downloaded as ${file}`,
};
