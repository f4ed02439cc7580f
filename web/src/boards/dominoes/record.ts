// Reads the record of a game: this hand's moves, what just happened, how a hand ended, and the move list.

import type { Play } from "../../net/protocol";
import { nameAt } from "../../strings/names";
import type { Entry, Progress, Row } from "../base/game";
import { addEntry } from "../base/rows";
import { penaltyWords } from "./kozel";
import type { DominoesView, Round } from "./tiles";
import { words } from "./words";

type Story = Progress<DominoesView>;
type Move = Extract<Play<DominoesView>, { kind: "move" }>;

export function movesOfHand({ plays }: Story): Move[] {
  return plays
    .slice(plays.findLastIndex(({ kind }) => kind === "deal") + 1)
    .filter((play) => play.kind === "move");
}

/** Whether the last thing that the seat did in this hand was to pass. */
export const hasPassed = (moves: Move[], seat: number) =>
  moves.findLast((move) => move.seat === seat)?.action === "pass";

/** The draws and passes of each seat's latest turn. The server passes at once, so they are easy to miss. */
export function news(record: Story, moves: Move[]): string {
  const turns: Move[][] = [];
  for (const move of moves) {
    if (turns.at(-1)?.[0]?.seat === move.seat) turns.at(-1)?.push(move);
    else turns.push([move]);
  }
  return turns
    .slice(-record.players.length)
    .flatMap((turn) => {
      const { seat, action } = turn.at(-1) as Move;
      const mine = seat === record.seat;
      if (action === "pass") return mine ? words.youPassed : words.passed(nameAt(record, seat));
      const drawn = turn.filter((move) => move.action === "draw").length;
      return drawn && !mine ? words.drew(nameAt(record, seat), drawn) : [];
    })
    .join(" ");
}

export function roundWords(record: Story, round: Round): string {
  const { seq, reason, winners, points } = round;
  const last = record.plays.findLast((play) => play.seq < seq);
  const how =
    reason === "domino" && last?.kind === "move"
      ? words.wentOut(nameAt(record, last.seat), last.text)
      : words.blocked;
  if (record.variant === "kozel")
    return `${reason === "domino" ? how : words.kozel.blocked} ${penaltyWords(record, round)}`;
  return `${how} ${words.scores(
    winners.map((seat) => nameAt(record, seat)),
    points,
  )}`;
}

/** A turn is one cell: the number of tiles drawn, then the tile laid or the pass. */
export function rows(record: Story): Row[] {
  const rows: Row[] = [];
  let drawing: Entry | null = null;
  let drawn = 0;
  for (const play of record.plays) {
    if (play.kind === "round") rows.push({ remark: roundWords(record, play) });
    if (play.kind === "move") {
      const entry: Entry = drawing ?? { seq: 0, text: "" };
      entry.seq = play.seq;
      if (!drawing) addEntry(rows, record.players.length, play.seat, entry);
      if (play.action === "draw") {
        entry.lead = words.drawn(++drawn);
        drawing = entry;
        continue;
      }
      entry.text = play.action === "pass" ? words.pass : play.text;
    }
    drawing = null;
    drawn = 0;
  }
  return rows;
}
