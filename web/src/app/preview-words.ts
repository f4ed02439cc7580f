// The words that only a link's preview has, in English. The server fills in each `{}`.

export const words = {
  for_all: "Chess, backgammon, draughts and dominoes, with nothing to sign up for.",
  for_members: "Chess, backgammon, draughts and dominoes, for members.",
  invites: "{} invites you to a game",
  playing: "In play",
  per_move: "By correspondence",
  entrants: "Entrants: {}",
  plays_at: "Plays at {}",
};
