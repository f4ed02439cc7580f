// How the games that pass the filters went: in all, by game, and by colour.

import { games } from "../../boards/registry";
import type { Score, Tally } from "../../net/generated/history";
import { strings } from "../../strings";
import { Fold } from "../../ui/fold";
import { OUTCOMES } from "./filters";
import { countOf, ScoreBar, sumOf } from "./score";
import { words } from "./words";

export function Results({ tallies }: { tallies: Tally[] }) {
  const all = sumOf(tallies);
  return (
    <Fold
      class="tallies"
      summary={
        <>
          <strong>{words.count(countOf(all))}</strong> <small class="muted">{words.score(all)}</small>
          <ScoreBar score={all} />
        </>
      }
    >
      <table aria-label={words.results}>
        <thead>
          <tr>
            <th scope="col">{strings.terms.game}</th>
            {OUTCOMES.map((each) => (
              <th key={each} scope="col">
                {words.outcomes[each]}
              </th>
            ))}
          </tr>
        </thead>
        {[...games].map(([name, game]) => {
          const own = tallies.filter((each) => each.game === name);
          return (
            own.length > 0 && (
              <tbody key={name}>
                <Line title={game.words.title} score={sumOf(own)} scope="rowgroup" />
                {own.map((tally) => {
                  const side = words.sides[name]?.[tally.seat];
                  return side && <Line key={tally.seat} title={side} score={tally} scope="row" />;
                })}
              </tbody>
            )
          );
        })}
      </table>
    </Fold>
  );
}

function Line({ title, score, scope }: { title: string; score: Score; scope: "row" | "rowgroup" }) {
  return (
    <tr>
      <th scope={scope}>{title}</th>
      {OUTCOMES.map((each) => (
        <td key={each}>{score[each]}</td>
      ))}
    </tr>
  );
}
