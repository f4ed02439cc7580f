// The words of the header and the footer, in English.

export const words = {
  notices: "Licences and credits",
  menu: "Menu",
  sections: {
    play: "Play",
    puzzles: "Puzzles",
    tournaments: "Tournaments",
    games: "My games",
    analysis: "Analysis",
    people: "People",
    live: "Watch",
    leaderboard: "Leaderboard",
    rules: "Rules",
  },
  looks: {
    title: "Board and looks",
    large: "Larger text",
    boards: { wood: "Wooden", green: "Tournament", blue: "Blue" },
  },
  bannedWhy: "Only its operator can lift the ban.",
  news: "Notices",
  name: { label: "Your name", change: "Change your name", save: "Save" },
};
