// What is printed of an evening at wooden boards: a round, with room for its results, and the standings.

import type { BoardRow, Row, TournamentInfo } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { BoardTable } from "./board-table";
import { entrantName, progressWords, rankWords, termsWords } from "./describe";
import { tiebreaksOf, tiebreakWords } from "./standings";
import { words } from "./words";

interface Props {
  tournament: TournamentInfo;
  round: number;
  boards: BoardRow[];
  standings: Row[];
}

export function Paper({ tournament, round, boards, standings }: Props) {
  const tiebreaks = tiebreaksOf(tournament);
  return (
    <div class="paper">
      <h1>{tournament.name}</h1>
      <p>{joinWords(strings.page.date(tournament.starts ?? Date.now()), termsWords(tournament))}</p>
      <h2>{words.roundOf(round, tournament.rounds ?? round)}</h2>
      <BoardTable {...{ tournament, boards }} />
      {standings.some(({ played }) => played > 0) && (
        <table>
          <caption>{words.standings}</caption>
          <thead>
            <tr>
              <th>{words.placing}</th>
              <th>{tournament.pairs ? words.pair : words.player}</th>
              <th>{tournament.system === "knockout" ? words.stage : words.points}</th>
              {tiebreaks.map(({ name, full }) => (
                <th key={name}>{full}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.number}>
                <td>{rankWords(row)}</td>
                <td>
                  <bdi>{entrantName(row)}</bdi>
                </td>
                <th>{progressWords(tournament, row)}</th>
                {tiebreaks.map(({ name }) => (
                  <td key={name}>{tiebreakWords(tournament, name, row.tiebreaks[name] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
