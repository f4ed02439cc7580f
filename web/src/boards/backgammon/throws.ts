// Reads the record of a match: which dice lie on the board, and the move list.

import type { Play } from "../../net/protocol";
import { wordFor } from "../../strings";
import type { Progress, Row } from "../base/game";
import { addEntry } from "../base/rows";
import { type BackgammonView, hopsOf } from "./position";
import { words } from "./words";

export const side = (seat: number | undefined) => words.seats[seat ?? 0] ?? "";
export const highFirst = (dice: number[]) => dice.toSorted((a, b) => b - a);

export interface Throw {
  /** The `seq` of its event. */
  id: number;
  seat: number;
  /** The higher first. */
  dice: number[];
  /** It is made of one die of each side. */
  opening: boolean;
  /** For the first roll of a game, the throw that gave its side the turn. */
  won?: number[] | undefined;
  state: "live" | "played" | "blocked";
}

/** Each seat's latest roll in this game. It stays in sight, as the next can follow at once. */
export function latestThrows({ initial, plays }: Progress<BackgammonView>): Throw[] {
  const latest = new Map<number, Throw>();
  let won: number[] | undefined;
  const thrown = (id: number, seat: number, dice: number[], opening: boolean) => {
    latest.set(seat, { id, seat, dice: highFirst(dice), opening, won, state: "live" });
    won = undefined;
  };
  // A table that starts from a position is given seat 0's roll.
  if (initial.dice) thrown(0, 0, initial.dice, false);
  for (const play of plays) {
    if (play.kind === "deal") latest.clear();
    if (play.kind === "roll") {
      const [first = 0, second = 0] = play.dice;
      if (play.seat != null) thrown(play.seq, play.seat, play.dice, false);
      else won = highFirst(play.dice);
      // A tie leaves no dice to play, and nor does the opening throw of long nardy.
      if (play.seat == null && play.view.dice) thrown(play.seq, first > second ? 0 : 1, play.dice, true);
    }
    if (play.kind === "move") {
      const roll = latest.get(play.seat);
      if (roll?.state === "live") roll.state = play.action === "pass" ? "blocked" : "played";
      else latest.delete(play.seat);
    }
  }
  return [...latest.values()];
}

export function rows({ initial, plays }: Progress<BackgammonView>): Row[] {
  const rows: Row[] = [];
  let dice = initial.dice;
  for (const play of plays) {
    if (play.kind === "roll") dice = play.dice;
    if (play.kind === "round") rows.push({ remark: roundWords(play) });
    if (play.kind === "move") {
      const rolled = play.action === "pass" || hopsOf(play.action).length > 0;
      const lead = rolled && dice ? highFirst(dice).join("") : undefined;
      addEntry(rows, 2, play.seat, {
        seq: play.seq,
        lead,
        text: wordFor(words.logged, play.text) ?? counted(play.text),
      });
    }
  }
  return rows;
}

/** Writes `8/5 8/5` as players do: `8/5(2)`. */
export function counted(text: string): string {
  return text.replace(/(?<!\S)(\w+\/\w+)(\*?)((?: \1(?!\S))+)/g, (_, hop, hit, repeats) => {
    return `${hop}${hit}(${repeats.split(" ").length})`;
  });
}

export function roundWords({ winners, points, reason }: Extract<Play, { kind: "round" }>): string {
  return words.round(side(winners[0]), points, wordFor(words.wins, reason) ?? "");
}
