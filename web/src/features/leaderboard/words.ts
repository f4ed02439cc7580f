// The words of the leaderboard, in English.

export const words = {
  title: "Leaderboard",
  columns: ["Rank", "Player", "Rating", "Games"],
  provisional: "A rating with a ? is provisional, and is ranked after the settled ones.",
  empty: "Nobody has played a rated game yet. The first place is free.",
  challengeOf: (name: string) => `Challenge ${name}`,
};
