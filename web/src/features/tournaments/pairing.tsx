// One board as two lines: each side's colour, names and score.

import { games } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import type { BoardRow, ListedTournament } from "../../net/protocol";
import { Name } from "../../ui/name";
import { Link, roomPath } from "../../ui/router";
import { namesOf, pointsWords, seatsOf } from "./describe";
import { words } from "./words";

/** A bye has one side, whose players are all that the board lists. */
export function sideNames(tournament: ListedTournament, { players, entrants }: BoardRow): string[] {
  if (entrants.length < 2) return [namesOf(players)];
  return [0, 1].map((side) => namesOf(seatsOf(tournament, side).map((seat) => players[seat])));
}

/** As in a game between two, whatever the tournament gives for it. Empty while it goes on. */
export function scoreOf(
  tournament: ListedTournament,
  board: Pick<BoardRow, "winners" | "forfeit" | "void">,
  side: number,
) {
  const { winners, forfeit } = board;
  if (!winners) return "";
  if (board.void) return "·";
  if (forfeit) return winners.includes(side) ? "+" : "−";
  return pointsWords(tournament, winners.length === 0 ? 0.5 : Number(winners.includes(side)));
}

export const notesOf = (board: BoardRow) =>
  [
    board.entrants.length < 2 && words.marks.bye,
    board.game != null && board.game > 1 && (board.decider ? words.decider : words.replay),
    board.forfeit && words.notes.forfeit,
    board.overruled && words.notes.overruled,
  ].filter(Boolean);

export function Pairing({ tournament, board }: { tournament: ListedTournament; board: BoardRow }) {
  const sides = games.get(tournament.game)?.sides(tournament);
  const bye = board.entrants.length < 2;
  const notes = [
    ...(board.winners ? [] : [board.held ? words.held : words.marks.playing]),
    ...notesOf(board),
  ];
  const lines = (
    <>
      {sideNames(tournament, board).map((name, side) => (
        <p key={side} class={board.winners?.includes(side) ? "player won" : "player"}>
          {!bye && <Swatch side={sides?.[side]} />}
          <Name text={name} />
          {!bye && <b>{scoreOf(tournament, board, side)}</b>}
        </p>
      ))}
      {notes.length > 0 && <small class="muted">{notes.join(", ")}</small>}
    </>
  );
  if (!board.room || board.held) return <div class="pairing">{lines}</div>;
  return (
    <Link to={roomPath(board.room)} class="pairing">
      {lines}
    </Link>
  );
}
