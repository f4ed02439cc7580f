// A move being put together one die at a time.
//
// `legal` lists each set of hops once, in one order. So this works out which hop may come next:
// one that can be played now, and after which the rest of some listed set still can.

import { walls } from "./long";
import { afterHops, BAR, type Checkers, countAt, type Hop, hopsOf, OFF } from "./position";

const HOME = 6;
const CHECKERS = 15;

export interface Step extends Hop {
  die: number;
}

export interface Draft {
  variant: string;
  seat: number;
  board: Checkers;
  /** The dice not yet played, in the order that a tap tries them. */
  dice: number[];
  played: Step[];
  /** The listed actions that hold every step played, with the hops that each still lacks. */
  open: { action: string; rest: Hop[] }[];
}

export const diceToPlay = (roll: number[]) => (roll[0] === roll[1] ? [...roll, ...roll] : roll);

export function newDraft(
  variant: string,
  board: Checkers,
  seat: number,
  roll: number[],
  legal: readonly string[],
): Draft {
  const open = legal.map((action) => ({ action, rest: hopsOf(action) })).filter(({ rest }) => rest.length);
  return { variant, seat, board, dice: diceToPlay(roll), played: [], open };
}

/** The last checker may come off at once, though `legal` lists only the way that plays the lower die first. */
const wins = ({ board, seat, played }: Draft, { to }: Hop) =>
  to === OFF && played.length === 0 && countAt(board, seat, OFF) === CHECKERS - 1;

export function withStep(draft: Draft, step: Step): Draft {
  const open = draft.open.flatMap(({ action, rest }) => {
    if (wins(draft, step)) return [{ action, rest: [] }];
    const index = rest.findIndex(({ from, to }) => from === step.from && to === step.to);
    return index < 0 ? [] : [{ action, rest: rest.toSpliced(index, 1) }];
  });
  return {
    ...draft,
    board: afterHops(draft.board, draft.seat, [step], draft.variant),
    dice: draft.dice.toSpliced(draft.dice.indexOf(step.die), 1),
    played: [...draft.played, step],
    open,
  };
}

/** The listed action that the steps add up to, once they do. */
export const finished = (draft: Draft) => draft.open.find(({ rest }) => rest.length === 0)?.action;

/** The steps that may come next, those of the first die first. */
export function nextSteps(draft: Draft): Step[] {
  return playable(draft).filter((step) => canFinish(withStep(draft, step)));
}

/** Each place that the checker on `from` can reach, with the fewest steps that take it there. */
export function routes(draft: Draft, from: number): Map<number, Step[]> {
  const found = new Map<number, Step[]>();
  const trails = [{ at: from, draft }];
  for (const trail of trails) {
    for (const step of nextSteps(trail.draft).filter((each) => each.from === trail.at)) {
      const next = withStep(trail.draft, step);
      if (!found.has(step.to)) found.set(step.to, next.played.slice(draft.played.length));
      trails.push({ at: step.to, draft: next });
    }
  }
  return found;
}

function canFinish(draft: Draft): boolean {
  return finished(draft) !== undefined || playable(draft).some((step) => canFinish(withStep(draft, step)));
}

/** Blocked points need no check here: no listed hop lands on one, in any order. */
function playable(draft: Draft): Step[] {
  const { board, seat, dice, open } = draft;
  const rearmost = board[seat]?.findLastIndex((count) => count > 0) ?? OFF;
  const steps: Step[] = [];
  for (const die of new Set(dice)) {
    for (let from = rearmost; from > OFF; from--) {
      const to = Math.max(OFF, from - die);
      if (countAt(board, seat, from) === 0 || (rearmost === BAR && from !== BAR)) continue;
      if (to === OFF && (rearmost > HOME || (die > from && from !== rearmost))) continue;
      const listed = open.some(({ rest }) => rest.some((hop) => hop.from === from && hop.to === to));
      if ((listed && !walls(draft, { from, to })) || wins(draft, { from, to })) steps.push({ from, to, die });
    }
  }
  return steps;
}
