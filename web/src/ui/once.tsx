// Buttons act once, and not on a click that was meant for what stood in their place.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useCooldown } from "./timers";

interface Props {
  class: string;
  /** It appears unasked, perhaps under a finger, so it takes no click for a moment. */
  sudden?: boolean;
  /** For a button that is a switch. */
  pressed?: boolean;
  /** The button takes no other click until this has resolved. */
  act(): unknown;
  children: ComponentChildren;
}

export function Once({ class: look, sudden = false, pressed, act, children }: Props) {
  const [resting] = useCooldown(sudden);
  const [waiting, setWaiting] = useState(false);
  const acting = useRef(false);
  const press = async () => {
    if (resting || acting.current) return;
    acting.current = true;
    setWaiting(true);
    await act();
    acting.current = false;
    setWaiting(false);
  };
  return (
    <button
      type="button"
      class={look}
      aria-pressed={pressed}
      aria-disabled={resting || waiting}
      onClick={press}
    >
      {children}
    </button>
  );
}
