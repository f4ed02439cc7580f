// Seasons where tournaments are shown: their list, and the choice of one.

import { useStore } from "../../browser/use-store";
import { useFetched, usePages } from "../../net/fetched";
import type { ListedSeason, SeasonList } from "../../net/generated/seasons";
import { session } from "../../net/session";
import { Choice } from "../../ui/fields";
import { LoadMore } from "../../ui/load-more";
import { Link } from "../../ui/router";
import { words } from "./season-words";

export const seasonPath = (id: string) => `/season/${id}`;
export const seasonRoute = (id: string) => `/api/seasons/${encodeURIComponent(id)}`;

export function Seasons() {
  const pages = usePages<ListedSeason>("/api/seasons?limit=3", "seasons");
  return (
    <section aria-label={words.seasons}>
      <header class="seasons-title">
        <h2>{words.seasons}</h2>
        <Link to="/seasons/new" class="link">
          {words.make}
        </Link>
      </header>
      <ul class="past rows card">
        {pages.items?.map(({ id, name, evenings }) => (
          <li key={id}>
            <Link to={seasonPath(id)}>
              <strong class="about">{name}</strong>
              <small class="muted">{words.count(evenings)}</small>
            </Link>
          </li>
        ))}
      </ul>
      {pages.items?.length === 0 ? <p class="muted">{words.none}</p> : <LoadMore pages={pages} empty="" />}
    </section>
  );
}

interface Props {
  chosen: string | null;
  choose(season: string | null): void;
}

/** Among those that I may add to, and the one that is chosen. With none of either, it shows nothing. */
export function SeasonChoice({ chosen, choose }: Props) {
  const me = useStore(session.me);
  const url = `/api/seasons?limit=200${me?.moderator ? "" : `&maker=${me?.player.id}`}`;
  const mine = useFetched<SeasonList>(url)?.body?.seasons;
  const isOthers = chosen && mine?.every(({ id }) => id !== chosen);
  const other = useFetched<ListedSeason>(isOthers ? `${seasonRoute(chosen)}?limit=0` : null)?.body;
  const seasons = [...(other ? [other] : []), ...(mine ?? [])];
  if (seasons.length === 0) return null;
  return (
    <Choice
      label={words.season}
      names={[words.noSeason, ...seasons.map(({ name }) => name)]}
      chosen={seasons.findIndex(({ id }) => id === chosen) + 1}
      choose={(index) => choose(seasons[index - 1]?.id ?? null)}
    />
  );
}
