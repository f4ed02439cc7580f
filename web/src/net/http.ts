// The server's HTTP routes.

import { strings } from "../strings";
import type { Refusal } from "./protocol";

export type Fetched<T> = { body: T; refusal?: undefined } | { body?: undefined; refusal: Refusal };

export async function get<T>(url: string): Promise<Fetched<T>> {
  try {
    const response = await fetch(url);
    const body = await response.json();
    return response.ok ? { body } : { refusal: { t: "error", ...body } };
  } catch {
    return { refusal: { t: "error", code: "disconnected", message: strings.page.notConnected } };
  }
}
