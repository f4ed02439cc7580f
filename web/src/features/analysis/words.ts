// The words of the analysis board, in English.

export const words = {
  title: "Analysis",
  needsGame:
    "This game has hidden tiles, so its analysis starts from a finished game. Open one, and review it.",
  myGames: "My games",
  unreadable: "This position cannot be opened",
  toMove: (side: string) => `${side} to move`,
  lines: "The best lines",
  thinking: "Thinking…",
  engine: "Show the best lines",
  roundOver: "Play ends here.",
  chances: (side: string, chance: number) => `Chances: ${side}, ${Math.round(100 * chance)}%`,
  percent: (chance: number) => `${Math.round(100 * chance)}%`,
  signed: (value: number, digits: number) =>
    value
      .toLocaleString("en", {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        signDisplay: "exceptZero",
      })
      .replace("-", "−"),
  dice: {
    title: "Choose the dice",
    due: "Choose two dice, or roll.",
    first: "First die",
    second: "Second die",
    other: "Other dice",
    face: (pips: number) => `Die of ${pips}`,
  },
  playFromHere: "Play from here",
  copyLink: "Copy link",
  remove: "Delete from here",
  promote: "Make it the main line",
  another: "Another start",
  toImport: "Import a game",
  paste: "Paste a position",
  open: "Open",
  editor: {
    title: "Set up",
    tools: "What a tap puts on the board",
    takeAway: "Take away",
    turn: "To move",
    clear: "Clear",
    start: "The usual start",
    done: "Analyse",
  },
};
