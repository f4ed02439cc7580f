// What the review says of one move, in words.

import type { Game } from "../../boards/base/game";
import type { DoneReview } from "../../net/generated/reviews";
import type { Play } from "../../net/protocol";
import { nameAt } from "../../strings/names";
import type { Room } from "../games/state";
import { words as roomWords } from "../room/words";
import { choiceWords, GLYPHS, type ReviewedMove, roomBefore } from "./reviewed-moves";
import { words } from "./words";

export function Choice({ written, spoken }: { written: string; spoken: string }) {
  return (
    <>
      <b aria-hidden="true">{written}</b>
      <span class="spoken">{spoken}</span>
    </>
  );
}

/** The signs are for the eye, and their name for a screen reader and the pointer. */
export function Glyph({ move: { mark, action } }: { move: ReviewedMove }) {
  if (!mark) return null;
  return (
    <span class={`glyph ${mark}`} role="img" aria-label={words.marks[mark]} title={words.marks[mark]}>
      {action === "roll" && "×2"}
      {GLYPHS[mark]}
    </span>
  );
}

interface Props {
  room: Room;
  game: Game;
  /** Null while it is being made. */
  review: DoneReview | null;
  move: ReviewedMove | undefined;
  /** The event that led to the board's position. */
  play: Play | undefined;
  showBetter(move: ReviewedMove): void;
}

export function Verdict({ room, game, review, move, play, showBetter }: Props) {
  if (!move && play) {
    const luck = review?.luck?.find(({ step }) => step === play.step);
    return (
      <p>
        {play.kind === "roll" ? roomWords.rolled(play.dice) : words.dealt}{" "}
        {luck && <small class="muted">{words.rollLuck(luck.luck)}</small>}
      </p>
    );
  }
  if (!move) return <p class="muted">{review?.moves.length ? words.start : roomWords.noMoves}</p>;
  const before = roomBefore(room, move);
  const [best] = move.ahead ?? move.alternatives ?? [];
  const roll = before.plays.findLast(({ kind }) => kind === "move" || kind === "roll");
  const luck = move.action !== "roll" && review?.luck?.find(({ step }) => step === roll?.step);
  const inEquity = game.hasCube != null;
  const notes = [
    move.mark && (inEquity ? words.equityLost(move.loss) : words.chancesLost(100 * move.loss)),
    luck && luck.seat === move.seat && words.rollLuck(luck.luck),
  ].filter(Boolean);
  return (
    <>
      <p>
        <bdi>{nameAt(room, move.seat)}</bdi>: <Choice {...choiceWords(game, before, move)} />
        {move.mark && <strong class={move.mark}> {words.marks[move.mark]}</strong>}
      </p>
      <p>
        {best && (
          <button type="button" class="better" onClick={() => showBetter(move)}>
            {words.better} <Choice {...choiceWords(game, before, best)} />.
          </button>
        )}{" "}
        <small class="muted">{notes.join(" · ")}</small>
      </p>
    </>
  );
}
