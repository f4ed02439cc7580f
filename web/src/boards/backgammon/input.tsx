// The layer that takes a player's taps, drags and keys, and marks what can move where.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useCooldown } from "../../ui/timers";
import { diceCentre } from "./dice";
import { type Draft, nextSteps, routes, type Step } from "./draft";
import { checkerSpot, HALF, pointAt, RADIUS, type Spot, zone } from "./geometry";
import { countAt } from "./position";
import { words } from "./words";

/** A press that moves less than this is a tap. */
const SLOP = 20;

export interface Selection {
  point: number;
  /** Where the checker has been dragged, or null while it is only pointed at. */
  at: Spot | null;
}

interface Props {
  draft: Draft;
  near: boolean;
  selection: Selection | null;
  setSelection(selection: Selection | null): void;
  play(steps: Step[]): void;
  swap(): void;
}

export function InputLayer({ draft, near, selection, setSelection, play, swap }: Props) {
  const steps = useMemo(() => nextSteps(draft), [draft]);
  const selected = selection?.point;
  const targets = useMemo(() => routes(draft, selected ?? -1), [draft, selected]);
  const press = useRef<{ start: Spot; dragged: boolean }>(null);
  const spot = (point: number, above: number) =>
    checkerSpot(point, near, countAt(draft.board, draft.seat, point) - 1 + above);

  const tap = (point: number) => play(steps.filter(({ from }) => from === point).slice(0, 1));
  const drag = (event: PointerEvent, point: number) => {
    const at = locate(event);
    if (press.current)
      press.current.dragged ||= Math.hypot(at.x - press.current.start.x, at.y - press.current.start.y) > SLOP;
    if (press.current?.dragged) setSelection({ point, at });
    else if (selected !== point) setSelection({ point, at: null });
  };
  const letGo = () => {
    press.current = null;
    setSelection(null);
  };
  const drop = (event: PointerEvent, point: number) => {
    if (!press.current) return;
    if (press.current.dragged) play(routes(draft, point).get(pointAt(locate(event), near) ?? -1) ?? []);
    else tap(point);
    letGo();
  };

  const [resting, rest] = useCooldown();
  const swapOnce = () => {
    if (resting) return;
    rest();
    swap();
  };
  const dice = diceCentre(near);
  return (
    <g>
      {[...targets.keys()].map((point) => (
        <circle key={point} class="target" cx={spot(point, 1).x} cy={spot(point, 1).y} r={RADIUS / 2} />
      ))}
      {[...new Set(steps.map(({ from }) => from))].map((point) => (
        <Key key={point} label={words.point(point)} press={() => tap(point)}>
          {!selection?.at && (
            <circle class="movable" cx={spot(point, 0).x} cy={spot(point, 0).y} r={RADIUS} />
          )}
          <rect
            class="zone pickable"
            {...zone(point, near)}
            onPointerDown={(event) => {
              if (event.button !== 0) return;
              event.currentTarget.setPointerCapture(event.pointerId);
              press.current = { start: locate(event), dragged: false };
            }}
            onPointerMove={(event) => drag(event, point)}
            onPointerUp={(event) => drop(event, point)}
            onPointerCancel={letGo}
            onPointerLeave={letGo}
          />
        </Key>
      ))}
      {new Set(draft.dice).size === 2 && (
        <Key label={words.swap} press={swapOnce} resting={resting}>
          <rect
            class="zone"
            x={dice.x - HALF / 4}
            y={dice.y - 50}
            width={HALF / 2}
            height={100}
            onPointerUp={swapOnce}
          />
        </Key>
      )}
    </g>
  );
}

interface KeyProps {
  label: string;
  resting?: boolean;
  press(): void;
  children: ComponentChildren;
}

/** Makes a part of the drawing a button for the keyboard and for screen readers. */
function Key({ label, resting, press, children }: KeyProps) {
  const pressed = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g role="button" tabindex={0} aria-label={label} aria-disabled={resting} onKeyDown={pressed}>
      {children}
    </g>
  );
}

function locate(event: PointerEvent): Spot {
  const toScreen = (event.currentTarget as SVGGraphicsElement).getScreenCTM();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen?.inverse());
}
