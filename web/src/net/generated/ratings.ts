// The name of each rating, with its game.
// Written by `python -m scripts.frames` from engine/games/. Do not edit.

export const RATINGS: Record<string, string> = {
  "chess": "chess",
  "backgammon": "backgammon",
  "long": "backgammon",
  "draughts": "draughts",
  "giveaway": "draughts",
  "dominoes": "dominoes",
  "kozel": "dominoes"
};
