// The words of a game's review, in English.

import { plural } from "./grammar";

const signed = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: "exceptZero",
}).format;

export const review = {
  title: "Review",
  back: "Back to the game",
  running: "The game is being reviewed…",
  queued: (ahead: number) => `Waiting in line: ${plural(ahead, "game is", "games are")} before this one.`,
  mayLeave: "You can leave this page. The review will be kept.",
  failures: {
    crashed: "The review failed, because the engine stopped. The game itself is safe.",
    hung: "The review failed, because the engine took too long. The game itself is safe.",
    unreadable: "This game cannot be reviewed: its moves do not follow the rules as they are now.",
  },
  details: "For whoever runs the server",
  askAgain: "Ask again",
  start: "The start of the game.",
  marks: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  counts: { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" },
  better: "Better was",
  percent: (percent: number) => `${Math.round(percent)}%`,
  rate: (rate: number) => rate.toFixed(1),
  signed,
  chances: (name: string) => `Chances: ${name}`,
  chancesLost: (percent: number) => `Chances −${percent.toFixed(percent < 5 ? 1 : 0)}%`,
  equityLost: (equity: number) => `Equity −${equity.toFixed(3)}`,
  rollLuck: (luck: number) => `Luck of the roll ${signed(luck)}`,
  summary: "The players’ figures",
  accuracy: "accuracy",
  errorRate: "error rate",
  luck: "Luck",
  rateAndLuck:
    "The lower the error rate, the better the play, cube included. Luck above zero means that the dice helped.",
  judgedBy: (engine: string) => `Judged by ${engine}.`,
  engines: {} as Record<string, string>,
  ownEngine: {
    chess:
      "Judged by Classique’s own search, without Stockfish. It sees short tactics, and little of strategy.",
    draughts: "Judged by Classique’s own search.",
    dominoes: "Judged by Classique, only on what each player could know.",
  },
  download: "Download with the marks",
  nextMistake: "Next mistake",
  none: "The review found no mistakes.",
  noneMine: "The review found no mistakes of yours.",
  tryAgain: (count: number) => `Try again (${count})`,
  practice: {
    number: (number: number, count: number) => `${number} of ${count}.`,
    played: "You played",
    find: "Find a better move.",
    same: "that is your move from the game. Try another.",
    wrong: "there is a better move. Try another.",
    best: "yes, that is the best move!",
    good: "yes, a good move! The best was",
    score: (found: number, count: number) => `You found ${found} of ${count}.`,
    choose: "Or choose a move",
    reveal: "Show me",
    next: "Next",
    stop: "Stop",
    finish: "Back to the review",
  },
};
