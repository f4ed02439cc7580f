// Safari empties a site's storage after a week without a visit, but keeps the cookies that the server has set.

import { addressOf } from "../browser/site";
import { storedToken } from "./credentials";

const RETRY_MS = 1000;
/** By a proxy that does not pass the route on. */
const REFUSED = [400, 401, 403, 404];

function ask(token: string | null): Promise<Response | null> {
  const headers: HeadersInit = token ? { "Classique-Token": token } : {};
  return fetch(addressOf(`/spare-token?secure=${location.protocol === "https:"}`), { headers }).catch(
    () => null,
  );
}

/** Brings back a token that is gone, and from then on has the server keep the cookie current. */
export async function keepSpareToken(): Promise<void> {
  // Only WebKit has this, which is in every browser of an iPhone.
  if (!("GestureEvent" in window)) return;
  // To go on without an answer would make a new guest, whose token would replace the spare.
  while (!storedToken.value) {
    const answer = await ask(null);
    const spare = answer?.ok ? await answer.text().catch(() => null) : null;
    if (spare) storedToken.set(spare);
    else if (spare === "" || REFUSED.includes(answer?.status ?? 0)) break;
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (storedToken.value) ask(storedToken.value);
  storedToken.subscribe((token) => token && ask(token));
}
