// Tournaments as rows of a list, and the lobby's list of those that are running or coming.

import type { ComponentChildren } from "preact";
import { Emblem } from "../../boards/pictures";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { ListedTournament } from "../../net/protocol";
import { strings } from "../../strings";
import { Link } from "../../ui/router";
import { mine } from "../mine/mine";
import { stageWords, termsWords, tournamentPath, winnerNames } from "./describe";
import { words } from "./words";

const MOST_IN_LOBBY = 3;
const MOST_NAMED = 3;

function someOf(names: string[]): string {
  const [named, more] = [names.slice(0, MOST_NAMED).join(", "), names.length - MOST_NAMED];
  return more > 0 ? `${named} ${strings.page.andMore(more)}` : named;
}

/** `children` say how it went, in the place of how it stands. */
export function TournamentRow(props: { tournament: ListedTournament; children?: ComponentChildren }) {
  const { tournament, children } = props;
  const { id, name, status, entrants, winners } = tournament;
  const game = games.get(tournament.game);
  return (
    <li>
      <Link to={tournamentPath(id)}>
        {game && <Emblem game={game} />}
        <div class="about">
          <strong>{name}</strong>
          <small class="muted">{termsWords(tournament)}</small>
        </div>
        <p class={status === "playing" ? "outcome won" : "outcome"}>
          {children ?? (
            <>
              <strong>{stageWords(tournament)}</strong>
              <small class="muted">
                {winners.length > 0 ? words.wonBy(someOf(winnerNames(tournament))) : words.entrants(entrants)}
              </small>
            </>
          )}
        </p>
      </Link>
    </li>
  );
}

export function TournamentRows({ tournaments }: { tournaments: ListedTournament[] }) {
  return (
    <ul class="tournaments past rows card">
      {tournaments.map((tournament) => (
        <TournamentRow key={tournament.id} tournament={tournament} />
      ))}
    </ul>
  );
}

/** My own come first, private ones too. The public list is the fresher of the two. */
export function useWithMine(listed: ListedTournament[]): ListedTournament[] {
  const own = useStore(mine)?.tournaments ?? [];
  return [...new Map([...own, ...listed].map((each) => [each.id, each])).values()];
}

export function LobbyTournaments({ listed = [] }: { listed: ListedTournament[] | undefined }) {
  const all = useWithMine(listed);
  if (all.length === 0) return null;
  return (
    <section aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        <Link to="/tournaments" class="link">
          {words.all}
        </Link>
      </header>
      <TournamentRows tournaments={all.slice(0, MOST_IN_LOBBY)} />
    </section>
  );
}
