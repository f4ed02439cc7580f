// The board of an analysis, with the best moves as arrows and the chances as a bar.

import { useRef } from "preact/hooks";
import type { Game, Hint, Progress } from "../../boards/base/game";
import { FreeBoard } from "../../boards/free-board";
import type { BestLine } from "../../net/generated/analysis";
import { randomRoll } from "./dice";
import { awaitsDice, type Stop } from "./tree";
import type { Opinion } from "./use-engine";
import type { Study } from "./use-study";
import { words } from "./words";

/** Of the mover's expected score. A move that is further behind gets no arrow. */
const NEAR = 0.06;
const ROLL = ["roll"];

export const chanceOf = ({ chance, chances }: BestLine, seat: number) =>
  chances?.[seat] ?? (seat ? 1 - chance : chance);

function arrowsOf([best, ...others]: BestLine[], seat: number): Hint[] {
  if (!best || best.action === "roll") return [];
  // The hops of several plays of backgammon could not be told apart.
  const near = others.filter(
    (line) => line.equity == null && chanceOf(best, seat) - chanceOf(line, seat) < NEAR,
  );
  return [
    ...near.map(({ action }): Hint => ({ kind: "other", action })),
    { kind: "better", action: best.action },
  ];
}

/** Where there is nothing to choose, it is what the move before was found to be worth. */
function chanceAt({ lines, found, parent, action }: Stop, seat: number): number | undefined {
  const { winners } = found?.result ?? {};
  if (winners) return winners.length > 0 ? Number(winners.includes(seat)) : 0.5;
  const line = lines?.[0] ?? parent?.lines?.find((each) => each.action === action);
  return line && chanceOf(line, seat);
}

function Bar({ game, stop, facing }: { game: Game; stop: Stop; facing: number }) {
  const sides = game.sides(stop.progress);
  const last = useRef({ facing, chance: 0.5 });
  const kept = last.current.facing === facing ? last.current.chance : 1 - last.current.chance;
  const chance = chanceAt(stop, facing) ?? kept;
  last.current = { facing, chance };
  const [mine, theirs] = [sides[facing], sides[(facing + 1) % sides.length]];
  const label = words.chances(mine?.name ?? "", chance);
  return (
    <div class={`chance-bar side-${theirs?.colour}`} role="img" aria-label={label} title={label}>
      <i class={`side-${mine?.colour}`} style={{ "--share": chance }} />
    </div>
  );
}

/** As the seat on turn sees it. Its hand comes from the server, so the last position stays until then. */
export function useSeen<P extends Progress<unknown>>(game: Game, stop: Stop<P>): P {
  const seen = useRef<P>(null);
  const { found, progress } = stop;
  if (found) seen.current = { ...progress, turn: found.turn, ...(game.hidesHands && { view: found.view }) };
  else if (!game.hidesHands || !seen.current) seen.current = progress;
  return seen.current;
}

interface Props<P extends Progress<unknown>> {
  game: Game;
  study: Study<P>;
  seen: P;
  opinion: Opinion;
  facing: number;
  /** In place of the engine's. */
  hints?: Hint[] | undefined;
}

export function StudyBoard<P extends Progress<unknown>>({
  game,
  study,
  seen,
  opinion,
  facing,
  hints,
}: Props<P>) {
  const { shown, pending, play } = study;
  const actions = shown.found?.actions;
  return (
    <>
      <FreeBoard
        {...{ game, facing, pending }}
        progress={seen}
        actions={awaitsDice(shown) ? ROLL : actions}
        hints={pending ? [] : (hints ?? arrowsOf(opinion.lines, seen.turn ?? 0))}
        act={(action) => play([action === "roll" ? randomRoll(shown) : action])}
      />
      {opinion.on && <Bar {...{ game, facing }} stop={shown} />}
    </>
  );
}
