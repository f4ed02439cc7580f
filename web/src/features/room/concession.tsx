// Giving up one game of a match, at one of the levels that the game has.

import { words } from "./words";

export function ConcessionLevels({ levels, pick }: { levels: string[]; pick(level: number): void }) {
  return (
    <>
      <p class="muted">{words.concession.ask}</p>
      {levels.map((name, index) => (
        <button key={name} type="button" class="button" onClick={() => pick(index + 1)}>
          {name}
        </button>
      ))}
    </>
  );
}
