// A season's table, with each player's place in each evening. The latest is nearest to the names.

import type { SeasonInfo, SeasonRow } from "../../../net/generated/seasons";
import type { ListedTournament } from "../../../net/protocol";
import { strings } from "../../../strings";
import { nameOf } from "../../../strings/names";
import { Name } from "../../../ui/name";
import { Link } from "../../../ui/router";
import { tournamentPath } from "../describe";
import { words as seasonWords } from "../season-words";
import { words } from "../words";
import "../standings.css";
import "./season.css";

/** Each with its index in a row's `places`. */
export const endedEvenings = ({ tournaments }: SeasonInfo) =>
  [...tournaments.entries()].filter(([, { status }]) => status === "ended").reverse();

export const dayOf = ({ starts, ends }: ListedTournament) => seasonWords.day(starts ?? ends ?? 0);

interface Props {
  season: SeasonInfo;
  me?: string | undefined;
  more(): void;
  open(row: SeasonRow): void;
}

export function SeasonTable({ season, me, more, open }: Props) {
  const evenings = endedEvenings(season);
  if (season.standings.length === 0) return <p class="empty">{seasonWords.empty}</p>;
  return (
    <section class="ranking" aria-label={seasonWords.table}>
      <div class="sideways card">
        <table class="cross-table season-table">
          <thead>
            <tr>
              <th scope="col">{words.rank}</th>
              <th scope="col">{words.player}</th>
              <th scope="col">{words.points}</th>
              {evenings.map(([index, evening]) => (
                <th key={index} scope="col" class="results">
                  <Link to={tournamentPath(evening.id)} label={`${evening.name}, ${dayOf(evening)}`}>
                    {dayOf(evening)}
                  </Link>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {season.standings.map((row) => (
              <tr key={row.player.id} class={row.player.id === me ? "mine" : undefined}>
                <td>{row.rank}</td>
                <th scope="row">
                  <button type="button" class="player" aria-haspopup="dialog" onClick={() => open(row)}>
                    <Name text={nameOf(row.player)} />
                  </button>
                </th>
                <td class="points">{words.figure(row.points)}</td>
                {evenings.map(([index]) => (
                  <td key={index} class={row.places[index] === 1 ? "results first" : "results"}>
                    {row.dropped?.includes(index) ? (
                      <span class="muted" title={seasonWords.dropped}>
                        ({row.places[index]})
                      </span>
                    ) : (
                      row.places[index]
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {season.players > season.standings.length && (
        <button type="button" class="button" onClick={more}>
          {strings.page.more}
        </button>
      )}
    </section>
  );
}
