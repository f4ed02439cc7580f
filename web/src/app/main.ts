// Fetches the client in the visitor's language. The build makes it once for each.

import { language } from "../browser/preferences";
import { addressOf, embedded } from "../browser/site";

/** By language, start.tsx and all that it imports. The build fills them in. */
declare const SCRIPTS: Record<typeof language.value, string[]>;

// It takes two round trips to open, which pass while the client is fetched.
if (!embedded) window.firstSocket = new WebSocket(addressOf("/ws").replace(/^http/, "ws"));
for (const script of SCRIPTS[language.value]) import(addressOf(`/assets/${script}`));
