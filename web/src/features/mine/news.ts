// The last thing that has happened away from the page on screen, as a sentence that stays until it is closed.

import { Store } from "../../browser/store";
import { get } from "../../net/http";
import type { Closed, OwnRoom, Snapshot, Why } from "../../net/protocol";
import { session } from "../../net/session";
import { nameOf } from "../../strings/names";
import { path, shownRoom } from "../../ui/router";
import { mine } from "./mine";
import { words } from "./words";

export const news = new Store<string | null>(null);

/** To object to the stakes of a table is to ask for the other kind. */
export const reasonWords = (why: Why, rated: boolean) =>
  words.invitation.reasons[why === "rated" && rated ? "casual" : why];

export function closedWords({ cause, by, why }: Closed, rated: boolean, me: string | undefined): string {
  if (cause === "expired") return words.invitation.expired;
  if (cause === "lapsed")
    return by.id === me ? words.invitation.lapsedByMe : words.invitation.lapsed(nameOf(by));
  if (by.id === me) return words.invitation.refusedByMe;
  return why
    ? words.invitation.refusedBecause(nameOf(by), reasonWords(why, rated))
    : words.invitation.refused(nameOf(by));
}

/** It goes by the tables that leave `mine`, and not by notices, which a sleeping phone misses. */
export function followNews(): void {
  path.subscribe(() => news.set(null));

  const tellWhy = async ({ room, by }: OwnRoom) => {
    const { body } = await get<Snapshot>(`/api/rooms/${room}`);
    const me = session.me.value?.player.id;
    if (body?.status !== "ended" || body.view || body.closed?.by.id === me) return;
    if (body.closed) news.set(closedWords(body.closed, body.rated, me));
    else if (body.host !== me)
      news.set(by ? words.invitation.withdrawn(nameOf(by)) : words.invitation.tableClosed);
  };
  let waiting: OwnRoom[] = [];
  mine.subscribe((own) => {
    const all = own ? [...own.rooms, ...own.invitations] : [];
    for (const table of own ? waiting : [])
      if (table.room !== shownRoom() && !all.some(({ room }) => room === table.room)) tellWhy(table);
    waiting = all.filter(({ status }) => status === "waiting");
  });
}
