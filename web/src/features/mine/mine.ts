// My games, invitations and seek. Notices can be lost or doubled, so they only prompt asking for these again.

import type { Answer, OwnRoom } from "../../net/protocol";
import { type Fresh, Refreshed } from "../../net/refreshed";
import { session } from "../../net/session";
import { isRealTime } from "../../net/time-control";
import { shownRoom } from "../../ui/router";

const PAUSE_MS = 250;
const POLL_MS = 3000;
const MANY_ROOMS = 20;
const WHOLE_EVERY_MS = 60_000;

/** Of many rooms it asks only for those that may have changed, and now and then for all, in case a hint was lost. */
class Mine extends Refreshed<{ t: "mine" }> {
  private wholeAsked = 0;

  protected override async ask(changed: string[] | null): Promise<Answer<{ t: "mine" }>> {
    const known = this.value?.rooms ?? [];
    const rooms = changed && [...changed, ...known.filter(isTimedGame).map(({ room }) => room)];
    const isOld = performance.now() - this.wholeAsked > WHOLE_EVERY_MS;
    if (!rooms || rooms.length > MANY_ROOMS || known.length <= MANY_ROOMS || isOld) {
      this.wholeAsked = performance.now();
      return super.ask(null);
    }
    const answer = await session.askWithRetries(() => ({ t: "mine", rooms }));
    if (answer.t !== "ok") return answer;
    const kept = known.flatMap((was) =>
      rooms.includes(was.room) ? answer.rooms.filter(({ room }) => room === was.room) : was,
    );
    return { ...answer, rooms: [...answer.rooms.filter((each) => !kept.includes(each)), ...kept] };
  }
}

export const mine = new Mine({ t: "mine" }, PAUSE_MS);
export type Own = Fresh<{ t: "mine" }>;

/** A game of mine that has begun, and is not paused. */
export const goesOn = ({ status, seat, paused }: OwnRoom) => status === "playing" && seat != null && !paused;

/** It needs me at the board just now. */
export const isTimedGame = (room: OwnRoom) => goesOn(room) && isRealTime(room.clock);

/** I play it against the computer alone, so it waits when a person comes. */
export const givesWay = ({ players }: OwnRoom) => players.filter((each) => !each?.computer).length === 1;

export const isMyMove = (room: OwnRoom) => goesOn(room) && room.turn === room.seat;

const RANKS = [isTimedGame, isMyMove, goesOn, ({ status }: OwnRoom) => status === "playing", () => true];

/** Timed games, those in which I am on turn, the others, paused ones, and tables. Each by the time that is left. */
export function byUrgency(a: OwnRoom, b: OwnRoom): number {
  const rank = (room: OwnRoom) => RANKS.findIndex((fits) => fits(room));
  const due = ({ clock, deadline }: OwnRoom) => (!isRealTime(clock) && deadline) || Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || due(a) - due(b);
}

export function followMine(): void {
  session.listen(
    (frame) => frame.t === "notice" && mine.refreshSoon("room" in frame && frame.room ? [frame.room] : []),
  );
  // No notice tells of a move in a timed game, or of a seek that has died with its node.
  setInterval(() => {
    const { rooms = [], seek } = mine.value ?? {};
    if (seek || rooms.some((each) => isTimedGame(each) && each.room !== shownRoom())) mine.refreshSoon([]);
  }, POLL_MS);
}
