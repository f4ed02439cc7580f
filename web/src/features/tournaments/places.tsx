// An account's places in the tournaments that it has played.

import { usePages } from "../../net/fetched";
import type { Place } from "../../net/protocol";
import { LoadMore } from "../../ui/load-more";
import { stageWords } from "./describe";
import { TournamentRow } from "./list";
import { words } from "./words";

/** `route` is the player's. */
export function Places({ route }: { route: string }) {
  const pages = usePages<Place>(`${route}/tournaments?limit=5`, "places");
  if (!pages.items?.length) return null;
  return (
    <section aria-label={words.title}>
      <h2>{words.title}</h2>
      <ul class="tournaments past rows card">
        {pages.items.map(({ tournament, rank }) => (
          <TournamentRow key={tournament.id} tournament={tournament}>
            <strong>{words.place(rank, tournament.entrants)}</strong>
            <small class="muted">{stageWords(tournament)}</small>
          </TournamentRow>
        ))}
      </ul>
      <LoadMore pages={pages} empty="" />
    </section>
  );
}
