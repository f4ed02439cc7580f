// The fields for a game's variant, options and clock, in the forms for a table and for a tournament.

import type { Game, Glossary } from "../../boards/base/game";
import { clockWords, delayWords, variantWords } from "../../boards/describe";
import type { ChoiceOption, GameInfo, OptionValue, RangeOption } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { Amount, Choice, Tick } from "../../ui/fields";
import { optionsOf } from "../games/catalogue";
import { clocksOf, type Entries, MINUTES, withVariant } from "./entries";
import { words } from "./words";

const CUSTOM_CLOCK = ["minutes", "increment", "delay"] as const;

interface Props {
  entry: GameInfo;
  game: Game;
  entered: Entries;
  change(part: Partial<Entries>): void;
  /** Leaves out the choice of no clock. */
  timed?: boolean;
  /** The options that the form asks for in its own way. */
  without?: string[];
}

export function TermsFields({ entry, game, entered, change, timed, without }: Props) {
  const options = Object.entries(optionsOf(entry, entered.variant)).filter(
    ([name]) => !without?.includes(name),
  );
  const clocks = clocksOf(game);
  const choices = [
    ...clocks.map((clock) => joinWords(clockWords(clock), delayWords(clock))),
    words.custom,
    strings.clock.days,
  ]
    .map((name, index) => ({ name, index }))
    .filter(({ index }) => !timed || clocks[index] !== null);
  return (
    <>
      {entry.variants.length > 1 && (
        <Choice
          label={words.variant}
          names={entry.variants.map((variant) => variantWords(game, variant))}
          chosen={entry.variants.indexOf(entered.variant)}
          choose={(index) => change(withVariant(entry, entered, entry.variants[index] ?? entered.variant))}
        />
      )}
      {options.map(([name, range]) => (
        <OptionField
          key={`${entry.game} ${name}`}
          {...{ name, range }}
          glossary={game.words}
          value={entered.options[name] ?? range.default}
          change={(value) => {
            const options = { ...entered.options, [name]: value };
            change({ options: { ...options, ...game.following?.({ ...entered, options }, name) } });
          }}
        />
      ))}
      <Choice
        label={words.clock}
        names={choices.map(({ name }) => name)}
        chosen={choices.findIndex(({ index }) => index === entered.clock)}
        choose={(place) => change({ clock: choices[place]?.index ?? entered.clock })}
      />
      {entered.clock > clocks.length && (
        <Amount
          label={words.daysCount}
          min={1}
          max={14}
          value={entered.days}
          change={(days) => change({ days })}
        />
      )}
      {entered.clock === clocks.length && (
        <div class="whole thirds">
          {CUSTOM_CLOCK.map((part) => (
            <Amount
              key={part}
              label={words[part]}
              {...(part === "minutes" ? MINUTES : { min: 0, max: 180 })}
              value={entered.custom[part]}
              change={(value) => change({ custom: { ...entered.custom, [part]: value } })}
            />
          ))}
        </div>
      )}
    </>
  );
}

interface OptionProps {
  name: string;
  range: ChoiceOption | RangeOption;
  glossary: Glossary;
  value: OptionValue;
  change(value: OptionValue): void;
}

function OptionField({ name, range, glossary, value, change }: OptionProps) {
  const { label = name, values: names } = glossary.options?.[name] ?? {};
  if (!("values" in range))
    return <Amount {...{ label, change }} min={range.min} max={range.max} value={String(value)} />;
  if (typeof value === "boolean") return <Tick {...{ label, change }} checked={value} />;
  return (
    <Choice
      label={label}
      names={range.values.map(String).map((each) => names?.[each] ?? each)}
      chosen={range.values.indexOf(value)}
      choose={(index) => change(range.values[index] ?? value)}
    />
  );
}
