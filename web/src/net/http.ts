// The server's HTTP routes.

import { addressOf } from "../browser/site";
import { memberToken } from "./credentials";
import type { Refusal } from "./protocol";
import { DISCONNECTED } from "./protocol";

export type Fetched<T> = { body: T; refusal?: undefined } | { body?: undefined; refusal: Refusal };

/** An answer from the socket, in the shape of one from a route. */
export const fetchedOf = <T extends { t: "ok" }>(answer: T | Refusal): Fetched<T> =>
  answer.t === "ok" ? { body: answer } : { refusal: answer };

export async function get<T>(
  path: string,
  init: RequestInit = {},
  bodyOf = (response: Response): Promise<T> => response.json(),
): Promise<Fetched<T>> {
  try {
    let response = await fetch(addressOf(path), init);
    // The cookie goes first, as a proxy's password needs this header. But a browser may refuse cookies.
    if (response.status === 401 && memberToken())
      response = await fetch(addressOf(path), {
        ...init,
        headers: { Authorization: `Bearer ${memberToken()}` },
      });
    if (response.ok) return { body: await bodyOf(response) };
    // Only a proxy answers so, and not in JSON.
    if (response.status === 413) return { refusal: { ...DISCONNECTED, key: "proxy.too_large" } };
    return { refusal: { t: "error", ...(await response.json()) } };
  } catch {
    return { refusal: DISCONNECTED };
  }
}
