// The words of an account's page, in English.

import { plural } from "../../strings/grammar";

export const words = {
  since: (date: string) => `Member since ${date}`,
  guest: "Plays as a guest",
  games: (count: number) => plural(count, "rated game", "rated games"),
  chart: (game: string) => `${game} rating`,
  course: (first: number, last: number, best: number) => `From ${first} to ${last}, and at best ${best}`,
  missing: "There is no such player",
  missingWhy: (name: string) => `Nobody has registered as “${name}”.`,
  publicOnly: "Your private games are in “My games”",
  peak: (rating: number) => `Highest ${rating}`,
  afterGame: "The rating after each game",
};
