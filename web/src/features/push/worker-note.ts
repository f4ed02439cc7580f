// What the page leaves for the service worker, which runs without a page and cannot read its storage.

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
