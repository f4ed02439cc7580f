// The organiser's form: a preset, or any game in any system.

import { useEffect, useState } from "preact/hooks";
import { Emblem } from "../../../boards/pictures";
import { ratings } from "../../../boards/ratings";
import { showable } from "../../../boards/registry";
import { useStore } from "../../../browser/use-store";
import { session } from "../../../net/session";
import { explain, explainInvalid, strings } from "../../../strings";
import { ErrorPage, Problem } from "../../../ui/errors";
import { Choice, Tick } from "../../../ui/fields";
import { go, query } from "../../../ui/router";
import { useTitle } from "../../../ui/title";
import { catalogue } from "../../games/catalogue";
import { clocksOf, defaultEntries, type Entries, enteredTable } from "../../setup/entries";
import type { Offered } from "../../setup/form";
import { TermsFields } from "../../setup/terms";
import { tournamentPath } from "../describe";
import { NeedsAccount } from "../needs-account";
import { SeasonChoice } from "../seasons";
import { words as tournamentWords } from "../words";
import { entriesOf, type Plan, PRESETS, type Preset, requestOf, USUAL_PLAN } from "./presets";
import { ScheduleFields, SystemFields } from "./system";
import { words } from "./words";
import "./organise.css";

type PresetName = keyof typeof PRESETS;

export function OrganisePage() {
  const player = useStore(session.me)?.player;
  const known = useStore(catalogue);
  useEffect(() => void catalogue.load(), []);
  if (!player || !known) return <main class="loading">{strings.page.loading}</main>;
  if (!player.account) return <NeedsAccount title={tournamentWords.organise} why={words.needsAccount} />;
  const [first, ...others] = showable(known).map(({ room: entry, game }) => ({ entry, game }));
  if (!first) return <ErrorPage title={strings.page.failed} why={strings.page.notConnected} />;
  return <OrganiseForm offered={[first, ...others]} />;
}

function OrganiseForm({ offered }: { offered: [Offered, ...Offered[]] }) {
  useTitle(tournamentWords.organise);
  const offerOf = (name: string) => offered.find(({ entry }) => entry.game === name) ?? offered[0];
  const tableOf = (preset: Preset) => {
    const { entry, game } = offerOf(preset.game);
    return { entry, game, entered: entriesOf(preset, entry, game) };
  };
  const [preset, setPreset] = useState<PresetName | null>("swiss");
  const [table, setTable] = useState(() => tableOf(PRESETS.swiss));
  const [plan, setPlan] = useState({ ...USUAL_PLAN, season: new URLSearchParams(query.value).get("season") });
  const moderator = useStore(session.me)?.moderator;
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { entry, game, entered } = table;
  const name =
    plan.name ??
    words.suggested(
      ratings.get(entered.variant)?.title ?? game.words.title,
      tournamentWords.systems[plan.system],
    );

  const change = (part: Partial<Plan>) => {
    setPlan({ ...plan, ...part });
    if (part.system) setPreset(null);
    setProblem(null);
  };
  const changeTable = (next: typeof table) => {
    setTable(next);
    setPreset(null);
    setProblem(null);
  };
  const changeTerms = (part: Partial<Entries>) => changeTable({ ...table, entered: { ...entered, ...part } });
  /** Wooden boards begin with no clock, which the others must have. */
  const clocked = (next: typeof table, wooden = plan.wooden) => {
    const none = clocksOf(next.game).indexOf(null);
    const usual = next.entered.clock === none ? defaultEntries(next.entry, next.game) : next.entered;
    return { ...next, entered: { ...next.entered, clock: wooden ? none : usual.clock } };
  };
  const pick = (picked: PresetName) => {
    const { system } = PRESETS[picked];
    const wooden = plan.wooden && system !== "arena";
    change({ system, wooden });
    setTable(clocked(tableOf(PRESETS[picked]), wooden));
    setPreset(picked);
  };
  const setWooden = (wooden: boolean) => {
    change({
      wooden,
      ...(plan.system === "arena" && { system: "swiss" }),
      ...(!moderator && { rated: false }),
    });
    setTable(clocked(table, wooden));
  };
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (sending) return;
    const fault = explainInvalid(event.currentTarget as HTMLFormElement);
    if (fault) return setProblem(fault);
    setSending(true);
    const answer = await session.ask(requestOf(plan, name, enteredTable(entry, game, entered)));
    setSending(false);
    if (answer.t === "error") setProblem(explain(answer));
    else go(tournamentPath(answer.tournament));
  };

  return (
    <main class="page organise setup">
      <header>
        <h1>{tournamentWords.organise}</h1>
      </header>
      <fieldset class="standings presets" aria-label={words.presets}>
        {(Object.keys(PRESETS) as PresetName[]).map((each) => (
          <button
            key={each}
            type="button"
            class="card"
            aria-pressed={each === preset}
            onClick={() => pick(each)}
          >
            <Emblem game={offerOf(PRESETS[each].game).game} />
            <span>
              <b>{words.preset[each]}</b>
              <small class="muted">{tournamentWords.systems[PRESETS[each].system]}</small>
            </span>
          </button>
        ))}
      </fieldset>
      <form class="card" noValidate onSubmit={submit}>
        <label class="whole">
          <span>{words.name}</span>
          <input
            required
            maxLength={60}
            value={name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <Tick label={words.wooden} checked={plan.wooden} change={setWooden} whole />
        {plan.wooden && (
          <small class="whole muted">{moderator ? words.woodenOfficial : words.woodenUnofficial}</small>
        )}
        <SeasonChoice chosen={plan.season} choose={(season) => change({ season })} />
        <SystemFields plan={plan} change={change} />
        <Choice
          label={strings.terms.game}
          names={offered.map((each) => each.game.words.title)}
          chosen={offered.findIndex((each) => each.game === game)}
          choose={(index) => {
            const next = offered[index] ?? table;
            changeTable(clocked({ ...next, entered: defaultEntries(next.entry, next.game) }));
          }}
        />
        <TermsFields
          {...{ entry, game, entered }}
          change={changeTerms}
          timed={!plan.wooden}
          without={["players", "teams"]}
        />
        {/* A board has two sides, so one tick stands for both of these options. */}
        {entry.options.teams && (
          <Tick
            label={words.pairs}
            checked={entered.options.teams === true}
            change={(pairs) =>
              changeTerms({ options: { ...entered.options, players: pairs ? 4 : 2, teams: pairs } })
            }
          />
        )}
        <ScheduleFields plan={plan} change={change} />
        {(moderator || !plan.wooden) && (
          <Tick
            label={plan.wooden ? words.woodenRated : words.rated}
            checked={plan.rated}
            change={(rated) => change({ rated })}
            whole
          />
        )}
        <Tick label={words.private} checked={plan.private} change={(on) => change({ private: on })} whole />
        <label class="whole">
          <span>{words.description}</span>
          <textarea
            rows={2}
            value={plan.description}
            onInput={(event) => change({ description: event.currentTarget.value })}
          />
        </label>
        <div class="whole submit">
          <Problem message={problem} />
          <button type="submit" class="button primary" aria-disabled={sending}>
            {words.create}
          </button>
        </div>
      </form>
    </main>
  );
}
