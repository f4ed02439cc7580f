// The answer to a request about me, asked again whenever it may have changed.

import { Store } from "../browser/store";
import type { Answer, Refusal, Request } from "./protocol";
import { session } from "./session";

/** `asked` is when its request left, by `performance.now()`. */
export type Fresh<R extends Request> = Exclude<Answer<R>, Refusal> & { asked: number };

/** Null until the first answer, and again from when I become another player. */
export class Refreshed<R extends Request> extends Store<Fresh<R> | null> {
  private asking = false;
  private stale = false;
  private timer = 0;
  /** The rooms that may have changed since the last request left, or null if any may have. */
  private rooms: string[] | null = null;

  /** Hints that come within `pause` milliseconds of each other share one request. It is made only while it `applies`. */
  constructor(
    private readonly request: R,
    private readonly pause: number,
    private readonly applies = () => true,
  ) {
    super(null);
    let player = session.me.value?.player.id;
    session.me.subscribe((me) => {
      if (me?.player.id !== player) this.set(null);
      player = me?.player.id;
      if (session.status.value === "online") this.refresh();
    });
    session.onEachConnection(() => this.refresh());
    session.listen((frame) => frame.t === "changed" && this.refreshSoon(frame.room ? [frame.room] : null));
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  /** With `rooms`, no other room has changed. */
  refreshSoon(rooms: string[] | null = null): void {
    this.rooms = rooms && this.rooms && [...new Set([...this.rooms, ...rooms])];
    const wait = (this.value?.asked ?? -this.pause) + this.pause - performance.now();
    if (wait <= 0) this.catchUp();
    else this.timer ||= setTimeout(() => this.catchUp(), wait);
  }

  refresh(): Promise<void> {
    this.rooms = null;
    return this.catchUp();
  }

  protected ask(_rooms: string[] | null): Promise<Answer<R>> {
    return session.askWithRetries(() => (this.applies() ? this.request : null));
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = 0;
    this.stale = true;
    if (this.asking) return;
    this.asking = true;
    while (this.stale) {
      this.stale = false;
      const [asked, player] = [performance.now(), session.me.value?.player.id];
      const asking = this.ask(this.rooms);
      this.rooms = [];
      const answer = await asking;
      if (answer.t !== "ok") this.rooms = null;
      if (answer.t === "ok" && player === session.me.value?.player.id)
        this.set({ ...(answer as Exclude<Answer<R>, Refusal>), asked });
    }
    this.asking = false;
  }
}
