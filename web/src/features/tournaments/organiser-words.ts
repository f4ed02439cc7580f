// The words of what an organiser sets and decides, in English. A first visit does without them.

import { plural } from "../../strings/grammar";

export const words = {
  rounds: "Rounds",
  title: "You are the organiser",
  hint: "Press a name in the table to expel that entrant, or to set the result of a game.",
  warnings: {
    many_rounds: "There are few entrants for so many rounds, so some may meet twice.",
    few_entrants: "It takes at least two entrants.",
  },
  shortened: (most: number) => `These entrants can be paired for at most ${plural(most, "round", "rounds")}.`,
  begin: "Start now",
  beginRound: (round: number) => `Start round ${round}`,
  cancel: "Cancel the tournament",
  reallyCancel: "It ends for good, with the standings as they are. Games in play will not count.",
  expel: "Expel",
  reallyExpel: (name: string) =>
    `${name} will lose any game in play and their place, and cannot enter again.`,
  overrule: "Set the result",
  overruleWhy:
    "This changes the standings and the files, and no rating. A game that is still on when its players are paired again is aborted.",
  winFor: (name: string) => `Win for ${name}`,
  explained: {
    arena: "Play as many games as the time allows, and come and go as you like. A win is 2 points, a draw 1.",
    swiss: "Everybody plays every round, against a new opponent with a like score.",
    round_robin: "Everybody plays everybody. It suits a small group.",
    knockout: "The winner goes on, and the loser is out. A drawn game is replayed.",
  },
  rules: {
    double: "Everybody meets twice",
    streaks: "Double points after two wins in a row",
    berserk: "Berserk: half the time, for a point more",
    short_draws: "A draw in under 10 moves scores nothing",
  },
};
