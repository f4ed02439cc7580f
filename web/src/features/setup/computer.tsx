// The computer's levels, and the one that I have last played in each game.

import { StoredValue } from "../../browser/stored";
import { strings } from "../../strings";

/** The weakest first. */
export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
const FIRST_LEVEL = 2;

const played = new Map<string, StoredValue<string>>();

export function lastLevel(game: string): StoredValue<string> {
  const read = (stored: string | null) =>
    String(LEVELS.find((each) => each === Number(stored)) ?? FIRST_LEVEL);
  const value = played.get(game) ?? new StoredValue(`level.${game}`, read);
  played.set(game, value);
  return value;
}

interface Props {
  label: string;
  levels?: readonly number[];
  pick(level: number): void;
  /** It leads to all six. */
  more?(): void;
}

export function Levels({ label, levels = LEVELS, pick, more }: Props) {
  return (
    <fieldset class="levels named">
      <legend>{label}</legend>
      {levels.map((level) => (
        <button key={level} type="button" onClick={() => pick(level)}>
          {strings.computer.level(level)}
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
