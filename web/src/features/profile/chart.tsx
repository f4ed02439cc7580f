// A rating after each game, as a line.

import { useState } from "preact/hooks";
import { useFetched } from "../../net/fetched";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Change } from "../players/name";
import { words } from "./words";
import "./chart.css";

const START = 1500;
const LONGEST_HISTORY = 1000;

/** The axis labels: round numbers that enclose all the ratings, from the top down. */
function gridOf(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = [10, 25, 50, 100, 250].find((each) => (high - low) / each <= 4) ?? 500;
  const [bottom, top] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

export function RatingChart({ url, title }: { url: string; title: string }) {
  const fetched = useFetched<{ history: [number, number][] }>(url);
  const history = fetched?.body?.history ?? [];
  return (
    <section class="chart card" aria-label={title}>
      <h2>{title}</h2>
      <Problem message={fetched?.refusal && explain(fetched.refusal)} />
      {history.length > 0 && <Plot key={url} history={history} />}
    </section>
  );
}

function Plot({ history }: { history: [number, number][] }) {
  const began = history[0]?.[0] ?? 0;
  // Everybody starts at the same rating, so even one game makes a line.
  const points = history.length < LONGEST_HISTORY ? [[began, START] as const, ...history] : history;
  const ratings = points.map(([, rating]) => Math.round(rating));
  const last = points.length - 1;
  const [chosen, point] = useState<number | null>(null);
  const pointed = chosen ?? last;
  const [rating = 0, before = rating] = [ratings[pointed], ratings[pointed - 1]];
  const dayOf = (index: number) => strings.page.date(points[index]?.[0] ?? 0);
  const grid = gridOf(ratings);
  const [top = 0, bottom = 0] = [grid[0], grid.at(-1)];
  const x = (index: number) => (100 * index) / last;
  const y = (rating = 0) => (100 * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const follow = ({ currentTarget, clientX }: PointerEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    point(Math.max(0, Math.min(last, Math.round((last * (clientX - box.x)) / box.width))));
  };
  return (
    <>
      <p class="muted">
        {dayOf(pointed)} · <strong>{rating}</strong>{" "}
        {pointed > 0 && <Change change={{ before, after: rating }} />}
      </p>
      <input
        type="range"
        class="spoken"
        max={last}
        value={pointed}
        aria-label={words.afterGame}
        aria-valuetext={`${dayOf(pointed)}: ${rating}`}
        onInput={(event) => point(event.currentTarget.valueAsNumber)}
      />
      <div
        class="plot"
        role="img"
        aria-label={words.course(ratings[0] ?? 0, ratings[last] ?? 0, Math.max(...ratings))}
        onPointerMove={follow}
        onPointerDown={follow}
        // A finger leaves as it lifts, before the number under it can be read.
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && point(null)}
      >
        {grid.map((rating) => (
          <span key={rating} style={{ top: `${y(rating)}%` }}>
            {rating}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <path d={grid.map((rating) => `M0 ${y(rating)}H100`).join("")} />
          <polyline points={line} />
        </svg>
        <i style={{ left: `${x(pointed)}%`, top: `${y(rating)}%` }} />
      </div>
      <p class="period muted">
        <span>{dayOf(0)}</span>
        <span>{words.peak(Math.max(...ratings))}</span>
        <span>{dayOf(last)}</span>
      </p>
    </>
  );
}
