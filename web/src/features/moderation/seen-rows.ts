// A list whose rows stay after they have gone from the server, so that no button moves under a finger.

import { useRef } from "preact/hooks";

/** In the order in which they were first seen. */
export function useSeenRows<T>(
  items: T[],
  idOf: (item: T) => string,
): { id: string; item: T; gone: boolean }[] {
  const seen = useRef(new Map<string, T>()).current;
  for (const item of items) seen.set(idOf(item), item);
  const standing = new Set(items.map(idOf));
  return [...seen].map(([id, item]) => ({ id, item, gone: !standing.has(id) }));
}
