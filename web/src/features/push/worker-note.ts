// What the page leaves for the service worker, which cannot read its storage, and what that leaves for the page.

export interface Note {
  language: "en" | "uk";
  /** The site's name. */
  site: string;
  /** Each game's title, and what an unnamed guest is called, in that language. */
  games: Record<string, string>;
  guest: string;
  icon: string;
  /** With these it subscribes again, should the browser change the subscription. */
  token: string;
  key: string;
}

/** In place of a room, for a notification that leads to the lobby. */
export const LOBBY_TAG = "lobby";

const CACHE = "classique";
const address = (scope: string) => new URL("push-note", scope);

export async function writeNote(scope: string, note: Note): Promise<void> {
  await (await caches.open(CACHE)).put(address(scope), new Response(JSON.stringify(note)));
}

export async function readNote(scope: string): Promise<Note | undefined> {
  return (await caches.match(address(scope), { cacheName: CACHE }))?.json();
}

export async function removeNote(scope: string): Promise<void> {
  await (await caches.open(CACHE)).delete(address(scope));
}

const tapAddress = (scope: string) => new URL("push-tap", scope);
const TAP_KEPT_MS = 60_000;

export async function writeTap(scope: string, room: string): Promise<void> {
  await (await caches.open(CACHE)).put(tapAddress(scope), new Response(JSON.stringify([room, Date.now()])));
}

/** The room of a notification that has just been tapped. Only one caller gets it. */
export async function takeTap(scope: string): Promise<string | undefined> {
  const found = await caches.match(tapAddress(scope), { cacheName: CACHE });
  if (!found) return;
  const [room, at]: [string, number] = await found.json();
  const taken = await (await caches.open(CACHE)).delete(tapAddress(scope));
  return taken && Date.now() - at < TAP_KEPT_MS ? room : undefined;
}
