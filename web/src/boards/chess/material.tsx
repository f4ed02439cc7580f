// The pieces by which a side is ahead, and what its lead is worth in pawns.

import { h } from "preact";
import type { Progress } from "../base/game";
import { type ChessView, colourOf, ROLES } from "./position";
import { words } from "./words";

const WORTH = Object.entries({ Q: 9, R: 5, B: 3, N: 3, P: 1 });

export function Material({ progress: { view }, seat }: { progress: Progress<ChessView>; seat: number }) {
  const [placement = ""] = view.fen.split(" ");
  const count = (letter: string) => placement.split(letter).length;
  const surplus = (letter: string) => (count(letter) - count(letter.toLowerCase())) * (seat ? -1 : 1);
  const roles = WORTH.flatMap(([letter]) =>
    Array.from({ length: Math.max(0, surplus(letter)) }, () => ROLES[letter] ?? "pawn"),
  );
  const lead = WORTH.reduce((sum, [letter, worth]) => sum + surplus(letter) * worth, 0);
  if (roles.length === 0) return null;
  return (
    <span
      class="material cg-wrap"
      role="img"
      aria-label={words.ahead(roles.map((role) => words.pieces[role]))}
    >
      {roles.map((role) => h("piece", { class: `${role} ${colourOf(1 - seat)}` }))}
      {lead > 0 && <span>+{lead}</span>}
    </span>
  );
}
