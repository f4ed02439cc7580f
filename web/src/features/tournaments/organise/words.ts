// The words of the organiser's form, in English.

export const words = {
  needsAccount: "The organiser needs an account. The players do not.",
  presets: "Presets",
  preset: {
    swiss: "Chess night",
    arena: "Blitz",
    draughts: "Draughts",
    shortMatches: "Matches to 3",
    cup: "Matches to 5",
    pairs: "Pairs to 100",
  },
  name: "Name",
  suggested: (game: string, system: string) => `${game}: ${system}`,
  system: "System",
  minutes: "Length, min",
  scoring: "Scoring",
  pairs: "In pairs",
  start: "Start",
  byHand: "When I say",
  atATime: "At a set time",
  time: "Date and time",
  nextRound: "Each next round",
  after: (span: string) => `After ${span}`,
  wooden: "At wooden boards",
  woodenOfficial: "You enter who has come, and tap each result. The players need no phone.",
  woodenUnofficial:
    "You enter the names, and tap each result. Only a moderator’s evening goes on profiles, or can be rated.",
  woodenRated: "Rated: the games between members",
  rated: "Rated: for accounts only",
  private: "Private: in no list, only by its link",
  create: "Create",
};
