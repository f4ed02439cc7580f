// A new line of chat, shown for a moment at the top of the screen while the chat is out of view.

import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ChatLine } from "../../net/protocol";
import { nameOf } from "../../strings/names";

/** Only in a room has it a `seat`, which for a spectator is null. */
export type Line = Pick<ChatLine, "player" | "text" | "at"> & { seat?: number | null };

const SHOWN_MS = 6000;

export function ChatPeek({ line, log }: { line: Line | undefined; log: RefObject<HTMLElement | null> }) {
  const [shown, show] = useState<Line>();
  useEffect(() => {
    const hidden = (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    show(hidden ? line : undefined);
    const timer = setTimeout(() => show(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [line]);
  if (!shown) return null;
  const open = () => {
    log.current?.scrollIntoView({ block: "center" });
    show(undefined);
  };
  return (
    <button type="button" class="peek card" onClick={open}>
      <bdi class="speaker">{nameOf(shown.player)}</bdi> <bdi>{shown.text}</bdi>
    </button>
  );
}
