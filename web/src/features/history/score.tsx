// Wins, draws and losses: their sum, and a bar of their shares.

import type { Score } from "../../net/generated/history";
import { OUTCOMES } from "./filters";

export const countOf = ({ won, drawn, lost }: Score) => won + drawn + lost;

export function sumOf(scores: Score[]): Score {
  const all = (outcome: keyof Score) => scores.reduce((sum, score) => sum + score[outcome], 0);
  return { won: all("won"), drawn: all("drawn"), lost: all("lost") };
}

/** The numbers always stand beside it. */
export function ScoreBar({ score }: { score: Score }) {
  return (
    <span class="score-bar" aria-hidden="true">
      {OUTCOMES.map(
        (each) => score[each] > 0 && <i key={each} class={each} style={{ flex: `${score[each]}` }} />,
      )}
    </span>
  );
}
