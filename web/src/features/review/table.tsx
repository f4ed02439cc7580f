// A finished game with its review, on the analysis board: the marks and the chances, and any move to try.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hint } from "../../boards/base/game";
import { nameOf } from "../../strings/names";
import { Link, roomPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { useAddress } from "../analysis/address";
import { StudyBoard, useSeen } from "../analysis/board";
import { Lines } from "../analysis/lines";
import { Moves, textOf } from "../analysis/moves";
import { PlayFromHere, Tools } from "../analysis/tools";
import { keptTree, type Stop, treeOf } from "../analysis/tree";
import { useEngine } from "../analysis/use-engine";
import { useStudy } from "../analysis/use-study";
import { PuzzlesLink } from "../puzzles/links";
import { About } from "../room/about";
import { Chat } from "../room/chat";
import { Offers } from "../room/offers";
import { ReplayBar } from "../room/replay-bar";
import { SeatBar, Seats } from "../room/seat-bar";
import { useGameSounds } from "../room/sounds";
import type { TableProps } from "../room/table";
import { TournamentStrip } from "../tournaments/strip";
import { ChanceChart } from "./chart";
import { Figures, SeatFigure } from "./figures";
import { usePractice } from "./practice";
import { PracticePanel } from "./practice-panel";
import { Progress } from "./progress";
import { movesOf, outlookOf, type ReviewedMove, roomBefore } from "./reviewed-moves";
import { useReview } from "./use-review";
import { Choice, Glyph, Verdict } from "./verdict";
import { words } from "./words";
import "../analysis/analysis.css";
import "./review.css";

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
  const origin = { room: room.room };
  const root = useMemo(() => keptTree(origin, () => treeOf(room)), []);
  const judged = ({ step, play }: Stop) =>
    step == null ? undefined : moves.find(({ seq }) => seq === play?.seq);
  // A marked move is drawn on the position that it was made in, beside the better one.
  const study = useStudy(game, origin, root, (stop) => Boolean(judged(stop)?.mark));
  const { stop, branch, replay } = study;
  const opinion = useEngine(game, origin, study.shown, !practice);
  const address = useAddress(study);
  const [turns, setTurns] = useState(0);
  const facing = ((room.seat ?? 0) + turns) % room.players.length;
  const [charted, chart] = useState<number | null>(null);
  const outlook = outlookOf(room, game, charted ?? facing);
  const move = practice?.move ?? judged(stop);
  const seen = useSeen(game, study.shown);
  const before = useMemo(() => practice && roomBefore(room, practice.move), [practice?.move]);
  const shown = before ?? { ...seen, players: room.players };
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
  const at = branch.play?.seq ?? 0;
  const nextMarked = marked.find(({ seq }) => seq > at) ?? marked[0];
  const showBetter = ({ ahead, best }: ReviewedMove) =>
    study.play(ahead?.map(({ action }) => action) ?? [best], stop.parent ?? stop, 1);
  const said = textOf(game, stop);
  return (
    <main class={practice ? "table review" : "table review study"}>
      <Seats {...{ room, facing, bar }}>
        {practice ? (
          <game.Board {...shown} facing={facing} {...practice.board} />
        ) : (
          <StudyBoard
            {...{ game, study, opinion, facing }}
            seen={shown}
            hints={move && study.rewound ? hintsOf(move) : undefined}
          />
        )}
      </Seats>
      <div class="sheet card">
        <div class="actions">
          <Offers {...{ room, game, feed }} />
        </div>
        {practice ? (
          <PracticePanel {...{ practice, game }} before={shown} />
        ) : (
          <>
            <ReplayBar replay={replay} flip={game.sameFromAllSides ? null : () => setTurns(turns + 1)} />
            <div class="status verdict" aria-live="polite" aria-atomic={review != null}>
              {stop !== branch ? (
                <p>
                  <span class="muted">{words.sideLine}</span>{" "}
                  <Choice written={said} spoken={game.spoken?.(said) ?? said} />{" "}
                  <button type="button" class="link" onClick={() => study.go(branch)}>
                    {words.mainLine}
                  </button>
                </p>
              ) : review || move ? (
                <Verdict {...{ room, game, review, move, showBetter }} play={stop.play} />
              ) : (
                <Progress {...{ state, again }} />
              )}
            </div>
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
            <Lines {...{ game, study, opinion }} />
            <Moves
              {...{ room, game, study }}
              notes={marked.map((each) => ({ seq: each.seq, sign: <Glyph key={each.seq} move={each} /> }))}
            />
          </>
        )}
      </div>
      <div class="beside">
        {review && !practice && moves.length > 0 && (
          <ChanceChart
            {...{ moves, outlook }}
            replay={{ ...replay, at }}
            names={room.players.map(nameOf)}
            choose={chart}
          />
        )}
        <div class="leaving">
          {room.tournament && <TournamentStrip id={room.tournament} room={room} />}
          {!practice && <PlayFromHere name={room.game} {...{ game, study }} />}
          {review && <PuzzlesLink room={room.room} />}
          <Link to={roomPath(room.room)} class="button">
            {words.back}
          </Link>
        </div>
        {!practice && <Tools name={room.game} {...{ game, study, address }} />}
        {review && <Figures {...{ room, game, review }} />}
        {game.Sheet && <game.Sheet progress={shown} />}
        <About {...{ shown, game }} spectators={followed.presence?.spectators ?? 0} />
        <Chat {...{ room, feed }} lines={followed.chat} />
      </div>
    </main>
  );
}
