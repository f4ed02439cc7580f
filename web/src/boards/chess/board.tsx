// The chess board: chessground, kept in step with the room.

import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Config } from "@lichess-org/chessground/config";
import type { Key, MoveMetadata } from "@lichess-org/chessground/types";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SquareArrows } from "../base/arrows";
import type { BoardProps, PreviewProps } from "../base/game";
import { sideInCheck } from "./check";
import {
  type ChessView,
  colourOf,
  destinations,
  gestures,
  sideToMove,
  spotOf,
  squaresOf,
  takenInPassing,
} from "./position";
import { PromotionPicker } from "./promotion";
import { piecesInWords } from "./spoken";
import { words } from "./words";

function useGround(config: Config) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    ground.current = Chessground(element.current, {
      animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches, duration: 180 },
      drawable: { enabled: false, visible: false },
      ...config,
    });
    return () => ground.current?.destroy();
  }, []);
  return { element, ground };
}

export function ChessBoard({
  view,
  plays,
  seat,
  facing,
  playing,
  legal,
  pending,
  hints,
  act,
}: BoardProps<ChessView>) {
  const orientation = colourOf(facing);
  const { element, ground } = useGround({ fen: view.fen, orientation, movable: { free: false } });
  const [promotion, setPromotion] = useState<{ from: Key; to: Key; fen: string } | null>(null);
  const promoting = promotion?.fen === view.fen && legal.length > 0 ? promotion : null;
  const last = plays.findLast((play) => play.kind === "move");

  const actions = gestures(view, legal);
  const moved = (from: Key, to: Key, { premove }: MoveMetadata) => {
    // A premove is made to save time, so it promotes to a queen without asking.
    if (premove && legal.includes(`${from}${to}q`)) return act(`${from}${to}q`);
    const action = actions.get(from + to);
    if (!action) return setPromotion({ from, to, fen: view.fen });
    const taken = ground.current?.state.pieces.get(to)?.role === "pawn" && takenInPassing(view, from, to);
    if (taken) ground.current?.setPieces(new Map([[taken, undefined]]));
    act(action);
  };

  const was = useRef({ plies: 0, pending });
  useLayoutEffect(() => {
    // A premove is cancelled when the move before it is taken back or refused.
    const undone = plays.length < was.current.plies + Number(Boolean(was.current.pending && !pending));
    if (!playing || undone) ground.current?.cancelMove();
    was.current = { plies: plays.length, pending };
    if (pending || promoting) {
      // The piece stays where the player put it, until the server or the picker has answered.
      ground.current?.set({ orientation, movable: { dests: new Map() } });
      return;
    }
    ground.current?.set({
      fen: view.fen,
      orientation,
      turnColor: sideToMove(view),
      lastMove: last && squaresOf(last.action),
      check: sideInCheck(view),
      movable: {
        color: seat != null && playing ? colourOf(seat) : undefined,
        dests: destinations(actions.keys()),
        events: { after: moved },
      },
    });
    if (legal.length > 0) ground.current?.playPremove();
  }, [view.fen, last, seat, orientation, playing, legal, pending, promoting]);

  return (
    <section
      class="chess"
      aria-label={words.board}
      onContextMenu={(event) => {
        event.preventDefault();
        ground.current?.cancelMove();
      }}
      data-movable={legal.length > 0}
      // chessground caches the board's place on the screen, which is wrong after the layout shifts.
      onPointerDownCapture={() => ground.current?.state.dom.bounds.clear()}
    >
      <div ref={element} aria-hidden="true" />
      <SquareArrows
        hints={hints}
        size={8}
        squares={(uci) => squaresOf(uci).map((each) => spotOf(each, facing))}
      />
      <p class="spoken">{piecesInWords(view)}</p>
      {promoting && (
        <PromotionPicker
          square={promoting.to}
          colour={sideToMove(view)}
          orientation={orientation}
          tapped={!ground.current?.state.stats.dragged}
          cancel={() => setPromotion(null)}
          pick={(role, letter) => {
            ground.current?.setPieces(new Map([[promoting.to, { role, color: sideToMove(view) }]]));
            act(promoting.from + promoting.to + letter);
            setPromotion(null);
          }}
        />
      )}
    </section>
  );
}

export function ChessPreview({ view, facing, marks, labelled = false }: PreviewProps<ChessView>) {
  const { fen } = view;
  const orientation = colourOf(facing);
  const { element, ground } = useGround({
    fen,
    orientation,
    viewOnly: true,
    coordinates: labelled,
    highlight: { custom: new Map(marks?.map((square) => [square as Key, "marked"])) },
  });
  useLayoutEffect(
    () => ground.current?.set({ fen, orientation, check: sideInCheck(view) }),
    [fen, orientation],
  );
  return (
    <div class="chess">
      <div ref={element} />
    </div>
  );
}
