// The form that makes a season, or changes one.

import { useState } from "preact/hooks";
import { useStore } from "../../../browser/use-store";
import type { ListedSeason } from "../../../net/generated/seasons";
import { session } from "../../../net/session";
import { explainInvalid, strings } from "../../../strings";
import { Problem } from "../../../ui/errors";
import { replacePage } from "../../../ui/router";
import { useTitle } from "../../../ui/title";
import { useRequest } from "../../../ui/use-request";
import { NeedsAccount } from "../needs-account";
import { words } from "../season-words";
import { seasonPath } from "../seasons";

const USUAL_POINTS = [10, 8, 6, 5, 4, 3, 2, 1];

/** Without a `season`, it makes one. The server reads the points as they are typed. */
export function SeasonForm({ season, done }: { season?: ListedSeason; done(id: string): void }) {
  const [name, setName] = useState(season?.name ?? "");
  const [points, setPoints] = useState((season?.points ?? USUAL_POINTS).join(" "));
  const [best, setBest] = useState(String(season?.best ?? ""));
  const [sending, setSending] = useState(false);
  const { ask, problem, setProblem } = useRequest();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (sending) return;
    const fault = explainInvalid(event.currentTarget as HTMLFormElement);
    if (fault) return setProblem(fault);
    setSending(true);
    const terms = { name, points, best: Number(best) };
    const id = season
      ? (await ask({ t: "edit_season", season: season.id, ...terms })) && season.id
      : (await ask({ t: "make_season", ...terms }))?.season;
    setSending(false);
    if (id) done(id);
  };
  return (
    <form noValidate onSubmit={submit} onInput={() => setProblem(null)}>
      <label class="whole">
        <span>{words.name}</span>
        <input required maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <label class="whole">
        <span>{words.points}</span>
        <input
          required
          maxLength={1000}
          value={points}
          onInput={(event) => setPoints(event.currentTarget.value)}
        />
        <small class="muted">{words.pointsHint}</small>
      </label>
      <label class="whole">
        <span>{words.best}</span>
        <input
          type="number"
          min={1}
          max={200}
          placeholder={words.all}
          value={best}
          onInput={(event) => setBest(event.currentTarget.value)}
        />
      </label>
      <div class="whole submit">
        <Problem message={problem} />
        <button type="submit" class="button primary" aria-disabled={sending}>
          {season ? words.save : words.create}
        </button>
      </div>
    </form>
  );
}

export function NewSeasonPage() {
  useTitle(words.make);
  const player = useStore(session.me)?.player;
  if (!player) return <main class="loading">{strings.page.loading}</main>;
  if (!player.account) return <NeedsAccount title={words.make} why={words.needsAccount} />;
  return (
    <main class="panel card setup">
      <h1>{words.make}</h1>
      <SeasonForm done={(id) => replacePage(seasonPath(id))} />
    </main>
  );
}
