// The first three places of a tournament that is over.

import type { TournamentFrame } from "../../net/protocol";
import { strings } from "../../strings";
import { Name } from "../../ui/name";
import { entrantName, pointsWords } from "./describe";
import { words } from "./words";

/** On one step. Those who share a place share its step. */
const MOST_NAMED = 8;

export function Podium({ tournament }: { tournament: TournamentFrame }) {
  const { standings, entrants, podium, me } = tournament;
  if (podium.length === 0) return null;
  const steps = podium.map((count, index) => {
    const rows = standings
      .filter(({ rank, unplaced }) => rank === index + 1 && !unplaced)
      .slice(0, MOST_NAMED);
    const [first] = rows;
    return (
      first && (
        <li key={first.rank} class={`place-${first.rank}`}>
          <div>
            {rows.map((row) => (
              <b key={row.number}>
                <Name text={entrantName(row)} />
              </b>
            ))}
            {count > rows.length && strings.page.andMore(count - rows.length)}
          </div>
          {tournament.system !== "knockout" && (
            <small>{words.scored(pointsWords(tournament, first.points))}</small>
          )}
          <span class="step">{first.rank}</span>
        </li>
      )
    );
  });
  return (
    <>
      <ol class="podium" aria-label={words.podium}>
        {steps}
      </ol>
      {me.row && (
        <p class="my-place">{me.row.unplaced ? words.unplaced : words.finishedAs(me.row.rank, entrants)}</p>
      )}
    </>
  );
}
