// What waits for a moderator. For anybody else it stays empty, and nothing is asked.

import { Refreshed } from "../../net/refreshed";
import { session } from "../../net/session";
import { useRequest } from "../../ui/use-request";

const PAUSE_MS = 1000;

export const dashboard = new Refreshed({ t: "desk" }, PAUSE_MS, () => Boolean(session.me.value?.moderator));

export function followDashboard(): void {
  session.listen((frame) => {
    if (frame.t !== "notice" || frame.kind !== "desk") return;
    if (frame.moderator === undefined) dashboard.refreshSoon();
    else session.sayHello();
  });
}

export const useModeratorRequest = () => useRequest(() => dashboard.refresh());
