// A tournament's season, and the buttons that repeat it.

import { useStore } from "../../browser/use-store";
import { useFetched } from "../../net/fetched";
import type { ListedSeason } from "../../net/generated/seasons";
import type { TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { Problem } from "../../ui/errors";
import { Tick } from "../../ui/fields";
import { Once } from "../../ui/once";
import { go, Link } from "../../ui/router";
import { type Ask, useRequest } from "../../ui/use-request";
import { localZone, tournamentPath } from "./describe";
import { words } from "./season-words";
import { SeasonChoice, seasonPath, seasonRoute } from "./seasons";

export function Again({ tournament, ask }: { tournament: string; ask: Ask }) {
  const again = async () => {
    const next = await ask({ t: "again", tournament, zone: localZone() });
    if (next) go(tournamentPath(next.tournament));
  };
  return (
    <Once class="button" act={again}>
      {words.again}
    </Once>
  );
}

export function Belonging({ tournament }: { tournament: TournamentFrame }) {
  const { id, season, weekly, status, organiser, round } = tournament;
  const me = useStore(session.me);
  const { ask, problem } = useRequest();
  const name = useFetched<ListedSeason>(season && `${seasonRoute(season)}?limit=0`)?.body?.name;
  const mayChange = me?.moderator || me?.player.id === organiser.id;
  const isOver = status === "ended";
  if (!(mayChange || name || weekly)) return null;
  return (
    <section class="belonging setup card" aria-label={words.season}>
      {season && name && (
        <p>
          {words.table}:{" "}
          <Link to={seasonPath(season)} class="link">
            {name}
          </Link>
        </p>
      )}
      {!mayChange && weekly && <p class="muted">{words.everyWeek}</p>}
      {mayChange && !tournament.private && (round > 0 || !isOver) && (
        <SeasonChoice chosen={season} choose={(to) => ask({ t: "set_season", tournament: id, season: to })} />
      )}
      {mayChange && isOver && <Again tournament={id} ask={ask} />}
      {mayChange && !isOver && (
        <Tick
          label={words.weekly}
          checked={weekly}
          change={(on) => ask({ t: "weekly", tournament: id, zone: on ? localZone() : null })}
        />
      )}
      {mayChange && !isOver && weekly && <small class="muted">{words.weeklyHint}</small>}
      <Problem message={problem} />
    </section>
  );
}
