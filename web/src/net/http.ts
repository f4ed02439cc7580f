// The server's HTTP routes.

import { addressOf } from "../site";
import { strings } from "../strings";
import type { Refusal } from "./protocol";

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
    const response = await fetch(addressOf(path), init);
    if (response.ok) return { body: await bodyOf(response) };
    return { refusal: { t: "error", ...(await response.json()) } };
  } catch {
    return { refusal: { t: "error", code: "disconnected", message: strings.page.notConnected } };
  }
}
