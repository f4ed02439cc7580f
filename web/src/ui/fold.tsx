// A card that folds. A narrow screen shows it folded at first, so that what follows is in sight.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** As in history.css. */
const WIDE = "(min-width: 800px)";

interface Props {
  class: string;
  /** At first, on a wide screen too. */
  folded?: boolean;
  summary: ComponentChildren;
  children: ComponentChildren;
}

export function Fold({ class: look, folded, summary, children }: Props) {
  const [open, setOpen] = useState(!folded && matchMedia(WIDE).matches);
  return (
    <details class={`fold card ${look}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
