// Measures what must share the screen with the board. The style sheets give the board the height that is left.

import { useLayoutEffect, useRef } from "preact/hooks";

/** What the sheet must show without scrolling: the news, and whatever waits for an answer. */
const PRESSING = [
  ".status:not(.verdict)",
  ".prompt",
  ".pressing > :not(.deeds, .tournament-strip)",
  ".pressing :is(.button, .stake)",
  // While play stands still, for a reason that is given, the way out is needed too.
  ".status:has(.reason) + .pressing",
].join();

const boxOf = (element: Element | null) => element?.getBoundingClientRect() ?? new DOMRect();

/** A ref for the board, whose parent is the table. */
export function useBoardSpace() {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = board.current?.parentElement;
    if (!table) return;
    const parts = [".far", ".near", ".sheet", ".dock"].map((part) => document.querySelector(part));
    const measure = () => {
      const [far = 0, near = 0, , dock = 0] = parts.map((part) => boxOf(part).height);
      const { top } = boxOf(table.querySelector(".sheet"));
      const bottoms = [...table.querySelectorAll(`.sheet :is(${PRESSING})`)].map(
        (each) => boxOf(each).bottom,
      );
      const heights = { seats: far + near, pressing: Math.max(top, ...bottoms) - top, dock };
      for (const [name, height] of Object.entries(heights))
        table.style.setProperty(`--${name}-height`, `${Math.ceil(height)}px`);
    };
    const observer = new ResizeObserver(measure);
    for (const part of parts) if (part) observer.observe(part);
    measure();
    return () => observer.disconnect();
  }, []);
  return board;
}
