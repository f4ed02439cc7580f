/** The letters that fit into a select of half a phone's width. */
const SHORT = 11;

/** For a field that takes a name, a move or a code, which the browser must not complete or correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;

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

interface TickProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  title?: string;
  whole?: boolean;
  change(on: boolean): void;
}

export function Tick({ label, title, whole, change, ...box }: TickProps) {
  return (
    <label class={whole ? "tick whole" : "tick"} title={title}>
      <input type="checkbox" {...box} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function PasswordField(props: { name: string; label: string; fresh?: boolean; hint?: string }) {
  return (
    <label>
      {props.label}
      <input
        name={props.name}
        type="password"
        required
        autocomplete={props.fresh ? "new-password" : "current-password"}
        maxLength={400}
      />
      {props.hint && <small>{props.hint}</small>}
    </label>
  );
}
