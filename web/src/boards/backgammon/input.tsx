// The layer that takes a player's taps, drags and keys, and marks what can move where.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useCooldown } from "../../ui/timers";
import { diceCentre } from "./dice";
import { type Draft, nextSteps, routes, type Step } from "./draft";
import { checkerSpot, HALF, type Lane, pointAt, RADIUS, type Spot, zone } from "./geometry";
import { type Obstacle, obstacle } from "./long";
import { countAt, isLong } from "./position";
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
  lane: Lane;
  selection: Selection | null;
  setSelection(selection: Selection | null): void;
  play(steps: Step[]): void;
  swap(): void;
  refuse(obstacle: Obstacle | null): void;
}

export function InputLayer({ draft, lane, selection, setSelection, play, swap, refuse }: Props) {
  const steps = useMemo(() => nextSteps(draft), [draft]);
  const selected = selection?.point;
  const targets = useMemo(() => routes(draft, selected ?? -1), [draft, selected]);
  const press = useRef<{ start: Spot; dragged: boolean }>(null);
  const spot = (point: number, above: number) =>
    checkerSpot(point, lane, countAt(draft.board, draft.seat, point) - 1 + above);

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
    const to = pointAt(locate(event), lane) ?? point;
    const route = routes(draft, point).get(to);
    if (!press.current.dragged) tap(point);
    else if (route) play(route);
    else refuse(isLong(draft.variant) ? obstacle(draft, point, to) : null);
    letGo();
  };

  const [resting, rest] = useCooldown();
  const swapOnce = () => {
    if (resting) return;
    rest();
    swap();
  };
  const movable = new Set(steps.map(({ from }) => from));
  const stopped = (isLong(draft.variant) ? (draft.board[draft.seat] ?? []) : []).flatMap((count, point) => {
    const why = count > 0 && draft.dice.length > 0 && !movable.has(point) && obstacle(draft, point);
    return why ? [{ point, why }] : [];
  });
  const dice = diceCentre(lane === "near");
  return (
    <g>
      {[...targets.keys()].map((point) => (
        <circle key={point} class="target" cx={spot(point, 1).x} cy={spot(point, 1).y} r={RADIUS / 2} />
      ))}
      {stopped.map(({ point, why }) => (
        <rect key={point} class="zone stopped" {...zone(point, lane)} onPointerDown={() => refuse(why)} />
      ))}
      {[...movable].map((point) => (
        <Key key={point} label={words.point(point)} press={() => tap(point)}>
          {!selection?.at && (
            <circle class="movable" cx={spot(point, 0).x} cy={spot(point, 0).y} r={RADIUS} />
          )}
          <rect
            class="zone pickable"
            {...zone(point, lane)}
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
