// A card that a narrow screen shows folded, so that the games come first.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** As in past.css. */
const WIDE = "(min-width: 800px)";

interface Props {
  class: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

export function Fold({ class: look, summary, children }: Props) {
  const [open, setOpen] = useState(matchMedia(WIDE).matches);
  return (
    <details class={`fold card ${look}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
