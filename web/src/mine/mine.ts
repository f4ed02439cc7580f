// My games, invitations and seek. Notices can be lost or doubled, so they only prompt asking for these again.

import type { OwnRoom } from "../net/protocol";
import { type Fresh, Refreshed } from "../net/refreshed";
import type { Session } from "../net/session";
import { path, shownRoom } from "../page/route";

const PAUSE_MS = 250;
const POLL_MS = 3000;

export type Mine = Refreshed<{ t: "mine" }>;
export type Own = Fresh<{ t: "mine" }>;

export const isTimedGame = ({ status, clock, seat }: OwnRoom) =>
  status === "playing" && clock != null && seat != null;

export function followMine(session: Session): Mine {
  const mine: Mine = new Refreshed(session, { t: "mine" }, PAUSE_MS);
  session.listen((frame) => frame.t === "notice" && mine.refreshSoon());
  path.subscribe(() => mine.refreshSoon());
  // No notice tells of a move in a timed game, or of a seek that has died with its node.
  setInterval(() => {
    const { rooms = [], seek } = mine.value ?? {};
    if (seek || rooms.some((each) => isTimedGame(each) && each.room !== shownRoom())) mine.refreshSoon();
  }, POLL_MS);
  return mine;
}
