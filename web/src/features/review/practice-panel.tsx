// What "Try again" asks and answers, and its buttons.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import type { Room } from "../games/state";
import { words as roomWords } from "../room/words";
import type { Practice } from "./practice";
import { choiceWords } from "./reviewed-moves";
import { Choice } from "./verdict";
import { words } from "./words";

interface Props {
  practice: Practice;
  game: Game;
  /** The room before the move that is tried again. */
  before: Room;
}

function Answer({ practice: { move, tried, revealed }, game, before }: Props) {
  const [best] = move.alternatives ?? [];
  const said = (choice: { action: string; text: string }) => (
    <Choice {...choiceWords(game, before, choice)} />
  );
  if (revealed && best)
    return (
      <span class="better">
        {words.better} {said(best)}.
      </span>
    );
  if (!tried) return <>{words.practice.find}</>;
  if (!tried.good)
    return (
      <>
        {said(tried)}: {tried.action === move.action ? words.practice.same : words.practice.wrong}
      </>
    );
  if (!best || tried.loss === best.loss)
    return (
      <span class="better">
        {said(tried)}: {words.practice.best}
      </span>
    );
  return (
    <span class="better">
      {said(tried)}: {words.practice.good} {said(best)}.
    </span>
  );
}

/** For those who cannot use the board. It is in the order of the alphabet, which gives nothing away. */
function MoveChoice({ practice: { move, board }, game, before }: Props) {
  const field = useRef<HTMLSelectElement>(null);
  const named = new Map(
    move.alternatives
      ?.map((each) => [choiceWords(game, before, each).written, each.action] as const)
      .toReversed(),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    board.act(field.current?.value ?? "");
  };
  return (
    <form class="move-field field-row" onSubmit={submit}>
      <select ref={field} aria-label={words.practice.choose}>
        <option value="">{words.practice.choose}</option>
        {[...named]
          .sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }))
          .map(([name, action]) => (
            <option key={action} value={action}>
              {name}
            </option>
          ))}
      </select>
      <button type="submit" class="button">
        {roomWords.play}
      </button>
    </form>
  );
}

export function PracticePanel(props: Props) {
  const { practice, game, before } = props;
  const { move, number, count, found, over } = practice;
  const [task, onward] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => (over ? onward : task).current?.focus({ preventScroll: true }), [number, over]);
  const last = over && number === count;
  return (
    <>
      <div ref={task} class="status verdict" role="status" tabIndex={-1}>
        <p>
          <span class="muted">{words.practice.number(number, count)}</span> {words.practice.played}{" "}
          <Choice {...choiceWords(game, before, move)} />
          {move.mark && <strong class={move.mark}> {words.marks[move.mark]}</strong>}
        </p>
        <p>
          <Answer {...props} /> {last && words.practice.score(found, count)}
        </p>
      </div>
      <div class="actions">
        <div class="controls">
          <button
            ref={onward}
            type="button"
            class={over ? "button primary" : "button"}
            onClick={over ? practice.next : practice.reveal}
          >
            {last ? words.practice.finish : over ? words.practice.next : words.practice.reveal}
          </button>
          {!last && (
            <button type="button" class="button" onClick={practice.stop}>
              {words.practice.stop}
            </button>
          )}
        </div>
        {!over && <MoveChoice key={number} {...props} />}
      </div>
    </>
  );
}
