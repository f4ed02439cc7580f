// The server's HTTP routes, as hooks: one answer, or a list that grows by pages.

import { useEffect, useState } from "preact/hooks";
import { strings } from "../strings";
import type { Maybe, Refusal } from "./protocol";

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

/** Null until the answer comes. */
export function useFetched<T>(url: string): Fetched<T> | null {
  const [last, setLast] = useState<{ url: string; fetched: Fetched<T> }>();
  useEffect(() => {
    let wanted = true;
    get<T>(url).then((fetched) => wanted && setLast({ url, fetched }));
    return () => {
      wanted = false;
    };
  }, [url]);
  return last?.url === url ? last.fetched : null;
}

export interface Pages<T> {
  /** Null until the first page comes. */
  items: T[] | null;
  refusal: Maybe<Refusal>;
  /** Fetches the next page, or the one that failed. Null when there is nothing to fetch. */
  more: (() => void) | null;
}

/** `url` has a query already, and `field` names the list in each page. Key the component by `url`. */
export function usePages<T>(url: string, field: "rooms" | "players"): Pages<T> {
  const [pages, setPages] = useState<Pages<T>>({ items: null, refusal: null, more: null });
  const load = async (earlier: T[] | null, cursor: string | null) => {
    setPages({ items: earlier, refusal: null, more: null });
    const { body, refusal } = await get<Record<typeof field, T[]> & { cursor: string | null }>(
      cursor ? `${url}&cursor=${encodeURIComponent(cursor)}` : url,
    );
    if (refusal) return setPages({ items: earlier, refusal, more: () => load(earlier, cursor) });
    const items = [...(earlier ?? []), ...body[field]];
    setPages({ items, refusal: null, more: body.cursor ? () => load(items, body.cursor) : null });
  };
  useEffect(() => void load(null, null), []);
  return pages;
}
