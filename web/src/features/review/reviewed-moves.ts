// The review's verdicts, each beside its event in the record of the game.

import type { Game } from "../../boards/base/game";
import type { JudgedMove, Mark } from "../../net/generated/reviews";
import type { Room } from "../games/state";
import { roomAfter } from "../room/replay";
import type { ReviewState } from "./use-review";

export interface ReviewedMove extends JudgedMove {
  seq: number;
  /** As the move list has it. */
  text: string;
}

export const GLYPHS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

function judgedIn(state: ReviewState): JudgedMove[] {
  if (state.status === "waiting") return state.marked ?? [];
  return state.status === "done" ? [...state.moves, ...(state.rolls ?? []).filter(({ mark }) => mark)] : [];
}

/** Every move, and each roll that should have been a double, in their order. Until it is done, the marked ones. */
export function movesOf({ plays }: Room, state: ReviewState): ReviewedMove[] {
  const judged = new Map(judgedIn(state).map((each) => [each.step, each]));
  return plays.flatMap((play) => {
    const verdict = judged.get(play.step);
    if (!verdict) return [];
    return { ...verdict, seq: play.seq, text: play.kind === "move" ? play.text : verdict.action };
  });
}

/** The room as the mover saw it. */
export const roomBefore = (room: Room, { seq, seat }: ReviewedMove): Room => ({
  ...roomAfter(room, seq - 1),
  turn: seat,
});

/** An action in that room, as it is written and as it is read aloud. */
export function choiceWords(game: Game, before: Room, choice: { action: string; text: string }) {
  const written = game.choiceWords?.(choice, before.view) ?? choice.text;
  return { written, spoken: game.spoken?.(written) ?? written };
}

/** A seat's chances, and where they would be even. */
export function outlookOf(room: Room, game: Game, seat: number) {
  const colours = game.sides(room).map(({ colour }) => colour);
  const turned = colours[seat] !== colours[0];
  const of = ({ chance, chances }: ReviewedMove) => chances?.[seat] ?? (turned ? 1 - chance : chance);
  return { seat, even: 1 / new Set(colours).size, of };
}

export type Outlook = ReturnType<typeof outlookOf>;
