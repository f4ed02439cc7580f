// The line on the felt, and the places where a picked tile can go.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PreviewProps } from "../base/game";
import { Bone } from "./bone";
import { boundsOf, framing, layOut, type Placed, type Size, tableOf } from "./layout";
import { type DominoesView, nameOf } from "./tiles";
import { words } from "./words";

export interface Slot {
  action: string;
  /** The open end that the tile would touch. */
  pips: number;
  place: Placed;
}

const transformOf = ({ x, y, angle }: Placed) => `translate(${x} ${y}) rotate(${angle})`;

function Line({ placed, newest }: { placed: Placed[]; newest?: string | undefined }) {
  return placed.map((place) => {
    const name = nameOf(place.tile);
    return (
      <g
        key={name}
        class={name === newest ? "laid newest" : "laid"}
        data-tile={name}
        transform={transformOf(place)}
      >
        <Bone tile={place.tile} />
      </g>
    );
  });
}

interface Props {
  placed: Placed[];
  newest: string | undefined;
  slots: Slot[];
  /** Where a better move would have put its tile. */
  hinted: Placed | undefined;
  lay(action: string): void;
}

export function Felt({ placed, newest, slots, hinted, lay }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const [pixels, setPixels] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([felt]) => setPixels(felt?.contentRect));
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);
  const { width, height } = tableOf(pixels ?? { width: 0, height: 0 });
  const shown = [...placed, ...slots.map(({ place }) => place)].concat(hinted ?? []);
  const { x, y, scale } = framing(shown, { width, height });
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would be a tooltip
    <svg ref={svg} viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}>
      {/* The key keeps the first measuring from being animated. */}
      <g
        key={pixels == null}
        class="frame"
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      >
        <Line placed={placed} newest={newest} />
        {hinted && (
          <g class="hinted" transform={transformOf(hinted)}>
            <Bone tile={hinted.tile} />
            <rect class="outline" x={-1} y={-0.5} width={2} height={1} rx={0.15} />
          </g>
        )}
        {slots.map(({ action, pips, place }) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={action}
            class="slot"
            role="button"
            tabindex={0}
            aria-label={words.layOn(pips)}
            data-action={action}
            transform={transformOf(place)}
            onClick={() => lay(action)}
            onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && lay(action)}
          >
            <Bone tile={place.tile} />
            <rect class="outline" x={-1} y={-0.5} width={2} height={1} rx={0.15} />
            <rect class="reach" x={-1.4} y={-1} width={2.8} height={2} />
          </g>
        ))}
      </g>
    </svg>
  );
}

/** A summary has no moves to tell which tile came first, so the middle one stands in. */
export function DominoesPreview({ view: { line } }: PreviewProps<DominoesView>) {
  const placed = layOut(line, Math.floor(line.length / 2));
  const { left, right, top, bottom } = boundsOf(placed, placed.length > 1 ? 0.5 : 2.5);
  return (
    <div class="dominoes-preview">
      <svg viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
        <Line placed={placed} />
        {placed.length === 0 &&
          [-1.6, -0.5, 0.6].map((x) => (
            <rect key={x} class="face-down" x={x} y={-1} width={1} height={2} rx={0.13} />
          ))}
      </svg>
    </div>
  );
}
