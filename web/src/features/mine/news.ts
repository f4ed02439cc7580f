// A sentence at the foot of the page that stays until it is closed, and the words for a table that has closed.

import { Store } from "../../browser/store";
import type { Closed, Why } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { path } from "../../ui/router";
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

export function followNews(): void {
  path.subscribe(() => news.set(null));
  session.onEachConnection(() => news.value === strings.page.notConnected && news.set(null));
}
