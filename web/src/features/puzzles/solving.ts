// One puzzle being solved: my tries, the opponent's replies, and the solution once it is asked for.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game, Hint } from "../../boards/base/game";
import { progressAt, withPlays } from "../../boards/free-board";
import type { FreePlay } from "../../net/generated/analysis";
import type { Posed, Solved } from "../../net/generated/answers";
import { chime, knock } from "../../ui/sounds";
import { useRequest } from "../../ui/use-request";
import { NOTHING } from "../games/feed";
import type { words } from "./words";

/** How long a wrong try stays on the board, and how long the opponent seems to think. */
const WRONG_MS = 700;
const REPLY_MS = 450;

interface Stage {
  task: keyof typeof words.task;
  /** My right actions so far. */
  moves: string[];
  plays: FreePlay[];
  legal: readonly string[];
  pending?: string | null;
  /** What the stage becomes by itself, and when. */
  soon?: [Stage, number];
}

export function useSolving(posed: Posed, game: Game) {
  const [stage, setStage] = useState<Stage>({ task: "find", moves: [], plays: [], legal: posed.actions });
  /** The first answer that solved or failed it. Later tries count for nothing. */
  const [outcome, setOutcome] = useState<Solved | null>(null);
  const { ask, problem } = useRequest();
  const asking = useRef(false);
  useEffect(() => {
    if (!stage.soon) return;
    const [next, after] = stage.soon;
    const timer = setTimeout(() => setStage(next), after);
    return () => clearTimeout(timer);
  }, [stage]);
  const progress = useMemo(() => {
    const { last: action, view, turn } = posed;
    const led: FreePlay[] = action ? [{ kind: "move", seat: 1 - turn, action, text: action, view }] : [];
    const start = { ...progressAt(game, posed, view, turn), position: posed.position };
    return withPlays(start, [...led, ...stage.plays], turn);
  }, [stage.plays]);
  const depth = stage.plays.length;
  useEffect(() => {
    const last = depth > 0 && progress.plays.at(-1);
    const sound = last && game.soundOf(last);
    if (sound) knock(sound);
  }, [depth]);

  const solve = async (moves: string[], give_up = false) => {
    asking.current = true;
    const answer = await ask({ t: "solve", puzzle: posed.puzzle, moves, give_up });
    asking.current = false;
    if (answer?.solution && !outcome) setOutcome(answer);
    return answer;
  };
  /** False if it was no legal move. */
  const act = async (action: string) => {
    if (asking.current || stage.legal.length === 0) return false;
    // A typed move may be spelled in a way that no board can draw.
    setStage({ ...stage, legal: NOTHING, pending: stage.legal.includes(action) ? action : null });
    const moves = [...stage.moves, action];
    const answer = await solve(moves);
    if (!answer) setStage(stage);
    else if (!answer.right)
      setStage((now) => ({ ...now, task: "wrong", soon: [{ ...stage, task: "wrong" }, WRONG_MS] }));
    else if (answer.done) {
      setStage({ task: outcome ? "mended" : "solved", moves, plays: answer.plays, legal: NOTHING });
      chime("win");
    } else {
      const replied: Stage = { task: "more", moves, plays: answer.plays, legal: answer.actions };
      setStage({ ...replied, plays: answer.plays.slice(0, -1), legal: NOTHING, soon: [replied, REPLY_MS] });
    }
    return Boolean(answer);
  };
  /** Shows so many of the solution's moves. */
  const show = (depth: number, known = outcome) =>
    setStage({
      task: "shown",
      moves: [],
      plays: known?.solution_plays?.slice(0, depth) ?? [],
      legal: NOTHING,
    });
  const reveal = async () => {
    if (asking.current) return;
    const known = outcome ?? (await solve(stage.moves, true));
    if (known) show(2 * stage.moves.length, known);
  };

  const { task, legal, pending = null } = stage;
  const over = task === "solved" || task === "mended" || task === "shown";
  const coming = task === "shown" && depth % 2 === 0 && outcome?.solution?.[depth];
  const hints: Hint[] = coming ? [{ kind: "better", action: coming }] : [];
  const board = { game, progress, facing: posed.turn, actions: legal, pending, hints, act };
  return { board, task, over, outcome, problem, depth, act, show, reveal };
}

export type Solving = ReturnType<typeof useSolving>;
