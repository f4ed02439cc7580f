// "Try again": my marked moves one by one, each until I have found a good one or asked to see it.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps, Hint } from "../../boards/base/game";
import type { Alternative } from "../../net/generated/reviews";
import { NOTHING } from "../games/feed";
import type { ReviewedMove } from "./reviewed-moves";

/** How long a wrong try stays on the board. */
const WRONG_MS = 700;

interface Attempt {
  index: number;
  /** How many of the earlier ones I found. */
  found: number;
  tried?: Alternative | undefined;
  /** The try is still on the board. */
  standing?: boolean;
  revealed?: boolean;
}

export function usePractice(mistakes: ReviewedMove[]) {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const move = attempt ? mistakes[attempt.index] : undefined;
  const legal = useMemo(() => move?.alternatives?.map(({ action }) => action) ?? [], [move]);
  useEffect(() => {
    if (!attempt?.standing || attempt.tried?.good) return;
    const timer = setTimeout(() => setAttempt({ ...attempt, standing: false }), WRONG_MS);
    return () => clearTimeout(timer);
  }, [attempt]);
  const start = () => setAttempt({ index: 0, found: 0 });
  if (!attempt || !move) return { start, practice: null };

  const { index, tried, standing, revealed } = attempt;
  const solved = Boolean(tried?.good);
  const found = attempt.found + Number(solved);
  const better = solved ? tried?.action : revealed && move.best;
  const hints: Hint[] = [{ kind: "played", action: move.action }];
  const board: Pick<BoardProps<unknown>, "playing" | "legal" | "pending" | "hints" | "act"> = {
    playing: !revealed,
    legal: standing || revealed ? NOTHING : legal,
    pending: (standing && tried?.action) || null,
    hints: better ? [{ kind: "better", action: better }] : hints,
    act(action) {
      const chosen = move.alternatives?.find((each) => each.action === action);
      if (chosen && !better) setAttempt({ ...attempt, tried: chosen, standing: true });
    },
  };
  const practice = {
    ...{ move, board, tried, found, revealed },
    number: index + 1,
    count: mistakes.length,
    over: Boolean(better),
    reveal: () => setAttempt({ index, found, revealed: true }),
    next: () => setAttempt({ index: index + 1, found }),
    stop: () => setAttempt(null),
  };
  return { start, practice };
}

export type Practice = NonNullable<ReturnType<typeof usePractice>["practice"]>;
