// Giving up one game of a backgammon match, for one to three times the cube.

import { type BackgammonView, matchLength } from "../boards/backgammon/position";
import { joinWords } from "../boards/describe";
import { strings } from "../strings";
import type { Room } from "./state";

const words = strings.concession;

/** In a single game, to concede is to resign. */
export const canConcede = ({ game, options }: Room) => game === "backgammon" && matchLength(options) > 1;

export function concessionWords({ view }: Room, level: number): string {
  // The cast is safe, as only backgammon has concessions.
  return joinWords(words.levels[level - 1], words.points(level * (view as BackgammonView).cube.value));
}

export function ConcessionLevels({ room, pick }: { room: Room; pick(level: number): void }) {
  return (
    <>
      <p class="muted">{words.ask}</p>
      {[1, 2, 3].map((level) => (
        <button key={level} type="button" class="button" onClick={() => pick(level)}>
          {concessionWords(room, level)}
        </button>
      ))}
    </>
  );
}
