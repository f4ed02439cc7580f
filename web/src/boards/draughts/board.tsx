// The draughts board: the position, with my move on top of it until the server has answered.

import { useMemo, useRef } from "preact/hooks";
import { SquareArrows } from "../base/arrows";
import { type BoardProps, type PreviewProps, plyOf } from "../base/game";
import { useInput } from "./input";
import { Coordinates, Disc, translationOf, translationTo } from "./pieces";
import { type DraughtsView, movedAlong, type Pieces, pathOf, piecesOf, takenBy } from "./position";
import { useTravel } from "./travel";
import { seenFrom, spotOf, squaresOf, variantOf } from "./variants";
import { words } from "./words";

/** The pending action's path. A typed one can be anything, so it is shown only if it had been offered. */
function useSent({ legal, pending }: BoardProps<DraughtsView>) {
  const offered = useRef(legal);
  if (legal.length > 0) offered.current = legal;
  return pending && offered.current.includes(pending) ? pathOf(pending) : null;
}

export function DraughtsBoard(props: BoardProps<DraughtsView>) {
  const { initial, view, plays, facing, legal } = props;
  const variant = variantOf(props.variant);
  const element = useRef<HTMLElement>(null);
  const pieces = useMemo(() => piecesOf(view), [view.fen]);
  const { premove, entered, starts, ways, dragged, click, handlers } = useInput(props, variant, pieces);
  const sent = useSent(props);
  const ahead = sent ?? entered;
  const newest = plays.at(-1);
  const last = newest?.kind === "move" ? pathOf(newest.action) : [];
  const place = (square: string) => translationOf(variant, facing, square);
  const carried = useTravel(element, { ply: plyOf(props), last, ahead }, place);

  const shown = movedAlong(variant, pieces, ahead, sent != null);
  const jumped = takenBy(variant, pieces, ahead);
  const before = piecesOf(plays.at(-2)?.view ?? initial);
  const justTaken = takenBy(variant, before, last).filter((square) => !shown.has(square));
  const drawn: Pieces = new Map([...[...before].filter(([square]) => justTaken.includes(square)), ...shown]);
  const stateOf = (square: string) => {
    if (jumped.includes(square)) return sent ? "lifted" : "jumped";
    if (justTaken.includes(square)) return "lifted";
    return dragged && square === entered.at(-1) ? "held" : undefined;
  };
  const capturing = legal[0]?.includes("x") && entered.length < 2;

  return (
    <section
      ref={element}
      class="draughts"
      style={{ "--size": variant.size }}
      aria-label={words.board}
      data-movable={legal.length > 0}
      data-playing={props.playing}
      {...handlers(carried)}
    >
      {squaresOf(variant).map((square) => {
        const piece = shown.get(square);
        const start = starts.has(square) && entered.length < 2;
        const forced = capturing && starts.has(square);
        const goal = [ways.hops.has(square) && "hop", ways.ends.get(square) && "end"].filter(Boolean);
        const marks = [
          (sent ?? last).includes(square) && "last-move",
          premove.includes(square) && "premove",
          entered.includes(square) && "picked",
          start && "start",
          forced && "forced",
        ];
        return (
          <button
            key={square}
            type="button"
            class={["square", ...marks.filter(Boolean), ...goal].join(" ")}
            style={{ translate: place(square) }}
            data-square={square}
            tabIndex={legal.length > 0 && (start || goal.length > 0) ? 0 : -1}
            aria-label={words.square(
              square,
              piece ? words.piece(piece.colour, piece.king) : "",
              forced ? words.mustCapture : "",
            )}
            // The board handles pointers itself, so this takes only a keyboard's click, whose `detail` is 0.
            onClick={(event) => event.detail === 0 && click(square)}
          >
            {!variant.lettered && <span>{square}</span>}
          </button>
        );
      })}
      {variant.lettered && <Coordinates variant={variant} facing={facing} />}
      {[...drawn]
        // The order is kept stable, since reordering elements would interrupt their fading.
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([square, piece]) => {
          const state = stateOf(square);
          const held =
            state === "held" && dragged && translationTo({ x: dragged.x - 0.5, y: dragged.y - 0.5 });
          return (
            <Disc
              key={`${square} ${piece.colour}`}
              {...{ square, piece, state }}
              translate={held || place(square)}
            />
          );
        })}
      <SquareArrows
        hints={props.hints}
        size={variant.size}
        squares={(action) => pathOf(action).map((each) => seenFrom(variant, facing, spotOf(variant, each)))}
      />
    </section>
  );
}

export function DraughtsPreview({
  view,
  facing,
  marks,
  labelled,
  variant: name,
}: PreviewProps<DraughtsView>) {
  const variant = variantOf(name);
  return (
    <div class="draughts" style={{ "--size": variant.size }}>
      {marks?.map((square) => (
        <span key={square} class="square hop" style={{ translate: translationOf(variant, facing, square) }} />
      ))}
      {labelled && variant.lettered && <Coordinates variant={variant} facing={facing} />}
      {[...piecesOf(view)].map(([square, piece]) => (
        <Disc key={square} {...{ square, piece }} translate={translationOf(variant, facing, square)} />
      ))}
    </div>
  );
}
