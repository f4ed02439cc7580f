// An account's page: its ratings, how one of them has moved, and its past games.

import { useState } from "preact/hooks";
import { Emblem } from "../../boards/pictures";
import { ratings } from "../../boards/ratings";
import { useStore } from "../../browser/use-store";
import { useFetched } from "../../net/fetched";
import type { Profile } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { ErrorPage } from "../../ui/errors";
import { Link, playerPath } from "../../ui/router";
import { ShareButton } from "../../ui/share-button";
import { useTitle } from "../../ui/title";
import { LogOut } from "../account/page";
import { ScoreAgainst } from "../history/head-to-head";
import { PastGames, useFilters } from "../history/past-games";
import { playerRoute, publicGames } from "../history/sources";
import { MY_GAMES } from "../mine/history-link";
import { PlayerActions } from "../people/actions";
import { BotTag, Rating } from "../players/name";
import { Places } from "../tournaments/places";
import { RatingChart } from "./chart";
import { words } from "./words";

export function ProfilePage({ name }: { name: string }) {
  const route = playerRoute(name);
  const fetched = useFetched<Profile>(route);
  if (!fetched) return <main class="loading">{strings.page.loading}</main>;
  const { body, refusal } = fetched;
  if (body) return <Record profile={body} route={route} />;
  if (refusal.code === "not_found") return <ErrorPage title={words.missing} why={words.missingWhy(name)} />;
  return <ErrorPage title={strings.page.failed} why={explain(refusal)} />;
}

function Record({ profile, route }: { profile: Profile; route: string }) {
  useTitle(profile.name);
  const mine = useStore(session.me)?.player.id === profile.id;
  const { filters, change } = useFilters();
  // The past games are filtered only by game, so the address does not tell a variant's card from its game's.
  const [pressed, press] = useState("");
  const chosen = filters.game && ratings.get(pressed)?.gameName === filters.game ? pressed : filters.game;
  const player = { id: profile.id, name: profile.name, account: profile.since != null };
  const played = (game: string) => profile.ratings[game]?.games ?? 0;
  const charted =
    chosen ?? [...ratings.keys()].reduce((best, game) => (played(game) > played(best) ? game : best));
  const cards = [...ratings].filter(([name, { variant }]) => !variant || played(name));
  return (
    <main class="page narrow">
      <header>
        <div>
          <h1>
            <bdi>{nameOf(profile)}</bdi> {profile.bot && <BotTag />}
          </h1>
          <p class="muted">{profile.since ? words.since(strings.page.date(profile.since)) : words.guest}</p>
          <ShareButton path={playerPath(player.account ? player.name : player.id)} />
        </div>
        {!mine && <PlayerActions player={player} />}
        {mine && player.account && (
          <div class="own-actions">
            <Link to="/account" class="button">
              {strings.account.title}
            </Link>
            <LogOut />
          </div>
        )}
      </header>
      <div class="standings">
        {cards.map(([name, { gameName, game, variant, title }]) => (
          <button
            key={name}
            type="button"
            class="card"
            aria-pressed={name === chosen}
            onClick={() => {
              press(name);
              change({ ...filters, game: name === chosen ? undefined : gameName });
            }}
          >
            <Emblem {...{ game, variant }} />
            <span>
              <span>{title}</span>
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
          title={words.chart(ratings.get(charted)?.title ?? "")}
        />
      )}
      <Places route={route} />
      <PastGames source={publicGames(profile)}>
        {mine ? (
          <Link to={MY_GAMES} class="link">
            {words.publicOnly}
          </Link>
        ) : (
          <ScoreAgainst player={player} game={filters.game} />
        )}
      </PastGames>
    </main>
  );
}
