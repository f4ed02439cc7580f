// A knockout's tree, from the first round to the final.

import { useFetched } from "../net/fetched";
import type { BoardRow, TournamentInfo } from "../net/protocol";
import { strings } from "../strings";
import { tournamentRoute } from "./describe";
import { Pairing } from "./pairing";

const words = strings.tournaments;

/** Of a game and its replays, only the last. */
export const lastGames = (boards: BoardRow[]) => [
  ...new Map(
    boards
      .toSorted((a, b) => (a.game ?? 1) - (b.game ?? 1))
      .map((each) => [`${each.round} ${each.board}`, each]),
  ).values(),
];

export function Bracket({ tournament }: { tournament: TournamentInfo }) {
  const { id, seq } = tournament;
  const fetched = useFetched<TournamentInfo>(`${tournamentRoute(id)}?round=all`, { version: seq });
  const boards = lastGames(fetched?.body?.boards ?? tournament.boards);
  const rounds = tournament.rounds ?? tournament.round;
  return (
    <section aria-label={words.bracket}>
      <h2>{words.bracket}</h2>
      <div class="bracket sideways">
        {Array.from({ length: rounds }, (_, past) => (
          <div key={past}>
            <h3>{words.stages[rounds - past - 1] ?? words.round(past + 1)}</h3>
            <ul>
              {Array.from({ length: 2 ** (rounds - past - 1) }, (_, place) => {
                const board = boards.find((each) => each.round === past + 1 && each.board === place + 1);
                return (
                  <li key={place}>
                    <div class="card">
                      {board ? (
                        <Pairing {...{ tournament, board }} />
                      ) : (
                        <p class="pairing muted">{words.undecided}</p>
                      )}
                    </div>
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
