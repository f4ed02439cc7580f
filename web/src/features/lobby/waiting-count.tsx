// The number on a tile: how many others wait for it.

import { words } from "./words";

export function Waiting({ count }: { count: number }) {
  if (count === 0) return null;
  const label = words.waitingCount(count);
  return (
    <b class="badge" role="img" aria-label={label} title={label}>
      {count}
    </b>
  );
}
