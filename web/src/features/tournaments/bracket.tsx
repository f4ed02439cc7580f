// A knockout's tree, from the first round to the final.

import { useFetched } from "../../net/fetched";
import type { BoardRow, TournamentInfo } from "../../net/protocol";
import { knockoutStage, tournamentRoute } from "./describe";
import { Pairing, sideNames } from "./pairing";
import { words } from "./words";

/** Of a game and its replays, only the last. */
export const lastGames = (boards: BoardRow[]) => [
  ...new Map(
    boards
      .toSorted((a, b) => (a.game ?? 1) - (b.game ?? 1))
      .map((each) => [`${each.round} ${each.board}`, each]),
  ).values(),
];

/** Who has won `board`, in a round that is not paired yet. */
function Through({ tournament, board }: { tournament: TournamentInfo; board: BoardRow | undefined }) {
  const drawn = board?.winners?.length === 0 && !board.forfeit && !board.void;
  const side = board?.entrants.length === 1 ? 0 : drawn && board.decider ? 1 : board?.winners?.[0];
  if (!board || side == null) return <p class="muted">{words.undecided}</p>;
  return <p>{sideNames(tournament, board)[side % 2]}</p>;
}

/** The rounds from `first` to `last`, as far as they lead to the last one's board `part`, counted from 0. */
interface Branch {
  first: number;
  last: number;
  part: number;
}

export function Bracket({ tournament, branch }: { tournament: TournamentInfo; branch?: Branch }) {
  const { id, seq } = tournament;
  const fetched = useFetched<TournamentInfo>(`${tournamentRoute(id)}?round=all`, { version: seq });
  const boards = lastGames(fetched?.body?.boards ?? tournament.boards);
  const { first, last, part } = branch ?? { first: 1, last: tournament.rounds ?? tournament.round, part: 0 };
  const places = (round: number, size = 2 ** (last - round)) =>
    Array.from({ length: size }, (_, index) => part * size + index);
  const at = (round: number, place: number) =>
    boards.find((each) => each.round === round && each.board === place);
  return (
    <section aria-label={words.bracket}>
      <h2>{words.bracket}</h2>
      <div class="bracket sideways">
        {Array.from({ length: last - first + 1 }, (_, index) => first + index - 1).map((past) => (
          <div key={past}>
            <h3>{knockoutStage(tournament, past + 1)}</h3>
            <ul>
              {places(past + 1).map((place) => {
                const board = at(past + 1, place + 1);
                return (
                  <li key={place}>
                    <div class="card">
                      {board ? (
                        <Pairing {...{ tournament, board }} />
                      ) : (
                        <div class="pairing">
                          {[1, 2].map((feeder) => (
                            <Through
                              key={feeder}
                              tournament={tournament}
                              board={at(past, place * 2 + feeder)}
                            />
                          ))}
                        </div>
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
