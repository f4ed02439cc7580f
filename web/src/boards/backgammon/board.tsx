// The backgammon board, with the strip of news and buttons under it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useCooldown } from "../../ui/timers";
import { type BoardProps, type PreviewProps, plyOf } from "../base/game";
import { Case, WAY, Way } from "./case";
import { CheckerStacks, Landings } from "./checkers";
import { Cube, Dice } from "./dice";
import { finished, newDraft, type Step, withStep } from "./draft";
import { checkerSpot, HEIGHT, laneOf, RADIUS, WIDTH } from "./geometry";
import { HopArrows } from "./hints";
import { InputLayer, type Selection } from "./input";
import type { Obstacle } from "./long";
import { useNews, useResult } from "./news";
import { afterHops, type BackgammonView, countAt, hopsOf } from "./position";
import { latestThrows } from "./throws";
import { words } from "./words";

const VIEW_BOX = `0 0 ${WIDTH} ${HEIGHT}`;
const CUBE_ACTIONS = ["double", "drop", "take", "roll"] as const;

/** My unconfirmed steps, the order of my dice and what stopped my last try. A new position forgets them. */
function useDraft(props: BoardProps<BackgammonView>) {
  const { variant, view, seat, legal } = props;
  const position = JSON.stringify([plyOf(props), view.board, view.dice]);
  const blank = { position, steps: [] as Step[], swapped: false, obstacle: null as Obstacle | null };
  const [saved, save] = useState(blank);
  const entry = saved.position === position ? saved : blank;
  const order = view.dice?.toSorted((a, b) => (entry.swapped ? a - b : b - a));
  const draft = useMemo(
    () =>
      order && seat != null && legal.length
        ? entry.steps.reduce(withStep, newDraft(variant, view.board, seat, order, legal))
        : null,
    [view, seat, legal, saved],
  );
  const change = (part: Partial<typeof blank>) => save({ ...entry, obstacle: null, ...part });
  return {
    draft,
    order,
    obstacle: entry.obstacle,
    play: (steps: Step[]) => change({ steps: [...entry.steps, ...steps] }),
    undo: () => change({ steps: entry.steps.slice(0, -1) }),
    swap: () => change({ swapped: !entry.swapped }),
    forget: () => change({ steps: [] }),
    refuse: (obstacle: Obstacle | null) => change({ obstacle }),
  };
}

function sideInWords(counts: number[], seat: number): string {
  const stacks = counts.flatMap((count, point) => (count ? words.stack(count, point) : []));
  return `${words.seats[seat]}: ${stacks.reverse().join(", ")}.`;
}

export function BackgammonBoard(props: BoardProps<BackgammonView>) {
  const { variant, view, plays, options, turn, seat, facing, legal, pending, hints = [], act } = props;
  const { draft, order, obstacle, play, undo, swap, forget, refuse } = useDraft(props);
  const [selection, setSelection] = useState<Selection | null>(null);
  const throws = latestThrows(props);
  const ready = draft && finished(draft);
  const board =
    draft?.board ??
    (pending && seat != null ? afterHops(view.board, seat, hopsOf(pending), variant) : view.board);
  const held =
    draft && selection?.at ? { seat: draft.seat, point: selection.point, at: selection.at } : undefined;
  const last = plays.findLast(({ kind }) => kind === "move" || kind === "deal");
  const result = useResult(props);
  const notice = obstacle ? words.obstacles[obstacle] : result;
  const news = useNews(props, throws);
  const opening = throws.some((roll) => roll.won && roll.state === "live");
  const aboutCube = hints.some(({ kind, action }) => kind === "better" && hopsOf(action).length === 0);
  // Roll and Take appear where Confirm was, and Take also where a finger may be waiting for Roll.
  const [resting, rest] = useCooldown();
  useLayoutEffect(() => {
    if (view.doubled) rest();
  }, [view.doubled]);
  const lane = (seat: number) => laneOf(seat, facing, variant);
  const send = (action: string) => {
    rest();
    act(action);
  };

  return (
    <section class="backgammon" aria-label={words.board}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would be a tooltip */}
      <svg viewBox={VIEW_BOX} class={draft ? "moving" : aboutCube ? "cube-hint" : undefined}>
        <Case {...{ variant, facing }} numbered={lane(seat ?? facing)} />
        {options.cube !== false && <Cube view={view} facing={facing} />}
        <CheckerStacks {...{ board, facing, variant, held }} />
        {last?.kind === "move" && !pending && !draft?.played.length && hints.length === 0 && (
          <Landings board={view.board} seat={last.seat} action={last.action} lane={lane(last.seat)} />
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
            <HopArrows key={hint.kind} {...{ hint, facing, variant }} board={view.board} seat={turn} />
          ))}
        {draft && (
          <InputLayer {...{ draft, selection, setSelection, play, swap, refuse }} lane={lane(draft.seat)} />
        )}
      </svg>
      <p class="spoken">{board.map(sideInWords).join(" ")}</p>
      <div class="strip">
        <p>
          <span aria-live="polite">
            {notice && <strong key={notice}>{notice}</strong>}{" "}
            <span class={opening && draft ? "spare" : undefined}>{obstacle ? "" : news}</span>
          </span>{" "}
          {draft && !ready && !notice && (opening || !news) && words.howToMove}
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

export function BackgammonPreview({ variant, view, facing, marks, labelled }: PreviewProps<BackgammonView>) {
  return (
    <div class={labelled ? "backgammon labelled" : "backgammon"}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Case {...{ variant, facing }} numbered={labelled ? "near" : undefined} />
        <CheckerStacks board={view.board} {...{ facing, variant }} />
        {view.cube.owner != null && <Cube view={view} facing={facing} />}
        {marks && view.dice && (
          <Dice roll={{ id: 0, seat: 0, dice: view.dice, opening: false, state: "live" }} near />
        )}
        {marks?.includes(WAY) && <Way />}
        {marks
          ?.filter((mark) => mark !== WAY)
          .map((point) => {
            const { x, y } = checkerSpot(Number(point), "near", countAt(view.board, facing, Number(point)));
            return <circle key={point} class="target" cx={x} cy={y} r={RADIUS * 0.7} />;
          })}
      </svg>
    </div>
  );
}
