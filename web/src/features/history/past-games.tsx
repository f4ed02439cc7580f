// A player's past games with their filters, results and download. The filters are kept in the address.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import { useLoaded } from "../../net/fetched";
import type { Player } from "../../net/protocol";
import { strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { query, refine } from "../../ui/router";
import { Download } from "./download";
import { FilterForm, GameChoice } from "./filter-form";
import { type Filters, filtersOf, queryOf, wishOf } from "./filters";
import { GameList } from "./list";
import { Results } from "./results";
import type { Source } from "./sources";
import { words } from "./words";

export function useFilters() {
  return { ...filtersOf(useStore(query)), change: (filters: Filters) => refine(queryOf(filters)) };
}

interface Props {
  source: Source;
  /** A new one reads it all again. */
  version?: number;
  /** They stand above the filters. */
  children?: ComponentChildren;
}

export function PastGames({ source, version = 0, children }: Props) {
  const { filters, senseless, change } = useFilters();
  const [wish, narrowed] = [wishOf(filters), queryOf(filters)];
  const { body, refusal } = useLoaded(`${narrowed} ${version}`, async () => {
    const read = await source.results(wish);
    return read.body ? { body: { ...read.body, narrowed } } : read;
  });
  const stale = body?.narrowed !== narrowed;
  const tallies = body && !(stale && refusal) ? body.results : [];
  const [known, setKnown] = useState(new Map<string, Player>());
  const met = (players: Player[]) => {
    const opponents = players.filter(
      ({ id, computer, erased, by_name }) => id !== source.player && !computer && !erased && !by_name,
    );
    setKnown((was) => new Map([...was, ...opponents.map((each) => [each.id, each] as const)]));
  };
  return (
    <section class="past-games" aria-label={strings.game.past}>
      <header>
        <h2>{strings.game.past}</h2>
        <GameChoice {...{ filters, change }} />
      </header>
      <Problem message={senseless.length > 0 ? words.senseless(senseless.join(", ")) : null} />
      <div class="narrowing">
        {children}
        <FilterForm {...{ filters, change }} known={[...known.values()]} />
        {tallies.length > 0 && (
          // Those of the last filters stay until the new ones come, so that nothing jumps.
          <div class="stack" aria-busy={stale}>
            <Results tallies={tallies} />
            <Download
              key={narrowed}
              label={narrowed ? words.downloadThese : words.downloadAll}
              read={() => source.file(wish)}
            />
          </div>
        )}
      </div>
      <GameList
        key={narrowed}
        {...{ source, filters, version, met }}
        empty={narrowed ? words.noneFound : words.noGames}
      />
    </section>
  );
}
