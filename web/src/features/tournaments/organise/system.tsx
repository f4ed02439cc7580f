// The form's fields for how a tournament is played, and for when it and its rounds start.

import { strings } from "../../../strings";
import { Amount, Choice, Tick } from "../../../ui/fields";
import { ARENA_RULES, MOST_ROUNDS } from "../describe";
import { words as organiserWords } from "../organiser-words";
import { words as tournamentWords } from "../words";
import type { Plan } from "./presets";
import { words } from "./words";

const SYSTEMS = ["arena", "swiss", "round_robin", "knockout"] as const;
const RESTS = [null, 10, 30, 60, 120, 300, 600];
const QUARTER_MS = 900_000;

interface Props {
  plan: Plan;
  change(part: Partial<Plan>): void;
}

export function SystemFields({ plan, change }: Props) {
  const { system } = plan;
  const systems = SYSTEMS.filter((each) => each !== "arena" || !plan.wooden);
  const tick = (rule: "double" | "streaks" | "berserk" | "short_draws") => (
    <Tick
      key={rule}
      label={organiserWords.rules[rule]}
      checked={plan[rule]}
      change={(on) => change({ [rule]: on })}
      whole
    />
  );
  return (
    <>
      <Choice
        label={words.system}
        names={systems.map((each) => tournamentWords.systems[each])}
        chosen={systems.indexOf(system)}
        choose={(index) => change({ system: systems[index] ?? system })}
      />
      {system === "swiss" && (
        <Amount
          label={organiserWords.rounds}
          min={1}
          max={MOST_ROUNDS}
          value={plan.rounds}
          change={(rounds) => change({ rounds })}
        />
      )}
      {system === "arena" && (
        <Amount
          label={words.minutes}
          min={1}
          max={720}
          value={plan.minutes}
          change={(minutes) => change({ minutes })}
        />
      )}
      <small class="whole muted">{organiserWords.explained[system]}</small>
      {system === "round_robin" && tick("double")}
      {system === "arena" && (
        <details class="whole">
          <summary class="link">{words.scoring}</summary>
          {ARENA_RULES.map(tick)}
        </details>
      )}
    </>
  );
}

/** The next quarter of an hour but one, as a `datetime-local` field has it. */
function soon(): string {
  const time = new Date((Math.ceil(Date.now() / QUARTER_MS) + 1) * QUARTER_MS);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function ScheduleFields({ plan, change }: Props) {
  return (
    <div class="whole schedule">
      <Choice
        label={words.start}
        names={[words.byHand, words.atATime]}
        chosen={Number(plan.starts != null)}
        choose={(timed) => change({ starts: timed ? soon() : null })}
      />
      {plan.starts != null && (
        <label>
          <span>{words.time}</span>
          <input
            type="datetime-local"
            required
            value={plan.starts}
            onInput={(event) => change({ starts: event.currentTarget.value })}
          />
        </label>
      )}
      {plan.system !== "arena" && !plan.wooden && (
        <Choice
          label={words.nextRound}
          names={RESTS.map((rest) => (rest == null ? words.byHand : words.after(strings.clock.base(rest))))}
          chosen={RESTS.indexOf(plan.rest)}
          choose={(index) => change({ rest: RESTS[index] ?? null })}
        />
      )}
    </div>
  );
}
