// The dialog about one player of a season: their evenings, and for its keeper their other names.

import { useState } from "preact/hooks";
import type { SeasonInfo, SeasonRow } from "../../../net/generated/seasons";
import { joinWords } from "../../../strings";
import { nameOf } from "../../../strings/names";
import { Dialog } from "../../../ui/dialog";
import { Problem } from "../../../ui/errors";
import { Choice } from "../../../ui/fields";
import { Once } from "../../../ui/once";
import { Link } from "../../../ui/router";
import { useRequest } from "../../../ui/use-request";
import { tournamentPath } from "../describe";
import { words } from "../season-words";
import { words as tournamentWords } from "../words";
import { dayOf, endedEvenings } from "./table";

interface Props {
  season: SeasonInfo;
  row: SeasonRow;
  /** Null for all but those who keep the season. */
  changed: (() => void) | null;
  close(): void;
}

export function RowDialog({ season, row, changed, close }: Props) {
  const { id, points, standings } = season;
  const { ask, problem } = useRequest(changed ?? undefined);
  const [into, setInto] = useState<string | null>(null);
  const others = standings
    .filter(({ player, places }) => !player.erased && places.every((place, at) => !place || !row.places[at]))
    .map(({ player }) => player)
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const merge = async (other: string | null) =>
    (await ask({ t: "merge_rows", season: id, player: row.player.id, into: other })) && close();
  const earned = (place: number) => tournamentWords.figure(points[Math.min(place, points.length) - 1] ?? 0);
  return (
    <Dialog class="ruling setup" title={nameOf(row.player)} open close={close}>
      <p>{words.place(row.rank, tournamentWords.figure(row.points))}</p>
      {row.also && <small class="muted">{words.also(row.also.map(nameOf))}</small>}
      {changed && row.merged && (
        <Once class="button" act={() => merge(null)}>
          {words.separate}
        </Once>
      )}
      {changed && others.length > 0 && !row.player.erased && (
        <Choice
          label={words.samePerson}
          names={[words.nobody, ...others.map(nameOf)]}
          chosen={others.findIndex((each) => each.id === into) + 1}
          choose={(index) => setInto(others[index - 1]?.id ?? null)}
        />
      )}
      {into && (
        <Once class="button primary" act={() => merge(into)}>
          {words.merge}
        </Once>
      )}
      <Problem message={problem} />
      <ul class="games-of rows">
        {endedEvenings(season).map(([index, evening]) => {
          const place = row.places[index];
          return (
            place && (
              <li key={index}>
                <span class="muted">{dayOf(evening)}</span>
                <p>
                  <Link to={tournamentPath(evening.id)}>{evening.name}</Link>
                  <small class="muted">
                    {joinWords(
                      tournamentWords.place(place, evening.entrants),
                      row.dropped?.includes(index) ? words.dropped : null,
                    )}
                  </small>
                </p>
                <b>{row.dropped?.includes(index) ? `(${earned(place)})` : earned(place)}</b>
              </li>
            )
          );
        })}
      </ul>
    </Dialog>
  );
}
