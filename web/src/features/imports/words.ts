// The words for importing games, in English.

import { plural } from "../../strings/grammar";

export const words = {
  title: "Import games",
  about:
    "Paste, choose or drop a PGN, a PDN, a .mat, a dominoes file or a zip. Only you can find these games.",
  text: "A game’s text",
  choose: "Choose a file",
  send: "Import",
  reading: "Reading the games…",
  tooLarge: "This site does not take so large a file: zip or split it.",
  imported: (games: number) => `${plural(games, "game", "games")} imported`,
  skipped: (games: number) => `${plural(games, "game", "games")} left out`,
  game: (number: number) => `Game ${number}`,
  part: (number: number) => `game ${number} of the match`,
  move: (text: string) => `move ${text}`,
  whichVariant: "Which kind of draughts is it?",
  shelf: "Imported games",
  none: "You have imported no games yet.",
  download: "Download these games",
  forget: "Delete",
  reallyForget: (game: string) => `Delete ${game}, with its review?`,
};
