// The words of per-move games, pauses and odds, in English.

import { duration } from "../duration";
import { list, plural } from "./grammar";

const long = (seconds: number) =>
  duration(seconds, {
    days: (count) => plural(count, "day", "days"),
    hours: (count) => `${count} h`,
    minutes: (count) => `${count} min`,
    seconds: (count) => `${count} s`,
  });

export const clocks = {
  perMove: {
    duration: long,
    control: (seconds: number) => `${long(seconds)} per move`,
    left: (seconds: number) => `${long(seconds)} left`,
    days: "Days per move",
    daysCount: "Number of days",
    waits: "Your table stays open while you are away. Click again to close it.",
    hurry: "Your time is running out",
    next: (count: number) => (count > 1 ? `Next game (${count} wait for you)` : "Next game"),
    all: (count: number) => `Show all ${count}`,
  },
  autoplay: {
    moves: "Play forced moves for me",
    rolls: "Roll for me, without doubling",
    tells: "A quick reply shows the others that you had no choice.",
    kept: "Also in your later games.",
  },
  pause: {
    ask: "Pause",
    paused: "Paused",
    why: "No move can be made, and no time runs.",
    resume: "Resume",
    askToResume: "Ask to play on",
    missing: (names: string[]) => `To go on, ${list(names)} must open this game too.`,
    alone: (date: string) => `From ${date} you can resume it alone.`,
    resumed: "Your game goes on",
    asked: "You are asked to play on",
  },
  odds: {
    title: "Give or take odds",
    myMinutes: "My minutes",
    theirMinutes: "Opponent’s minutes",
    material: "Material",
    even: "Even",
    mine: (without: string) => `Me ${without}`,
    theirs: (without: string) => `Opponent ${without}`,
    board: (side: string) => `The start, if you play ${side}`,
    terms: "A game with odds is casual. In a rematch, they stay with the same person.",
    needsClock: "In this game, odds are given in minutes. Choose a clock that has them.",
    notSought: "For a game with odds, open a table or send a link.",
    without: {
      pawn: "without the f-pawn",
      knight: "without a knight",
      rook: "without a rook",
      queen: "without the queen",
      queen_and_rooks: "without queen & rooks",
      one_man: "without one man",
      two_men: "without two men",
      three_men: "without three men",
      four_men: "without four men",
    },
    gift: "Give 15\u00a0s",
    given: (name: string) => `${name} gives 15\u00a0s`,
  },
};
