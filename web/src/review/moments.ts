// The review's verdicts, each beside its event in the record of the game.

import type { Game } from "../boards/game";
import type { DoneReview, JudgedMove, Mark } from "../net/generated/reviews";
import { roomAfter } from "../room/replay";
import type { Room } from "../room/state";

export interface Moment extends JudgedMove {
  seq: number;
  /** As the move list has it. */
  text: string;
}

export const GLYPHS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Every move, and each roll that should have been a double, in their order. */
export function momentsOf({ plays }: Room, { moves, rolls = [] }: DoneReview): Moment[] {
  const judged = new Map([...moves, ...rolls.filter(({ mark }) => mark)].map((each) => [each.step, each]));
  return plays.flatMap((play) => {
    const verdict = judged.get(play.step);
    if (!verdict) return [];
    return { ...verdict, seq: play.seq, text: play.kind === "move" ? play.text : verdict.action };
  });
}

/** The room as the mover saw it. */
export const roomBefore = (room: Room, { seq, seat }: Moment): Room => ({
  ...roomAfter(room, seq - 1),
  turn: seat,
});

/** An action in that room, as it is written and as it is read aloud. */
export function choiceWords(game: Game, before: Room, choice: { action: string; text: string }) {
  const written = game.choiceWords?.(choice, before.view) ?? choice.text;
  return { written, spoken: game.spoken?.(written) ?? written };
}

/** Whose chances the page shows: those of `facing` if the game has two sides, as the review has only seat 0's. */
export function outlookOf(room: Room, game: Game, facing: number) {
  const colours = game.sides(room).map(({ colour }) => colour);
  const sides = new Set(colours).size;
  const seat = sides === 2 ? facing : 0;
  const turned = colours[seat] !== colours[0];
  return { seat, even: 1 / sides, of: ({ chance }: Moment) => (turned ? 1 - chance : chance) };
}

export type Outlook = ReturnType<typeof outlookOf>;
