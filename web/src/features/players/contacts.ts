// Whom I follow and whom I have blocked.

import { Refreshed } from "../../net/refreshed";
import { session } from "../../net/session";
import { explain } from "../../strings";

const PAUSE_MS = 2000;

class Contacts {
  readonly lists = new Refreshed({ t: "contacts" }, PAUSE_MS);

  follows(player: string): boolean {
    return Boolean(this.lists.value?.following.some(({ id }) => id === player));
  }

  blocks(player: string): boolean {
    return Boolean(this.lists.value?.blocked.some(({ id }) => id === player));
  }

  /** Resolves to the server's reason, if it refuses. */
  async change(t: "follow" | "unfollow" | "block" | "unblock", player: string): Promise<string | null> {
    const answer = await session.ask({ t, player });
    await this.lists.refresh();
    return answer.t === "error" ? explain(answer) : null;
  }
}

export const contacts = new Contacts();
