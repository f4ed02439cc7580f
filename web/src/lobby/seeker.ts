// My one seek: kept up across connections until it is cancelled or leads to a room.

import type { Table } from "../net/protocol";
import type { Session } from "../net/session";
import { Store } from "../store";
import { explain } from "../strings";

interface Seek {
  table: Table;
  /** The server has confirmed it, so a room that `unseek` names is this seek's and not an older one's. */
  placed: boolean;
  /** The rooms that I had before this seek, which cannot be its result. */
  earlier: string[];
}

export class Seeker {
  readonly seeking = new Store<Table | null>(null);
  readonly problem = new Store<string | null>(null);
  private seek: Seek | null = null;

  constructor(
    private readonly session: Session,
    private readonly enter: (room: string) => void,
  ) {}

  /** Returns a function that stops listening and ends the seek. */
  listen(): () => void {
    const stopReading = this.session.listen((frame) => {
      if (frame.t !== "matched" || !this.seek || this.seek.earlier.includes(frame.room)) return;
      // A newer seek may have been sent while this `matched` was on its way, and must be withdrawn.
      this.session.ask({ t: "unseek" });
      this.found(frame.room);
    });
    const stopResuming = this.session.onEachConnection(() => this.resume());
    return () => {
      stopReading();
      stopResuming();
      this.cancel();
    };
  }

  /** Resolves to the server's reason, if it refuses the table. */
  start(table: Table): Promise<string | null> {
    const seek = { table, placed: false, earlier: this.session.me.value?.rooms ?? [] };
    this.hold(seek);
    return this.place(seek);
  }

  async cancel(): Promise<void> {
    const seek = this.seek;
    if (!seek) return;
    this.hold(null);
    // If the seek has been paired already, it is too late to cancel, and the game is opened.
    const room = await this.withdraw(seek);
    if (room) this.found(room);
  }

  private async resume(): Promise<void> {
    const seek = this.seek;
    if (!seek) return;
    const room = await this.withdraw(seek);
    if (room) this.found(room);
    else this.problem.set(await this.place(seek));
  }

  private async place(seek: Seek): Promise<string | null> {
    const answer = await this.session.askWithRetries(() =>
      this.seek === seek ? { t: "seek", ...seek.table } : null,
    );
    if (answer.t === "ok") {
      seek.placed = true;
    } else if (answer.code !== "disconnected" && this.seek === seek) {
      this.hold(null);
      // A refused seek replaces nothing, so the one before it may still stand.
      this.session.ask({ t: "unseek" });
      return explain(answer);
    }
    return null;
  }

  /** The room that the seek had already led to, if any. */
  private async withdraw(seek: Seek): Promise<string | null> {
    const answer = await this.session.askWithRetries(() =>
      !this.seek || this.seek === seek ? { t: "unseek" } : null,
    );
    const room = answer.t === "ok" ? answer.room : null;
    if (!room || seek.earlier.includes(room)) return null;
    return seek.placed || this.session.me.value?.rooms.includes(room) ? room : null;
  }

  private found(room: string): void {
    this.hold(null);
    this.enter(room);
  }

  private hold(seek: Seek | null): void {
    this.seek = seek;
    this.seeking.set(seek?.table ?? null);
    this.problem.set(null);
  }
}
