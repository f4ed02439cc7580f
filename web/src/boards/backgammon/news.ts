// What a player could miss because the server, or the computer, played on at once.

import { useIsRecent } from "../../ui/timers";
import type { Progress } from "../base/game";
import type { BackgammonView } from "./position";
import { highFirst, roundWords, side, type Throw } from "./throws";
import { words } from "./words";

type Story = Progress<BackgammonView>;

/** How the last game ended. It stays until I have moved in the next, or both sides have for a spectator. */
export function useResult({ plays, seat }: Story): string {
  const round = plays.findLast((play) => play.kind === "round");
  const fresh = useIsRecent(round?.seq);
  if (!round) return "";
  const movedOn = (seat == null ? [0, 1] : [seat]).every((each) =>
    plays.some((play) => play.seq > round.seq && play.kind === "move" && play.seat === each),
  );
  return fresh || !movedOn ? roundWords(round) : "";
}

/** A double, its taking, a roll that could not be played, or the opening roll. */
export function useNews({ initial, view, plays, turn }: Story, throws: Throw[]): string {
  const game = plays.slice(plays.findLastIndex(({ kind }) => kind === "round") + 1);
  const moves = game.filter((play) => play.kind === "move");
  const last = moves.at(-1);
  const pass = moves.findLast(({ action }) => action === "pass");
  const freshPass = useIsRecent(pass?.seq);

  if (view.doubled && turn != null) return words.doubles(side(1 - turn), view.cube.value * 2);
  if (last?.action === "take") return words.takes(side(last.seat), view.cube.value);
  if (pass && (pass === last || freshPass)) {
    const roll = plays.filter((play) => play.kind === "roll").findLast(({ seq }) => seq < pass.seq);
    return words.passed(side(pass.seat), highFirst(roll?.dice ?? initial.dice ?? []));
  }
  const first = throws.find(({ won, state }) => won && state === "live");
  return first?.won ? words.opening(side(first.seat), first.won) : "";
}
