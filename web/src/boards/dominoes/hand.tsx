// My tiles. One that fits is played by a click, or dragged onto the felt.

import { useRef, useState } from "preact/hooks";
import { Upright } from "./bone";
import { words } from "./words";

/** In pixels. A pointer that moves less than this is clicking. */
const SLACK = 10;

interface Props {
  tiles: string[];
  playable: Set<string>;
  /** It is my turn, so the tiles that do not fit are dimmed. */
  choosing: boolean;
  picked: string | null;
  resting: boolean;
  click(name: string): void;
  lift(name: string): void;
  drop(name: string, x: number, y: number): void;
}

export function Hand({ tiles, playable, choosing, picked, resting, click, lift, drop }: Props) {
  const press = useRef<{ x: number; y: number; dragged: boolean }>(null);
  const [drag, setDrag] = useState<{ name: string; translate: string } | null>(null);

  const move = (name: string, { clientX, clientY, buttons }: PointerEvent) => {
    if (!press.current || !buttons || !playable.has(name)) return;
    const [x, y] = [clientX - press.current.x, clientY - press.current.y];
    if (!press.current.dragged && Math.hypot(x, y) < SLACK) return;
    press.current.dragged = true;
    lift(name);
    setDrag({ name, translate: `${x}px ${y}px` });
  };
  return (
    <ul
      class={choosing ? "hand choosing" : "hand"}
      aria-label={words.hand}
      style={{ "--tiles": tiles.length }}
    >
      {tiles.map((name) => (
        <li key={name}>
          <button
            type="button"
            class={drag?.name === name ? "dragged" : undefined}
            style={{ translate: drag?.name === name ? drag.translate : "" }}
            disabled={!playable.has(name)}
            aria-disabled={resting}
            aria-pressed={picked === name}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              press.current = { x: event.clientX, y: event.clientY, dragged: false };
            }}
            onPointerMove={(event) => move(name, event)}
            onPointerUp={(event) => press.current?.dragged && drop(name, event.clientX, event.clientY)}
            onLostPointerCapture={() => setDrag(null)}
            // A drag ends with a click too, which is ignored. A keyboard's click has `detail` 0.
            onClick={(event) => (event.detail === 0 || !press.current?.dragged) && click(name)}
          >
            <Upright name={name} />
          </button>
        </li>
      ))}
    </ul>
  );
}
