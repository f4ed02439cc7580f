// The backgammon board, with the strip of news and buttons under it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useCooldown } from "../../ui/timers";
import type { BoardProps, PreviewProps } from "../base/game";
import { Case, WAY, Way } from "./case";
import { CheckerStacks, Landings } from "./checkers";
import { Cube, Dice } from "./dice";
import { finished, newDraft, type Step, withStep } from "./draft";
import { checkerSpot, HEIGHT, RADIUS, WIDTH } from "./geometry";
import { HopArrows } from "./hints";
import { InputLayer, type Selection } from "./input";
import { useNews, useResult } from "./news";
import { afterHops, type BackgammonView, countAt, hopsOf } from "./position";
import { latestThrows } from "./throws";
import { words } from "./words";

const VIEW_BOX = `0 0 ${WIDTH} ${HEIGHT}`;
const CUBE_ACTIONS = ["double", "drop", "take", "roll"] as const;

/** My unconfirmed steps and the order of my dice. Both are forgotten when the position changes. */
function useDraft({ view, plays, seat, legal }: BoardProps<BackgammonView>) {
  const position = JSON.stringify([plays.length, view.board, view.dice]);
  const blank = { position, steps: [] as Step[], swapped: false };
  const [saved, save] = useState(blank);
  const entry = saved.position === position ? saved : blank;
  const order = view.dice?.toSorted((a, b) => (entry.swapped ? a - b : b - a));
  const draft = useMemo(
    () =>
      order && seat != null && legal.length
        ? entry.steps.reduce(withStep, newDraft(view.board, seat, order, legal))
        : null,
    [view, seat, legal, saved],
  );
  return {
    draft,
    order,
    play: (steps: Step[]) => save({ ...entry, steps: [...entry.steps, ...steps] }),
    undo: () => save({ ...entry, steps: entry.steps.slice(0, -1) }),
    swap: () => save({ ...entry, swapped: !entry.swapped }),
    forget: () => save({ ...entry, steps: [] }),
  };
}

function sideInWords(counts: number[], seat: number): string {
  const stacks = counts.flatMap((count, point) => (count ? words.stack(count, point) : []));
  return `${words.seats[seat]}: ${stacks.reverse().join(", ")}.`;
}

export function BackgammonBoard(props: BoardProps<BackgammonView>) {
  const { view, plays, options, turn, seat, facing, legal, pending, hints = [], act } = props;
  const { draft, order, play, undo, swap, forget } = useDraft(props);
  const [selection, setSelection] = useState<Selection | null>(null);
  const throws = latestThrows(props);
  const ready = draft && finished(draft);
  const board =
    draft?.board ?? (pending && seat != null ? afterHops(view.board, seat, hopsOf(pending)) : view.board);
  const held =
    draft && selection?.at ? { seat: draft.seat, point: selection.point, at: selection.at } : undefined;
  const last = plays.findLast(({ kind }) => kind === "move" || kind === "deal");
  const result = useResult(props);
  const news = useNews(props, throws);
  const opening = throws.some((roll) => roll.opening && roll.state === "live");
  const aboutCube = hints.some(({ kind, action }) => kind === "better" && hopsOf(action).length === 0);
  // Roll and Take appear where Confirm was, and Take also where a finger may be waiting for Roll.
  const [resting, rest] = useCooldown();
  useLayoutEffect(() => {
    if (view.doubled) rest();
  }, [view.doubled]);
  const send = (action: string) => {
    rest();
    act(action);
  };

  return (
    <section class="backgammon" aria-label={words.board}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would be a tooltip */}
      <svg viewBox={VIEW_BOX} class={draft ? "moving" : aboutCube ? "cube-hint" : undefined}>
        <Case numbered={(seat ?? facing) === facing ? "near" : "far"} />
        {options.cube !== false && <Cube view={view} facing={facing} />}
        <CheckerStacks board={board} facing={facing} held={held} />
        {last?.kind === "move" && !pending && !draft?.played.length && hints.length === 0 && (
          <Landings board={view.board} seat={last.seat} action={last.action} near={last.seat === facing} />
        )}
        {throws
          .filter((roll) => roll.state !== "played" || roll.seat !== turn)
          .map((roll) => (
            <Dice
              key={roll.id}
              roll={roll}
              near={roll.seat === facing}
              {...(roll.state === "live" && { order, spent: draft?.played.map(({ die }) => die) })}
            />
          ))}
        {turn != null &&
          !draft?.played.length &&
          hints.map((hint) => (
            <HopArrows key={hint.kind} hint={hint} board={view.board} seat={turn} near={turn === facing} />
          ))}
        {draft && <InputLayer {...{ draft, selection, setSelection, play, swap }} near={seat === facing} />}
      </svg>
      <p class="spoken">{board.map(sideInWords).join(" ")}</p>
      <div class="strip">
        <p>
          <span aria-live="polite">
            {result && <strong>{result}</strong>}{" "}
            <span class={opening && draft ? "spare" : undefined}>{news}</span>
          </span>{" "}
          {draft && !ready && !result && (opening || !news) && words.howToMove}
        </p>
        {CUBE_ACTIONS.filter((action) => legal.includes(action)).map((action) => (
          <button
            key={action}
            type="button"
            class={action === "roll" || action === "take" ? "button primary" : "button"}
            aria-disabled={resting}
            onClick={() => resting || send(action)}
          >
            {words.actions[action]}
          </button>
        ))}
        {draft && (
          <>
            <button type="button" class="button" disabled={draft.played.length === 0} onClick={undo}>
              {words.undo}
            </button>
            <button
              type="button"
              class="button primary"
              disabled={!ready}
              onClick={() => {
                if (ready) send(ready);
                forget();
              }}
            >
              {words.confirm}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

export function BackgammonPreview({ view, facing, marks, labelled }: PreviewProps<BackgammonView>) {
  return (
    <div class={labelled ? "backgammon labelled" : "backgammon"}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Case numbered={labelled ? "near" : undefined} />
        <CheckerStacks board={view.board} facing={facing} />
        {view.cube.owner != null && <Cube view={view} facing={facing} />}
        {marks && view.dice && (
          <Dice roll={{ id: 0, seat: 0, dice: view.dice, opening: false, state: "live" }} near />
        )}
        {marks?.includes(WAY) && <Way />}
        {marks
          ?.filter((mark) => mark !== WAY)
          .map((point) => {
            const { x, y } = checkerSpot(Number(point), true, countAt(view.board, facing, Number(point)));
            return <circle key={point} class="target" cx={x} cy={y} r={RADIUS * 0.7} />;
          })}
      </svg>
    </div>
  );
}
