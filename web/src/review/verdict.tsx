// What the review says of one move, in words.

import type { Game } from "../boards/game";
import type { DoneReview } from "../net/generated/reviews";
import { nameAt } from "../players/naming";
import type { Room } from "../room/state";
import { strings } from "../strings";
import { choiceWords, GLYPHS, type Moment, roomBefore } from "./moments";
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
export function Glyph({ moment: { mark, action } }: { moment: Moment }) {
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
  moment: Moment | undefined;
}

export function Verdict({ room, game, review, moment }: Props) {
  if (!moment) return <p class="muted">{review?.moves.length ? words.start : strings.room.noMoves}</p>;
  const before = roomBefore(room, moment);
  const [best] = moment.ahead ?? moment.alternatives ?? [];
  const roll = before.plays.findLast(({ kind }) => kind === "move" || kind === "roll");
  const luck = moment.action !== "roll" && review?.luck?.find(({ step }) => step === roll?.step);
  const inEquity = game.hasCube != null;
  const notes = [
    moment.mark && (inEquity ? words.equityLost(moment.loss) : words.chancesLost(100 * moment.loss)),
    luck && luck.seat === moment.seat && words.rollLuck(luck.luck),
  ].filter(Boolean);
  return (
    <>
      <p>
        <bdi>{nameAt(room, moment.seat)}</bdi>: <Choice {...choiceWords(game, before, moment)} />
        {moment.mark && <strong class={moment.mark}> {words.marks[moment.mark]}</strong>}
      </p>
      <p>
        {best && (
          <span class="better">
            {words.better} <Choice {...choiceWords(game, before, best)} />.{" "}
          </span>
        )}
        <small class="muted">{notes.join(" · ")}</small>
      </p>
    </>
  );
}
