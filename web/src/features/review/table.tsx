// A finished game with its review: the board with the better move, the chances, and the marked moves.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hint } from "../../boards/base/game";
import { nameOf } from "../../strings/names";
import { Link, roomPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { NOTHING } from "../games/feed";
import { About } from "../room/about";
import { Chat } from "../room/chat";
import { MoveList } from "../room/move-list";
import { Offers } from "../room/offers";
import { useReplay } from "../room/replay";
import { ReplayBar } from "../room/replay-bar";
import { SeatBar, Seats } from "../room/seat-bar";
import { useGameSounds } from "../room/sounds";
import type { TableProps } from "../room/table";
import { TournamentStrip } from "../tournaments/strip";
import { ChanceChart } from "./chart";
import { Figures, SeatFigure } from "./figures";
import { Line, roomAhead, useLine } from "./line";
import { usePractice } from "./practice";
import { PracticePanel } from "./practice-panel";
import { Progress } from "./progress";
import { movesOf, outlookOf, type ReviewedMove } from "./reviewed-moves";
import { useReview } from "./use-review";
import { Glyph, Verdict } from "./verdict";
import { words } from "./words";
import "./review.css";

const IDLE = { playing: false, legal: NOTHING, pending: null, act() {} };

const hintsOf = ({ action, best }: ReviewedMove): Hint[] => [
  { kind: "played", action },
  { kind: "better", action: best },
];

export function ReviewTable({ room, game, feed, followed }: TableProps) {
  const [state, again] = useReview(room.room);
  const review = state.status === "done" ? state : null;
  const moves = useMemo(() => movesOf(room, state), [state, room.plays]);
  const marked = moves.filter(({ mark }) => mark);
  const mine = marked.filter(({ seat }) => review && seat === room.seat);
  const { start, practice } = usePractice(mine);
  const played = useReplay(
    room,
    false,
    marked.map(({ seq }) => seq),
  );
  const [turns, setTurns] = useState(0);
  const facing = ((room.seat ?? 0) + turns) % room.players.length;
  const [charted, chart] = useState<number | null>(null);
  const outlook = outlookOf(room, game, charted ?? facing);
  const move = practice?.move ?? moves.find(({ seq }) => seq === played.at);
  const { depth, show, replay } = useLine(practice ? undefined : move, played);
  // A marked move is drawn on the position that it was made in, beside the better one.
  const shown = useMemo(
    () => (move?.mark ? roomAhead(room, move, depth) : played.shown),
    [move?.seq, depth, played.shown],
  );
  useTitle(words.title);
  useGameSounds(room, game);

  const tryAgain = useRef<HTMLButtonElement>(null);
  const practised = useRef(false);
  useLayoutEffect(() => {
    if (practice) {
      replay.show(practice.move.seq);
      document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
    } else if (practised.current) tryAgain.current?.focus({ preventScroll: true });
    practised.current = practice != null;
  }, [practice?.move]);

  const bar = (seat: number) => (
    <SeatBar key={seat} {...{ room, shown, game, seat }} away={false} change={followed.ratings?.[seat]}>
      {review?.seats[seat] && <SeatFigure figures={review.seats[seat]} />}
    </SeatBar>
  );
  const nextMarked = marked.find(({ seq }) => seq > replay.at) ?? marked[0];
  return (
    <main class="table review">
      <Seats {...{ room, facing, bar }}>
        <game.Board
          {...shown}
          facing={facing}
          {...(practice?.board ?? { ...IDLE, hints: move?.mark && !depth ? hintsOf(move) : [] })}
        />
      </Seats>
      <div class="sheet card">
        <div class="actions">
          <Offers {...{ room, game, feed }} />
        </div>
        {practice ? (
          <PracticePanel {...{ practice, game }} before={shown} />
        ) : (
          <>
            <div class="status verdict" aria-live="polite" aria-atomic={review != null}>
              {review || move ? (
                <Verdict {...{ room, game, review, move }} />
              ) : (
                <Progress {...{ state, again }} />
              )}
            </div>
            {marked.length > 0 && <Line {...{ room, game, move, depth, show }} />}
            <div class="actions">
              <div class="controls">
                {mine.length > 0 && (
                  <button ref={tryAgain} type="button" class="button primary" onClick={start}>
                    {words.tryAgain(mine.length)}
                  </button>
                )}
                {nextMarked && (
                  <button type="button" class="button onward" onClick={() => replay.show(nextMarked.seq)}>
                    {words.nextMistake}
                  </button>
                )}
                {review && moves.length > 0 && mine.length === 0 && (room.seat != null || !nextMarked) && (
                  <p class="muted">{nextMarked ? words.noneMine : words.none}</p>
                )}
              </div>
            </div>
            <ReplayBar
              {...{ room, replay }}
              flip={game.sameFromAllSides ? null : () => setTurns(turns + 1)}
            />
            {review && moves.length > 0 && (
              <ChanceChart {...{ moves, outlook, replay }} names={room.players.map(nameOf)} choose={chart} />
            )}
            <MoveList
              {...{ room, game, replay }}
              notes={marked.map((each) => ({ seq: each.seq, sign: <Glyph key={each.seq} move={each} /> }))}
            />
          </>
        )}
      </div>
      <div class="beside">
        <div class="leaving">
          {room.tournament && <TournamentStrip id={room.tournament} room={room} />}
          <Link to={roomPath(room.room)} class="button">
            {words.back}
          </Link>
        </div>
        {review && <Figures {...{ room, game, review }} />}
        <About {...{ shown, game }} spectators={followed.presence?.spectators ?? 0} />
        <Chat {...{ room, feed }} lines={followed.chat} />
      </div>
    </main>
  );
}
