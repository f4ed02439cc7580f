// A push message in the words of the device's language.

import type { PushMessage } from "../src/net/generated/push";
import { GUEST_NAME } from "../src/strings/guest-name";
import { LOBBY_TAG, type Note } from "../src/features/push/worker-note";
import { words as en } from "../src/features/push/words";
import { words as uk } from "../src/features/push/words.uk";

const DEADLINE = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
const SOON_MS = 3_600_000;
const UNNAMED_SITE = "Classique";

/** Without a note, as when the browser has cleared its caches, the message still says what matters. */
export function notification(message: PushMessage, note: Note | undefined): [string, NotificationOptions] {
  const { kind, room, game, others, on_turn, deadline, what, outcome } = message;
  const lang = note?.language ?? (navigator.language.startsWith("uk") ? "uk" : "en");
  const words = { en, uk }[lang];
  const names = others
    .filter(({ computer }) => !computer)
    .map(({ name }) => (note ? name.replace(GUEST_NAME, `${note.guest} $1`) : name));
  const lines = [[note?.games[game], names.join(", ")].filter(Boolean).join(" · ")];
  if (deadline && (kind !== "started" || deadline > Date.now() + SOON_MS)) {
    // The device's own variety of the language says how a time is written. A tag may be as odd as en-US@posix.
    const locale = navigator.languages.find((tag) => tag.startsWith(lang))?.match(/^[a-z]+-[A-Z]{2}\b/)?.[0] ?? lang;
    lines.push(words.moveBy(new Date(deadline).toLocaleString(locale, DEADLINE)));
  }
  const offer = what && words.offers[what];
  if (offer && kind !== "offered") lines.push(offer);
  const title = {
    ...words.messages,
    started: on_turn ? words.startedOnTurn : words.messages.started,
    offered: offer,
    ended: outcome && words.outcomes[outcome],
  }[kind];
  // The browser names the host, which says nothing of a club.
  if (note?.site && note.site !== UNNAMED_SITE) lines.push(note.site);
  return [title ?? note?.site ?? UNNAMED_SITE, { tag: room ?? LOBBY_TAG, lang, body: lines.join("\n"), icon: note?.icon }];
}
