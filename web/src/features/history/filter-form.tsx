// The controls that narrow a list of past games. Each takes effect at once.

import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { games } from "../../boards/registry";
import type { Player } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Choice, VERBATIM } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { against, FIRST_DAY, type Filters, LAST_DAY, OUTCOMES } from "./filters";
import { words } from "./words";

/** A phone types a curly apostrophe, and a keyboard a straight one. */
const folded = (name: string) => name.normalize("NFKC").toLowerCase().replace(/[’ʼ]/g, "'");

interface Props {
  filters: Filters;
  change(filters: Filters): void;
}

export function GameChoice({ filters, change }: Props) {
  const tab = (game: string | undefined, title: string) => (
    <button type="button" aria-pressed={game === filters.game} onClick={() => change({ ...filters, game })}>
      {title}
    </button>
  );
  return (
    <fieldset class="tabs" aria-label={strings.terms.game}>
      {tab(undefined, strings.page.allGames)}
      {[...games].map(([name, game]) => tab(name, game.words.title))}
    </fieldset>
  );
}

/** `known` are suggested as opponents. The server finds a guest only by id, so only these can be typed. */
export function FilterForm({ filters, change, known }: Props & { known: Player[] }) {
  const { game, opponent, called, outcome, rated, since, until } = filters;
  const set = (changed: Filters) => change({ ...filters, ...changed });
  const chosen = joinWords(
    called ?? opponent,
    OUTCOMES.map((each) => each === outcome && words.outcomes[each]).find(Boolean) || null,
    rated && words.stakes[Number(rated === "false")],
    since && words.sinceDay(strings.page.date(Date.parse(`${since}T12:00`))),
    until && words.untilDay(strings.page.date(Date.parse(`${until}T12:00`))),
  );
  const named = (text: string) => known.find((each) => folded(nameOf(each)) === folded(text));
  const oppose = (text: string) => {
    const player = named(text);
    set({ called: undefined, ...(player ? against(player) : { opponent: text }) });
  };
  const choice = (name: "outcome" | "rated", values: readonly string[], names: string[]) => (
    <Choice
      label={words[name]}
      names={[words.any, ...names]}
      chosen={values.indexOf(filters[name] ?? "") + 1}
      choose={(index) => set({ [name]: values[index - 1] })}
    />
  );
  const day = (name: "since" | "until") => (
    <Typed
      label={words[name]}
      type="date"
      min={FIRST_DAY}
      max={LAST_DAY}
      text={filters[name] ?? ""}
      enter={(text) => set({ [name]: text })}
    />
  );
  return (
    <Fold
      class="filters"
      summary={
        <>
          <strong>{words.filters}</strong> <small class="muted">{chosen}</small>
        </>
      }
    >
      <div class="criteria">
        <Typed
          label={strings.terms.opponent}
          type="search"
          list="opponents"
          placeholder={strings.terms.person}
          {...VERBATIM}
          maxLength={80}
          text={called ?? opponent ?? ""}
          enter={oppose}
        />
        <datalist id="opponents">
          {[...new Set(known.map(nameOf))].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        {choice(
          "outcome",
          OUTCOMES,
          OUTCOMES.map((each) => words.outcomes[each]),
        )}
        {choice("rated", ["true", "false"], words.stakes)}
        {day("since")}
        {day("until")}
        {chosen && (
          <button type="button" class="link" onClick={() => change({ game })}>
            {words.clear}
          </button>
        )}
      </div>
    </Fold>
  );
}

type TypedProps = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  text: string;
  enter(text: string): void;
};

/** A field that keeps what is half typed, such as the year 0020, to itself, whatever loads meanwhile. */
function Typed({ label, text, enter, ...input }: TypedProps) {
  const field = useRef<HTMLInputElement>(null);
  const show = () => {
    if (field.current && field.current.value !== text) field.current.value = text;
  };
  useLayoutEffect(show, [text]);
  const offer = ({ validity, value }: HTMLInputElement) =>
    validity.valid && value.trim() !== text && enter(value.trim());
  return (
    <label>
      <span>{label}</span>
      <input
        {...input}
        ref={field}
        onChange={(event) => offer(event.currentTarget)}
        onInput={({ currentTarget, inputType }) => {
          // A suggestion that is picked, or the cross that empties the field.
          if (!inputType || inputType === "insertReplacementText") offer(currentTarget);
        }}
        onBlur={(event) => event.currentTarget.validity.valid || show()}
      />
    </label>
  );
}
