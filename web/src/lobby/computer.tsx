// The computer's levels, and a row of buttons for the three that go by a number.

import { strings } from "../strings";

/** The weakest first. */
export const LEVELS = [4, 1, 2, 5, 3, 6] as const;
const NUMBERED = [1, 2, 3] as const;

/** `more` leads to all six. */
export function Levels({ label, pick, more }: { label: string; pick(level: number): void; more?(): void }) {
  return (
    <fieldset class="levels">
      <legend>{label}</legend>
      {NUMBERED.map((level) => (
        <button
          key={level}
          type="button"
          aria-label={strings.computer.name(level)}
          title={strings.computer.choice(level)}
          onClick={() => pick(level)}
        >
          {level}
        </button>
      ))}
      {more && (
        <button type="button" aria-label={strings.computer.more} title={strings.computer.more} onClick={more}>
          …
        </button>
      )}
    </fieldset>
  );
}
