// The dot of a side's colour.

import type { Side } from "./base/game";

export function Swatch({ side }: { side: Side | undefined }) {
  return <span class={`swatch side-${side?.colour}`} />;
}
