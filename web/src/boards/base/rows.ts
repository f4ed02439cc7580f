// Lays moves out in numbered rows, one column per seat.

import type { Play } from "../../net/protocol";
import type { Entry, Row } from "./game";

/** Puts the entry in the last row if its seat's cell comes later than all that are filled, else in a new one. */
export function addEntry(rows: Row[], seats: number, seat: number, entry: Entry, firstNumber = 1): void {
  const last = rows.at(-1);
  const open = last && "cells" in last ? last : null;
  if (open?.cells.slice(seat).every((cell) => !cell)) {
    open.cells[seat] = entry;
  } else {
    const cells = Array.from({ length: seats }, (_, each) => (each === seat ? entry : null));
    rows.push({ number: open ? open.number + 1 : firstNumber, cells });
  }
}

/** The list of a game for two that has nothing but moves. */
export function moveRows(plays: Play[], firstNumber = 1): Row[] {
  const rows: Row[] = [];
  for (const play of plays) {
    if (play.kind === "move") addEntry(rows, 2, play.seat, { seq: play.seq, text: play.text }, firstNumber);
  }
  return rows;
}
