// Buttons act once, and not on a click that was meant for what stood in their place.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const SETTLE_MS = 400;

interface Props {
  class: string;
  /** It appears unasked, perhaps under a finger, so it takes no click for a moment. */
  sudden?: boolean;
  /** The button takes no other click until this has resolved. */
  act(): unknown;
  children: ComponentChildren;
}

export function Once({ class: look, sudden = false, act, children }: Props) {
  const [waiting, setWaiting] = useState(sudden);
  const acting = useRef(false);
  useEffect(() => {
    if (!sudden) return;
    const timer = setTimeout(() => setWaiting(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const press = async () => {
    if (waiting || acting.current) return;
    acting.current = true;
    setWaiting(true);
    await act();
    acting.current = false;
    setWaiting(false);
  };
  return (
    <button type="button" class={look} aria-disabled={waiting} onClick={press}>
      {children}
    </button>
  );
}
