// The number on a tile: how many others wait for it.

import { strings } from "../../strings";

export function Waiting({ count }: { count: number }) {
  if (count === 0) return null;
  const label = strings.lobby.waitingCount(count);
  return (
    <b class="badge" role="img" aria-label={label} title={label}>
      {count}
    </b>
  );
}
