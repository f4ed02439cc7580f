// The last thing that has happened away from the page on screen, as a sentence that stays until it is closed.

import type { Closed } from "../net/protocol";
import type { Session } from "../net/session";
import { path, shownRoom } from "../page/route";
import { nameOf } from "../players/naming";
import { Store } from "../store";
import { strings } from "../strings";
import type { Mine } from "./mine";

const words = strings.invitation;

export function closedWords({ cause, by, why }: Closed, me: string | undefined): string {
  if (cause === "lapsed") return by.id === me ? words.lapsedByMe : words.lapsed(nameOf(by));
  if (by.id === me) return words.refusedByMe;
  return why ? words.refusedBecause(nameOf(by), words.reasons[why]) : words.refused(nameOf(by));
}

export function followNews(session: Session, mine: Mine): Store<string | null> {
  const news = new Store<string | null>(null);
  path.subscribe(() => news.set(null));
  session.listen((frame) => {
    if (frame.t !== "notice" || frame.kind !== "ended" || frame.room === shownRoom()) return;
    const { cause, by, why, room } = frame;
    const me = session.me.value?.player.id;
    const host = mine.value?.invitations.find((each) => each.room === room)?.by;
    if (cause && by) {
      if (by.id !== me) news.set(closedWords({ cause, by, ...(why && { why }) }, me));
    } else if (host) {
      news.set(words.withdrawn(nameOf(host)));
    }
  });
  return news;
}
