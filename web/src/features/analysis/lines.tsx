// The engine's best lines, each a button that plays its first move.

import type { Game, Progress } from "../../boards/base/game";
import { resultWords } from "../../boards/describe";
import type { BestLine } from "../../net/generated/analysis";
import { Problem } from "../../ui/errors";
import { useCooldown } from "../../ui/timers";
import { chanceOf } from "./board";
import { DiceChoice, randomRoll } from "./dice";
import { awaitsDice, type Stop } from "./tree";
import { engine, type Opinion } from "./use-engine";
import type { Study } from "./use-study";
import { words } from "./words";
import "./lines.css";

/** In pawns for White, as players of chess read it. In the other games it is the mover's. */
function worthOf(line: BestLine, seat: number): string {
  if (line.mate != null) return `#${line.mate}`.replace("-", "−");
  if (line.pawns != null) return words.signed(line.pawns, 2);
  return line.equity != null ? words.signed(line.equity, 3) : words.percent(chanceOf(line, seat));
}

function Remark({ stop, on }: { stop: Stop; on: boolean }) {
  const { found } = stop;
  if (found?.result) return <p>{resultWords(found.result)}</p>;
  if (found?.actions.length === 0) return <p>{words.roundOver}</p>;
  if (awaitsDice(stop)) return <p>{words.dice.due}</p>;
  if (on) return <p class="loading">{words.thinking}</p>;
  return (
    <button type="button" class="link" onClick={() => engine.set("on")}>
      {words.engine}
    </button>
  );
}

interface Props<P extends Progress<unknown>> {
  game: Game;
  study: Study<P>;
  opinion: Opinion;
}

export function Lines<P extends Progress<unknown>>({ game, study, opinion }: Props<P>) {
  const { shown, play } = study;
  const { lines } = opinion;
  const problem = study.problem ?? opinion.problem;
  // The next position's lines appear where a second click would land.
  const [resting, rest] = useCooldown();
  const written = (choice: { action: string; text: string }) =>
    game.choiceWords?.(choice, shown.progress.view) ?? choice.text;
  const choose = ({ action }: BestLine) => {
    if (resting) return;
    rest();
    play([action === "roll" ? randomRoll(shown) : action]);
  };
  return (
    <>
      {game.hasCube && <DiceChoice study={study} />}
      <section
        class={game.hasCube ? "best-lines plays" : "best-lines"}
        aria-label={words.lines}
        aria-busy={opinion.on && !shown.deep && !problem}
      >
        <Problem message={problem} />
        {lines.length === 0 && !problem && <Remark stop={shown} on={opinion.on} />}
        {lines.map((line, index) => (
          <button key={index} type="button" aria-disabled={resting} onClick={() => choose(line)}>
            <strong>{worthOf(line, shown.found?.turn ?? 0)}</strong>
            <span class="moves-ahead">
              <b>{written(line)}</b>
              {line.line.map((text, ply) => [" ", <span key={ply}>{written({ action: text, text })}</span>])}
            </span>
            {index > 0 && line.equity != null && (
              <small>{words.signed(line.equity - (lines[0]?.equity ?? 0), 3)}</small>
            )}
          </button>
        ))}
      </section>
    </>
  );
}
