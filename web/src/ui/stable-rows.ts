// A live list whose rows keep their places: a new one joins the end, and one that has gone leaves a gap for a while.

import { useEffect, useRef, useState } from "preact/hooks";

const GAP_MS = 1500;

/** A row's item is undefined in a gap. Gaps stay open while a mouse is over `list`. */
export function useStableRows<T>(items: T[], idOf: (item: T) => string) {
  const list = useRef<HTMLUListElement>(null);
  const order = useRef<string[]>([]);
  const [, redraw] = useState(0);
  const byId = new Map(items.map((item) => [idOf(item), item]));
  const ids = [...new Set([...order.current, ...byId.keys()])];
  // Nothing moves when a gap at the end is closed.
  order.current = ids.slice(0, ids.findLastIndex((id) => byId.has(id)) + 1);
  const gaps = order.current.filter((id) => !byId.has(id));
  useEffect(() => {
    if (gaps.length === 0) return;
    const timer = setInterval(() => {
      if (matchMedia("(hover: hover)").matches && list.current?.matches(":hover")) return;
      order.current = order.current.filter((id) => !gaps.includes(id));
      redraw(Date.now());
    }, GAP_MS);
    return () => clearInterval(timer);
  }, [gaps[0]]);
  return { list, rows: order.current.map((id) => ({ id, item: byId.get(id) })) };
}
