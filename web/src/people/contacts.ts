// Whom I follow and whom I have blocked.

import { Refreshed } from "../net/refreshed";
import type { Session } from "../net/session";
import { explain } from "../strings";

const PAUSE_MS = 2000;

export class Contacts {
  readonly lists: Refreshed<{ t: "contacts" }>;

  constructor(private readonly session: Session) {
    this.lists = new Refreshed(session, { t: "contacts" }, PAUSE_MS);
  }

  follows(player: string): boolean {
    return Boolean(this.lists.value?.following.some(({ id }) => id === player));
  }

  blocks(player: string): boolean {
    return Boolean(this.lists.value?.blocked.some(({ id }) => id === player));
  }

  /** Resolves to the server's reason, if it refuses. */
  async change(t: "follow" | "unfollow" | "block" | "unblock", player: string): Promise<string | null> {
    const answer = await this.session.ask({ t, player });
    await this.lists.refresh();
    return answer.t === "error" ? explain(answer) : null;
  }
}
