// The computer's levels, and the one that I have last played in each game.

import { StoredValue } from "../../browser/stored";
import { strings } from "../../strings";
import { Once } from "../../ui/once";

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

export function Levels({ label, pick }: { label: string; pick(level: number): unknown }) {
  return (
    <fieldset class="levels">
      <legend>{label}</legend>
      {LEVELS.map((level) => (
        <Once key={level} class="level" act={() => pick(level)}>
          {strings.computer.level(level)}
        </Once>
      ))}
    </fieldset>
  );
}
