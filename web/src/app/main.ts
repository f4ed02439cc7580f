// Fetches the client in the visitor's language. The build makes it once for each.

import { language } from "../browser/preferences";

/** By language, start.tsx and all that it imports. The build fills them in. */
declare const SCRIPTS: Record<typeof language.value, string[]>;

for (const script of SCRIPTS[language.value]) import(script);
