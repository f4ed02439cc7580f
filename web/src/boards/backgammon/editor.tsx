// Setting up a position of backgammon by hand. White is on roll, as in any game from a position.

import { Choice, Tick } from "../../ui/fields";
import type { Editor } from "../base/game";
import { HEIGHT, WIDTH, zone } from "./geometry";
import {
  across,
  BAR,
  type BackgammonView,
  countAt,
  isLong,
  matchLength,
  named,
  OFF,
  viewOf,
} from "./position";
import { words } from "./words";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const ROLLS = upTo(6).flatMap((high) => upTo(high + 1).map((low) => [high + 1, low + 1]));
const OWNERS = [null, 0, 1];

/** A cell is one of White's points, with Black's bar as 0. So it is also a place in an XGID. */
const pointOf = (cell: number, seat: number, variant: string | undefined) =>
  seat ? across(cell, cell % BAR ? variant : undefined) : cell;

const countOn = ({ board }: BackgammonView, seat: number, point: number) =>
  point === OFF ? 0 : countAt(board, seat, point);

/** The checkers come from those that are off, and go there. */
function added(view: BackgammonView, seat: number, point: number, wanted: number): BackgammonView {
  const side = view.board[seat] ?? [];
  const [off, there] = [countAt(view.board, seat, OFF), countOn(view, seat, point)];
  const count = point === OFF ? 0 : Math.max(-there, Math.min(off, wanted));
  if (!count) return view;
  return { ...view, board: view.board.with(seat, side.with(OFF, off - count).with(point, there + count)) };
}

function swapped(view: BackgammonView): BackgammonView {
  const { board, score, cube } = view;
  const owner = cube.owner == null ? null : 1 - cube.owner;
  return { ...view, board: board.toReversed(), score: score.toReversed(), cube: { ...cube, owner } };
}

export const editor: Editor<BackgammonView> = {
  tools: words.seats.map((label, seat) => ({
    name: String(seat),
    label,
    picture: <span class={`swatch side-${seat}`} />,
  })),
  forSeatZero: ({ view, turn }) => ({
    ...(Boolean(turn) !== view.doubled ? swapped(view) : view),
    doubled: false,
  }),
  cells: ({ variant }) =>
    upTo(BAR + 1)
      .filter((cell) => cell % BAR || !isLong(variant))
      .map((cell) => {
        const { x, y, width, height } = cell ? zone(cell, "near") : zone(BAR, "against");
        return { name: String(cell), box: [x / WIDTH, y / HEIGHT, width / WIDTH, height / HEIGHT] };
      }),
  put(view, name, tool, { variant }) {
    const add = (to: BackgammonView, seat: number, wanted: number) =>
      added(to, seat, pointOf(Number(name), seat, variant), wanted);
    if (!tool) return add(add(view, 0, -1), 1, -1);
    return add(add(view, 1 - Number(tool), -Infinity), Number(tool), 1);
  },
  cleared: (view) => ({ ...view, board: viewOf({}, {}).board }),
  position({ view }, { variant, options = {} }) {
    const { cube, dice, crawford } = view;
    const letter = (count: number, one: string) =>
      count && String.fromCharCode(one.charCodeAt(0) + count - 1);
    const letters = upTo(BAR + 1).map(
      (cell) =>
        letter(countOn(view, 0, cell), "A") ||
        letter(countOn(view, 1, pointOf(cell, 1, variant)), "a") ||
        "-",
    );
    const length = matchLength(options);
    const score = view.score.map((points) => Math.min(points, length - 1));
    const owner = cube.owner == null ? 0 : cube.owner ? -1 : 1;
    const fields = [
      Math.log2(cube.value),
      owner,
      1,
      dice?.join("") ?? "00",
      ...score,
      Number(crawford),
      length,
    ];
    return named(`XGID=${letters.join("")}:${fields.join(":")}:10`, variant);
  },
  Fields({ view, terms: { options = {} }, change }) {
    const { cube, dice, score } = view;
    const length = matchLength(options);
    const values = upTo(7).map((doublings) => 2 ** doublings);
    return (
      <>
        <Choice
          label={words.editor.dice}
          names={[words.editor.unrolled, ...ROLLS.map((roll) => roll.join("-"))]}
          chosen={ROLLS.findIndex((roll) => `${roll}` === `${dice?.toSorted().reverse()}`) + 1}
          choose={(index) => change({ ...view, dice: ROLLS[index - 1] })}
        />
        <button type="button" class="button" onClick={() => change(swapped(view))}>
          {words.editor.swap}
        </button>
        {length > 1 && (
          <>
            <Choice
              label={words.options.cube.label}
              names={values.map(String)}
              chosen={values.indexOf(cube.value)}
              choose={(index) =>
                change({ ...view, cube: { value: 2 ** index, owner: index ? (cube.owner ?? 0) : null } })
              }
            />
            <Choice
              label={words.editor.owner}
              names={[words.editor.nobody, ...words.seats]}
              chosen={OWNERS.indexOf(cube.owner ?? null)}
              choose={(index) =>
                change({
                  ...view,
                  cube: { value: index ? Math.max(2, cube.value) : 1, owner: OWNERS[index] },
                })
              }
            />
            {words.seats.map((side, seat) => (
              <Choice
                key={side}
                label={words.editor.score(side)}
                names={upTo(length).map(String)}
                chosen={Math.min(score[seat] ?? 0, length - 1)}
                choose={(points) => change({ ...view, score: score.with(seat, points) })}
              />
            ))}
            {score.some((points) => points >= length - 1) && (
              <Tick
                label={words.crawford}
                checked={view.crawford}
                change={(crawford) => change({ ...view, crawford })}
              />
            )}
          </>
        )}
      </>
    );
  },
};
