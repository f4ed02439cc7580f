// One result of an entrant's, as a cell of a table and in words.

import type { ListedTournament, Mark, Row } from "../../net/protocol";
import { Link, roomPath } from "../../ui/router";
import { entrantName, pointsWords } from "./describe";
import { words } from "./words";

export function opponentName({ opponent }: Mark, rows: Row[]): string {
  const row = rows.find(({ number }) => number === opponent);
  return row ? entrantName(row) : opponent == null ? "" : words.numbered(opponent);
}

export function markWords(mark: Mark): string {
  const notes = (["forfeit", "overruled", "doubled", "berserk"] as const).filter((note) => mark[note]);
  return [words.marks[mark.kind], ...notes.map((note) => words.notes[note])].join(", ");
}

export function markSign(tournament: ListedTournament, { kind, points, forfeit }: Mark): string {
  if (kind === "playing") return "…";
  if (kind === "absent" || kind === "void" || (kind === "bye" && !points)) return "·";
  if (forfeit && tournament.system !== "arena") return kind === "won" ? "+" : "−";
  return pointsWords(tournament, points);
}

export function MarkCell({
  tournament,
  mark,
  rows,
}: {
  tournament: ListedTournament;
  mark: Mark;
  rows: Row[];
}) {
  const said = [opponentName(mark, rows), markWords(mark)].filter(Boolean).join(": ");
  const look = `mark ${mark.kind}${mark.doubled ? " doubled" : ""}`;
  const sign = (
    <span role="img" aria-label={said} title={said}>
      {markSign(tournament, mark)}
    </span>
  );
  if (!mark.room) return <span class={look}>{sign}</span>;
  return (
    <Link to={roomPath(mark.room)} class={look}>
      {sign}
    </Link>
  );
}
