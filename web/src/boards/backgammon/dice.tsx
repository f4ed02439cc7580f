// The dice on the felt, and the doubling cube on the bar.

import { pipSpots } from "../base/pips";
import { diceToPlay } from "./draft";
import { BAR_X, EDGE, HALF, HEIGHT, LEFT, MIDDLE, moveTo, RIGHT } from "./geometry";
import type { BackgammonView } from "./position";
import type { Throw } from "./throws";
import { words } from "./words";

const SIZE = 62;
const PITCH = 74;

export const diceCentre = (near: boolean) => ({ x: (near ? RIGHT : LEFT) + HALF / 2, y: MIDDLE });

interface Props {
  roll: Throw;
  near: boolean;
  /** While I am moving: the dice in the order that I chose, and those already played. */
  order?: number[] | undefined;
  spent?: number[] | undefined;
}

export function Dice({ roll, near, order = roll.dice, spent = [] }: Props) {
  const faces = roll.state === "live" ? diceToPlay(order) : order;
  const isSpent = (die: number, index: number) =>
    faces.length > 2 ? index < spent.length : spent.includes(die);
  // In an opening roll the lower die is the other side's.
  const owner = (die: number) => (roll.opening && die !== roll.dice[0] ? 1 - roll.seat : roll.seat);
  return (
    <g class={`dice ${roll.state}`} style={moveTo(diceCentre(near))} data-dice={roll.dice.join("-")}>
      <title>{words.dice(words.seats[roll.seat] ?? "", roll.dice)}</title>
      {faces.map((die, index) => (
        <g
          key={faces.length > 2 || faces[0] === faces[1] ? index : -die}
          class={`die side-${owner(die)}${isSpent(die, index) ? " spent" : ""}`}
          style={moveTo({ x: (index - (faces.length - 1) / 2) * PITCH, y: 0 })}
        >
          <g class="tumble">
            <rect class="face" x={-SIZE / 2} y={-SIZE / 2} width={SIZE} height={SIZE} rx={12} />
            {pipSpots(die).map(({ x, y }) => (
              <circle key={`${x} ${y}`} cx={x * 16} cy={y * 16} r={5.8} />
            ))}
          </g>
        </g>
      ))}
      {roll.state === "blocked" && (
        <g class="no-move">
          <rect x={-72} y={36} width={144} height={36} rx={18} />
          <text y={54}>{words.noMove}</text>
        </g>
      )}
    </g>
  );
}

export function Cube({ view: { cube, doubled }, facing }: { view: BackgammonView; facing: number }) {
  const value = doubled ? cube.value * 2 : cube.value;
  const ownedY = cube.owner === facing ? HEIGHT - EDGE - 28 : EDGE + 28;
  return (
    <g
      class={doubled ? "cube offered" : "cube"}
      style={moveTo({ x: BAR_X, y: doubled || cube.owner == null ? MIDDLE : ownedY })}
    >
      <title>{words.cube(value)}</title>
      <rect x={-24} y={-24} width={48} height={48} rx={8} />
      {/* A real cube has no 1: it rests on 64 until the first double. */}
      <text>{value === 1 ? 64 : value}</text>
    </g>
  );
}
