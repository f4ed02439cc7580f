// The first three places of a tournament that is over.

import type { TournamentFrame } from "../../net/protocol";
import { entrantName, pointsWords } from "./describe";
import { words } from "./words";

/** Places can be shared, as the third always is in a knockout. */
const MOST = 4;

export function Podium({ tournament }: { tournament: TournamentFrame }) {
  const { standings, entrants, me } = tournament;
  if (!standings.some(({ points }) => points > 0)) return null;
  const best = standings
    .filter(({ rank, attendance }) => rank <= 3 && attendance !== "expelled")
    .slice(0, MOST);
  return (
    <>
      <ol class="podium" aria-label={words.podium}>
        {best.map((row) => (
          <li key={row.number} class={`place-${row.rank}`}>
            <b>{entrantName(row)}</b>
            {tournament.system !== "knockout" && (
              <small>{words.scored(pointsWords(tournament, row.points))}</small>
            )}
            <span class="step">{row.rank}</span>
          </li>
        ))}
      </ol>
      {me.row && <p class="my-place">{words.finishedAs(me.row.rank, entrants)}</p>}
    </>
  );
}
