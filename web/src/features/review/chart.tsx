// The chances after each move, as a chart that is also a slider through the game.

import type { Replay } from "../room/replay";
import { GLYPHS, type Outlook, type ReviewedMove } from "./reviewed-moves";
import { words } from "./words";

/** In pixels. A press this near to a marked move picks it, since a long game has several moves to a fingertip. */
const REACH = 10;

interface Props {
  moves: ReviewedMove[];
  outlook: Outlook;
  /** Of each seat. */
  names: string[];
  choose(seat: number): void;
  replay: Replay;
}

export function ChanceChart({ moves, outlook, names, choose, replay }: Props) {
  // A game from a position may be anything but even, so the line starts level.
  const chances = [...moves.slice(0, 1), ...moves].map(outlook.of);
  const x = (stop: number) => (100 * stop) / moves.length;
  const y = (stop: number) => 100 * (1 - (chances[stop] ?? 0));
  const line = chances.map((_, stop) => `${x(stop)},${y(stop)}`).join(" ");
  const marked = moves.flatMap(({ mark }, index) => (mark ? { mark, stop: index + 1 } : []));
  const now = moves.findLastIndex(({ seq }) => seq <= replay.at) + 1;
  const pick = ({ currentTarget, clientX }: MouseEvent, reach: number) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const perMove = box.width / moves.length;
    const pointed = (clientX - box.x) / perMove;
    const away = ({ stop }: { stop: number }) => Math.abs(stop - pointed) * perMove;
    const [nearest] = marked.filter((each) => away(each) < reach).sort((a, b) => away(a) - away(b));
    const stop = Math.min(moves.length, nearest?.stop ?? Math.round(pointed));
    replay.show(moves[stop - 1]?.seq ?? 0);
  };
  const label = words.chances(names[outlook.seat] ?? "");
  const percent = words.percent(100 * (chances[now] ?? 0));
  return (
    <div class="chances card">
      <p>
        <select
          class="whose"
          aria-label={words.whose}
          value={outlook.seat}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {names.map((name, seat) => (
            <option key={seat} value={seat}>
              {words.chances(name)}
            </option>
          ))}
        </select>
        <strong aria-hidden="true">{percent}</strong>
      </p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's keys work on the whole page */}
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={moves.length}
        aria-valuenow={now}
        aria-valuetext={percent}
        onClick={(event) => pick(event, REACH)}
        onPointerMove={(event) => event.buttons && pick(event, 0)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <path d={`M0 ${100 * (1 - outlook.even)}H100`} />
          <polyline points={line} />
          <path class="now" d={`M${x(now)} 0V100`} />
        </svg>
        {marked.map(({ mark, stop }) => (
          <i
            key={stop}
            class={mark}
            title={GLYPHS[mark]}
            style={{ left: `${x(stop)}%`, top: `${y(stop)}%` }}
          />
        ))}
      </div>
    </div>
  );
}
