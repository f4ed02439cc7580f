// What waits for a moderator. For anybody else it stays empty, and nothing is asked.

import { Refreshed } from "../net/refreshed";
import { session } from "../net/session";

const PAUSE_MS = 1000;

export const desk = new Refreshed({ t: "desk" }, PAUSE_MS, () => Boolean(session.me.value?.moderator));

export function followDesk(): void {
  session.listen((frame) => {
    if (frame.t !== "notice" || frame.kind !== "desk") return;
    if (frame.moderator === undefined) desk.refreshSoon();
    else session.sayHello();
  });
}
