// The hook that redraws a component when a store changes.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "./store";

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.subscribe(redraw);
  }, [store]);
  return store.value;
}
