// The page of all tournaments: running, coming and over.

import { useFetched } from "../../net/fetched";
import type { TournamentList } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { TournamentRows, useWithMine } from "./list";
import { Seasons } from "./seasons";
import { words } from "./words";

export function CalendarPage() {
  useTitle(words.title);
  const fetched = useFetched<TournamentList>("/api/tournaments", { live: true });
  const all = useWithMine(fetched?.body?.tournaments ?? []);
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
        <Link to="/tournaments/new" class="button primary">
          {words.organise}
        </Link>
      </header>
      <Seasons />
      {!fetched && <p class="loading">{strings.page.loading}</p>}
      <Problem message={fetched?.refusal && explain(fetched.refusal)} />
      {fetched?.body && all.length === 0 && <p class="empty">{words.none}</p>}
      {(["playing", "waiting", "ended"] as const).map((status) => {
        const tournaments = all.filter((each) => each.status === status);
        return (
          tournaments.length > 0 && (
            <section key={status} aria-label={words.groups[status]}>
              <h2>{words.groups[status]}</h2>
              <TournamentRows tournaments={tournaments} />
            </section>
          )
        );
      })}
    </main>
  );
}
