// What waits for a moderator. For anybody else it stays empty, and nothing is asked.

import { Refreshed } from "../net/refreshed";
import type { Session } from "../net/session";

const PAUSE_MS = 1000;

export function followDesk(session: Session) {
  const desk = new Refreshed(session, { t: "desk" }, PAUSE_MS, () => Boolean(session.me.value?.moderator));
  session.listen((frame) => {
    if (frame.t !== "notice" || frame.kind !== "desk") return;
    if (frame.moderator === undefined) desk.refreshSoon();
    else session.sayHello();
  });
  return desk;
}
