// The endings and offers of a rematch that I have yet to see. The server keeps them until I have.

import { Store } from "../../browser/store";
import type { News } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { session } from "../../net/session";
import { path, shownRoom } from "../../ui/router";
import { mine } from "./mine";

/** Newest first, and one for each room. */
class Missed extends Store<News[]> {
  /** Until when I have seen each room. Its news can come after I have left it. */
  private readonly seenUntil = new Map<string, number>();
  private watched: string | undefined;

  start(): void {
    const update = () => this.update();
    mine.subscribe(update);
    path.subscribe(update);
    session.status.subscribe(update);
    document.addEventListener("visibilitychange", update);
  }

  dismiss({ room, at }: News): void {
    this.seenUntil.set(room, at);
    this.update();
  }

  private update(): void {
    if (this.watched) this.seenUntil.set(this.watched, serverTime.now());
    // A page that is cut off shows what the room was, and not how it has ended.
    this.watched = document.hidden || session.status.value !== "online" ? undefined : shownRoom();
    const all = mine.value?.news ?? [];
    const latest = all.filter((item) => all.find(({ room }) => room === item.room) === item);
    const seen = latest.filter(
      ({ room, at }) => room === this.watched || at <= (this.seenUntil.get(room) ?? 0),
    );
    for (const { room } of seen) session.ask({ t: "seen", room });
    this.set(latest.filter((item) => !seen.includes(item)));
  }
}

export const missed = new Missed([]);
