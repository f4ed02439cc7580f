// An account's page: its ratings, how one of them has moved, and its past games.

import { useState } from "preact/hooks";
import { Emblem } from "../boards/emblem";
import { games } from "../boards/registry";
import { useFetched } from "../net/fetched";
import type { Profile } from "../net/protocol";
import type { Session } from "../net/session";
import { ErrorPage } from "../page/notice";
import { useTitle } from "../page/title";
import { PlayerActions } from "../people/actions";
import { useStore } from "../store";
import { explain, strings } from "../strings";
import { Places } from "../tournaments/places";
import { LogOut } from "./account";
import { RatingChart } from "./chart";
import { BotTag, Rating } from "./name";
import { PastGames } from "./past-games";

const words = strings.profile;

export function ProfilePage({ name, session }: { name: string; session: Session }) {
  const route = `/api/players/${encodeURIComponent(name)}`;
  const fetched = useFetched<Profile>(route);
  if (!fetched) return <main class="loading">{strings.page.loading}</main>;
  const { body, refusal } = fetched;
  if (body) return <Record profile={body} route={route} session={session} />;
  if (refusal.code === "not_found") return <ErrorPage title={words.missing} why={words.missingWhy(name)} />;
  return <ErrorPage title={strings.page.failed} why={explain(refusal)} />;
}

function Record({ profile, route, session }: { profile: Profile; route: string; session: Session }) {
  useTitle(profile.name);
  const mine = useStore(session.me)?.player.id === profile.id;
  const [chosen, choose] = useState<string | null>(null);
  const played = (game: string) => profile.ratings[game]?.games ?? 0;
  const charted =
    chosen ?? [...games.keys()].reduce((best, game) => (played(game) > played(best) ? game : best));
  return (
    <main class="page narrow">
      <header>
        <div>
          <h1>
            <bdi>{profile.name}</bdi> {profile.bot && <BotTag />}
          </h1>
          <p class="muted">{words.since(strings.page.date(profile.since))}</p>
        </div>
        {mine ? (
          <LogOut session={session} />
        ) : (
          <PlayerActions player={{ id: profile.id, name: profile.name, account: true }} />
        )}
      </header>
      <div class="standings">
        {[...games].map(([name, game]) => (
          <button
            key={name}
            type="button"
            class="card"
            aria-pressed={name === chosen}
            onClick={() => choose(name === chosen ? null : name)}
          >
            <Emblem game={game} />
            <span>
              <span>{game.words.title}</span>
              <strong>{played(name) ? <Rating {...profile.ratings[name]} /> : "–"}</strong>
              <small class="muted">{words.games(played(name))}</small>
            </span>
          </button>
        ))}
      </div>
      {played(charted) > 0 && (
        <RatingChart
          key={charted}
          url={`${route}/ratings/${charted}`}
          title={words.chart(games.get(charted)?.words.title ?? "")}
        />
      )}
      <Places route={route} />
      <PastGames
        key={`past ${chosen}`}
        url={`${route}/rooms?limit=20${chosen ? `&game=${chosen}` : ""}`}
        player={profile.id}
      />
    </main>
  );
}
