// A season's page: its table, its evenings, and the buttons of whoever keeps it.

import { useState } from "preact/hooks";
import { addressOf } from "../../../browser/site";
import { useStore } from "../../../browser/use-store";
import { useFetched } from "../../../net/fetched";
import type { SeasonInfo } from "../../../net/generated/seasons";
import { session } from "../../../net/session";
import { explain, strings } from "../../../strings";
import { ConfirmButton } from "../../../ui/confirm-button";
import { CopyEmbed } from "../../../ui/copy-embed";
import { Dialog } from "../../../ui/dialog";
import { ErrorPage, Problem } from "../../../ui/errors";
import { Link, replacePage } from "../../../ui/router";
import { ShareButton } from "../../../ui/share-button";
import { useTitle } from "../../../ui/title";
import { useRequest } from "../../../ui/use-request";
import { Again } from "../belonging";
import { localZone } from "../describe";
import { TournamentRows } from "../list";
import { words } from "../season-words";
import { seasonPath, seasonRoute } from "../seasons";
import { csvQuery } from "../share";
import { words as tournamentWords } from "../words";
import { SeasonForm } from "./form";
import { RowDialog } from "./row";
import { endedEvenings, SeasonTable } from "./table";
import "../tournaments.css";

export { NewSeasonPage } from "./form";

const ROWS = 100;

export function SeasonPage({ id }: { id: string }) {
  const [limit, setLimit] = useState(ROWS);
  const [version, setVersion] = useState(0);
  const fetched = useFetched<SeasonInfo>(`${seasonRoute(id)}?limit=${limit}`, { live: true, version });
  if (!fetched) return <main class="loading">{strings.page.loading}</main>;
  const { body, refusal } = fetched;
  if (refusal?.code === "not_found") return <ErrorPage title={words.missing} why={strings.page.noPageWhy} />;
  if (refusal) return <ErrorPage title={strings.page.failed} why={explain(refusal)} />;
  return <Season season={body} more={() => setLimit(limit + ROWS)} refresh={() => setVersion(version + 1)} />;
}

function Season({ season, more, refresh }: { season: SeasonInfo; more(): void; refresh(): void }) {
  const { id, name, points, best, tournaments, standings } = season;
  useTitle(name);
  const me = useStore(session.me);
  const keeps = me?.moderator || me?.player.id === season.maker;
  const [opened, open] = useState<string | null>(null);
  const row = standings.find(({ player }) => player.id === opened);
  const coming = tournaments.filter(({ status }) => status !== "ended");
  const ended = endedEvenings(season).map(([, evening]) => evening);
  const csv = `${seasonRoute(id)}/csv${csvQuery()}&zone=${encodeURIComponent(localZone())}`;
  return (
    <main class="page season">
      <header>
        <h1>{name}</h1>
        {keeps && <Keeping {...{ season, refresh }} last={coming.length > 0 ? undefined : ended[0]?.id} />}
      </header>
      {coming.length > 0 && <TournamentRows tournaments={coming} />}
      <SeasonTable {...{ season, more }} me={me?.player.id} open={({ player }) => open(player.id)} />
      <section class="about-tournament">
        <p class="muted">
          {words.scoring(points.map(tournamentWords.figure))} {best && words.counted(best)} {words.ties}{" "}
          {keeps && words.addEarlier}
        </p>
        <p class="links">
          <a class="link" href={addressOf(csv)} download>
            {words.csv}
          </a>
          <ShareButton path={seasonPath(id)} />
          <CopyEmbed path={seasonPath(id)} width={720} />
        </p>
      </section>
      {ended.length > 0 && (
        <section aria-label={words.evenings}>
          <h2>{words.evenings}</h2>
          <TournamentRows tournaments={ended} />
        </section>
      )}
      {row && <RowDialog {...{ season, row }} changed={keeps ? refresh : null} close={() => open(null)} />}
    </main>
  );
}

/** `last` is the evening to repeat. */
function Keeping({
  season,
  last,
  refresh,
}: {
  season: SeasonInfo;
  last: string | undefined;
  refresh(): void;
}) {
  const { ask, problem } = useRequest();
  const [editing, setEditing] = useState(false);
  const close = () => setEditing(false);
  const remove = async () =>
    (await ask({ t: "delete_season", season: season.id })) && replacePage("/tournaments");
  return (
    <div class="choices">
      {last && <Again tournament={last} ask={ask} />}
      <Link to={`/tournaments/new?season=${season.id}`} class={season.evenings ? "button" : "button primary"}>
        {words.add}
      </Link>
      <button type="button" class="button" onClick={() => setEditing(true)}>
        {words.edit}
      </button>
      {!editing && <Problem message={problem} />}
      {editing && (
        <Dialog class="ruling setup" title={words.edit} open close={close}>
          <SeasonForm
            season={season}
            done={() => {
              close();
              refresh();
            }}
          />
          <ConfirmButton label={words.delete} question={words.reallyDelete} act={remove} />
          <Problem message={problem} />
        </Dialog>
      )}
    </div>
  );
}
