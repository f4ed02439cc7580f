// The form's labelled controls, and the one that suits each kind of option.

import type { Glossary } from "../boards/base/game";
import type { ChoiceOption, OptionValue, RangeOption } from "../net/protocol";

/** The letters that fit into a select of half a phone's width. */
const SHORT = 11;

export function Choice(props: {
  label: string;
  names: string[];
  chosen: number;
  choose(index: number): void;
}) {
  return (
    <label>
      <span>{props.label}</span>
      <select
        class={props.names.some((name) => name.length > SHORT) ? "wide" : undefined}
        aria-label={props.label}
        value={props.chosen}
        onChange={(event) => props.choose(event.currentTarget.selectedIndex)}
      >
        {props.names.map((name, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AmountProps {
  label: string;
  value: string;
  min: number;
  max: number;
  step?: "any";
  change(value: string): void;
}

export function Amount({ label, change, ...field }: AmountProps) {
  return (
    <label>
      <span>{label}</span>
      <input type="number" required {...field} onInput={(event) => change(event.currentTarget.value)} />
    </label>
  );
}

export function Tick(props: { label: string; checked: boolean; whole?: boolean; change(on: boolean): void }) {
  const { label, checked, whole, change } = props;
  return (
    <label class={whole ? "tick whole" : "tick"}>
      <input type="checkbox" checked={checked} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface OptionProps {
  name: string;
  range: ChoiceOption | RangeOption;
  glossary: Glossary;
  value: OptionValue;
  change(value: OptionValue): void;
}

export function OptionField({ name, range, glossary, value, change }: OptionProps) {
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
