// The choice of dice: for the roll that is due, or in place of the one on the board.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../../boards/base/game";
import { pipSpots } from "../../boards/base/pips";
import { go } from "../../ui/router";
import { analysisPath } from "./address";
import { awaitsDice, type Stop } from "./tree";
import type { Study } from "./use-study";
import { words } from "./words";

const FACES = [1, 2, 3, 4, 5, 6];

/** Each side throws one die, and equal ones are thrown again. */
const isOpening = ({ found }: Stop) => found?.turn == null;

export function randomRoll(stop: Stop): string {
  const [one, other] = [0, 1].map(() => 1 + Math.floor(6 * Math.random()));
  return one === other && isOpening(stop) ? randomRoll(stop) : `${one}-${other}`;
}

export function DiceChoice<P extends Progress<unknown>>({ study }: { study: Study<P> }) {
  const { shown, origin, play } = study;
  const [first, setFirst] = useState<number | null>(null);
  useLayoutEffect(() => setFirst(null), [shown]);
  const actions = shown.found?.actions ?? [];
  const due = actions.includes("roll") || awaitsDice(shown);
  const replaced = !due && shown.play?.kind === "roll" ? shown.play : null;
  const given = !due && !shown.parent && !actions.includes("take") && origin.game;
  const opening = due ? isOpening(shown) : replaced != null && replaced.seat == null;

  const pick = (face: number) => {
    setFirst(first == null ? face : null);
    if (first == null) return;
    const dice = [first, face].sort().reverse();
    // In an opening roll the order says who starts, and that stays as it is.
    const roll = (opening && shown.found?.turn === 1 ? dice.reverse() : dice).join("-");
    if (given)
      go(analysisPath(given, { ...shown.progress, position: `${origin.position?.split(" ")[0]} ${roll}` }));
    else play([roll], (replaced && shown.parent) || shown);
  };
  return (
    <fieldset class="dice-choice" aria-label={words.dice.title} disabled={!due && !replaced && !given}>
      <small aria-live="polite">
        {first != null ? words.dice.second : due ? words.dice.first : words.dice.other}
      </small>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={words.dice.face(face)}
          aria-pressed={face === first}
          onClick={() => (opening && face === first ? setFirst(null) : pick(face))}
        >
          <svg viewBox="-2 -2 4 4" aria-hidden="true">
            {pipSpots(face).map(({ x, y }) => (
              <circle key={`${x} ${y}`} cx={x} cy={y} r={0.36} />
            ))}
          </svg>
        </button>
      ))}
    </fieldset>
  );
}
