// The service worker: it shows push messages, and leads from them to the game. It caches and serves nothing.

import type { PushMessage } from "../src/net/generated/push";
import { LOBBY_TAG, readNote, writeTap } from "../src/features/push/worker-note";
import { notification } from "./notification";
import { subscribeAgain } from "./renewal";

declare const self: ServiceWorkerGlobalScope;
/** The addresses in src/app/routes.tsx, which the build fills in. */
declare const PAGES: string[];
const { registration, clients } = self;
/** The scope also covers embeds, and any other site that lives under a longer path. */
const OWN_PAGE = new RegExp(`^(${PAGES.join("|").replace(/\{\w+\}/g, "[^/]+")})($|[?#])`);

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(registration)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});

async function show(message: PushMessage): Promise<void> {
  const [title, options] = notification(message, await readNote(registration.scope));
  // Safari does not replace a notification by its tag.
  for (const earlier of await registration.getNotifications({ tag: options.tag })) earlier.close();
  await registration.showNotification(title, options);
}

async function open(room: string): Promise<void> {
  const address = new URL(room === LOBBY_TAG ? "" : `room/${encodeURIComponent(room)}`, registration.scope).href;
  // An iPhone opens the lobby whatever address it is given, and a page that is waking misses a message.
  await writeTap(registration.scope, room).catch(() => {});
  const all = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const { scope } = registration;
  const pages = all.filter(({ url }) => url.startsWith(scope) && OWN_PAGE.test(url.slice(scope.length - 1)));
  const page = pages.find(({ url }) => url === address) ?? pages[0];
  page?.postMessage({ room });
  // A phone may have discarded a page that it still lists.
  if (!(await page?.focus().catch(() => null))) await clients.openWindow(address);
}
