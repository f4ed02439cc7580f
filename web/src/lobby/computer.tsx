// The computer's three levels, as a row of buttons.

import { strings } from "../strings";

export const LEVELS = [1, 2, 3];

export function Levels({ label, pick }: { label: string; pick(level: number): void }) {
  return (
    <fieldset class="levels">
      <legend>{label}</legend>
      {LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          aria-label={strings.computer.name(level)}
          title={strings.computer.levels[level - 1]}
          onClick={() => pick(level)}
        >
          {level}
        </button>
      ))}
    </fieldset>
  );
}
