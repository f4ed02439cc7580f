// The notifications on show: a click on one leads to its room, and one that has done its job goes.

import { addressOf } from "../../browser/site";
import { go, roomPath, shownRoom } from "../../ui/router";
import { mine } from "../mine/mine";
import { ownRegistration, push } from "./push";
import { LOBBY_TAG, takeTap } from "./worker-note";

export function followNotifications(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ room: string }>) => followTap(data.room);
  followTap();

  // It is asked for again whenever the address changes.
  mine.subscribe(() => tidy());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) followTap();
    tidy();
  });

  async function followTap(told?: string): Promise<void> {
    const room = (await takeTap(addressOf("/")).catch(() => null)) ?? told;
    if (room) go(room === LOBBY_TAG ? "/" : roomPath(room));
  }

  async function tidy(): Promise<void> {
    if (!push.value.on || document.hidden || !mine.value) return;
    const { rooms, invitations, news = [] } = mine.value;
    const calling = [
      ...invitations,
      ...news,
      ...rooms.filter(({ turn, seat, offers }) => (turn != null && turn === seat) || offers?.length),
    ];
    const registration = await ownRegistration();
    for (const shown of (await registration?.getNotifications()) ?? []) {
      if (shown.tag === shownRoom() || !calling.some(({ room }) => room === shown.tag)) shown.close();
    }
  }
}
