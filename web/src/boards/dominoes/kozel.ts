// Reads the score of kozel from a game's record: what each side wrote down, and who is the goat.

import type { Options } from "../../net/protocol";
import { nameAt } from "../../strings/names";
import type { Progress } from "../base/game";
import { colourOf, type DominoesView, type Round, target } from "./tiles";
import { words } from "./words";

type Story = Progress<DominoesView>;

export const isGoat = (score: number, options: Options) => score >= Math.max(1, target(options));

/** The sides, each by its first seat and with its players' names. */
export function sidesOf(record: Story) {
  const seats = [...record.players.keys()];
  return seats
    .filter((seat) => colourOf(record.options, seat) === seat)
    .map((seat) => ({
      seat,
      names: seats
        .filter((each) => colourOf(record.options, each) === seat)
        .map((each) => nameAt(record, each)),
    }));
}

/** What a hand has added to each seat's score. */
export function written({ initial, plays }: Story, round: Round): number[] {
  const before = plays.findLast(({ seq }) => seq < round.seq)?.view ?? initial;
  return round.view.score.map((score, seat) => score - (before.score[seat] ?? 0));
}

export function penaltyWords(record: Story, round: Round): string {
  const { score, carried } = round.view;
  const added = written(record, round);
  const told = sidesOf(record).flatMap(({ seat, names }) => {
    const [points = 0, total = 0] = [added[seat], score[seat]];
    if (points) return words.kozel.writes(names, points, isGoat(total, record.options));
    const spared = !total && round.winners.length > 0 && !round.winners.includes(seat);
    return spared ? words.kozel.tooFew(names) : [];
  });
  if (round.winners.length === 0) told.push(words.kozel.tied);
  if (carried) told.push(`${words.kozel.carried(carried)}.`);
  return told.join(" ");
}

export function penaltyFact({ view, options }: Story, seat: number): string {
  const score = view.score[seat] ?? 0;
  if (isGoat(score, options)) return `${words.kozel.goat}\u00a0${score}`;
  return score || !options.entry ? words.kozel.penalty(score) : words.kozel.unopened;
}
