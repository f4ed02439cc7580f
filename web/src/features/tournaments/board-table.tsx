// A round at wooden boards as a table, for the projector and for paper.

import { games } from "../../boards/registry";
import type { BoardRow, ListedTournament } from "../../net/protocol";
import { notesOf, scoreOf, sideNames } from "./pairing";
import { words } from "./wooden-words";
import { words as tournamentWords } from "./words";

export function BoardTable({ tournament, boards }: { tournament: ListedTournament; boards: BoardRow[] }) {
  const { game, pairs } = tournament;
  const [first, second] = [0, 1].map((side) =>
    pairs
      ? tournamentWords.pair
      : game === "dominoes"
        ? tournamentWords.player
        : games.get(game)?.sides(tournament)[side]?.name,
  );
  return (
    <table class="board-table" aria-label={tournamentWords.boards}>
      <thead>
        <tr>
          {[words.board, first, words.result, second].map((title, index) => (
            <th key={index} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {boards.map((board) => {
          const [one, other] = sideNames(tournament, board);
          const scores = [0, 1].map((side) => scoreOf(tournament, board, side));
          return (
            <tr key={`${board.board} ${board.game}`}>
              <th scope="row">{other && board.board}</th>
              <td>
                <bdi>{one}</bdi>
              </td>
              <td>{other && scores.join(" : ")}</td>
              <td>
                {other && <bdi>{other}</bdi>}
                {!board.forfeit && <small>{notesOf(board).join(", ")}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
