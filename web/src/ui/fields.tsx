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
