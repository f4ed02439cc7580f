// The server's HTTP routes, as hooks that recover from an outage: one answer, or a list that grows by pages.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Fetched, get } from "./http";
import type { Maybe, Refusal } from "./protocol";
import { session } from "./session";

const AGAIN_MS = 3000;

export const isTemporary = (refusal: Maybe<Refusal>) =>
  ["disconnected", "unavailable", "rate_limited"].includes(refusal?.code ?? "");

/** Reads for each `subject`, and again after a reconnect or a failure that may pass. A `live` one keeps on. */
export function useLoaded<T>(subject: unknown, read: (again: boolean) => Promise<Fetched<T>>, live = false) {
  const [last, setLast] = useState<{ subject: unknown; body: T | undefined; refusal: Refusal | undefined }>();
  useEffect(() => {
    let [latest, timer] = [0, 0];
    const load = async (again: boolean) => {
      clearTimeout(timer);
      const attempt = ++latest;
      const { body, refusal } = await read(again);
      if (attempt !== latest) return;
      setLast((was) => ({ subject, refusal, body: body ?? (isTemporary(refusal) ? was?.body : undefined) }));
      if (live || isTemporary(refusal)) timer = setTimeout(() => load(true), AGAIN_MS);
    };
    load(false);
    let wasOffline = session.status.value === "offline";
    const stop = session.status.subscribe((status) => {
      if (status === "online" && wasOffline) load(true);
      wasOffline = status === "offline";
    });
    return () => {
      latest++;
      clearTimeout(timer);
      stop();
    };
  }, [subject]);
  return { ...last, current: last?.subject === subject };
}

/** Null until the answer comes, and without a `url`. Key the component by `url`. A new `version` reads it again. */
export function useFetched<T>(url: string | null, { live = false, version = 0 } = {}): Fetched<T> | null {
  const read = () => (url ? get<T>(url) : new Promise<never>(() => {}));
  const { body, refusal } = useLoaded(url && `${url} ${version}`, read, live);
  if (!url) return null;
  if (body) return { body };
  return refusal ? { refusal } : null;
}

export interface Pages<T> {
  /** Null until the first page comes. */
  items: T[] | null;
  refusal: Maybe<Refusal>;
  /** Fetches the next page, or the one that failed. Null when there is nothing to fetch. */
  more: (() => void) | null;
}

export type Page<Field extends string, T> = Record<Field, T[]> & { cursor: string | null };

interface Read<T> {
  items: T[];
  pages: number;
  cursor: string | null;
  version: number;
}

/** `url` has a query already, and `field` names the list in each page. Key the component by `url`. */
export function usePages<T>(
  url: string,
  field: "rooms" | "players" | "places" | "seasons",
  { live = false } = {},
): Pages<T> {
  const page = (cursor?: string) =>
    get<Page<typeof field, T>>(cursor ? `${url}&cursor=${encodeURIComponent(cursor)}` : url);
  return usePagesOf(page, field, { live });
}

/** It begins with `atFirst` pages, and a new `version` reads again all that it has. */
export function usePagesOf<Field extends string, T>(
  page: (cursor: string | undefined) => Promise<Fetched<Page<Field, T>>>,
  field: Field,
  { live = false, atFirst = 1, version = 0 },
): Pages<T> & { count: number } {
  const [wanted, want] = useState({ pages: atFirst });
  const readOn = async (earlier: Read<T> | undefined): Promise<Fetched<Read<T>>> => {
    if (earlier && (earlier.pages >= wanted.pages || !earlier.cursor)) return { body: earlier };
    const { items = [], pages = 0, cursor } = earlier ?? {};
    const { body, refusal } = await page(cursor ?? undefined);
    if (refusal) return { refusal };
    return readOn({ items: [...items, ...body[field]], pages: pages + 1, cursor: body.cursor, version });
  };
  const read = (again: boolean): Promise<Fetched<Read<T>>> =>
    readOn(again || body?.version !== version ? undefined : body);
  const subject = useMemo(() => ({}), [wanted, version]);
  const { body, refusal, current } = useLoaded(subject, read, live);
  const count = body?.pages ?? 0;
  return {
    items: body?.items ?? null,
    count,
    refusal: current ? refusal : null,
    more: current && (refusal || body?.cursor) ? () => want({ pages: count + 1 }) : null,
  };
}
