// Each seat's accuracy and marks, who judged them, and the export with the marks.

import type { Game } from "../../boards/base/game";
import { addressOf } from "../../browser/site";
import type { DoneReview, SeatFigures } from "../../net/generated/reviews";
import { wordFor } from "../../strings";
import { nameAt } from "../../strings/names";
import type { Room } from "../games/state";
import { GLYPHS } from "./reviewed-moves";
import { words } from "./words";

const OWN_ENGINE = "Classique";
const COUNTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" } as const;
const MARKS = ["inaccuracy", "mistake", "blunder"] as const;

/** It stands in the place of a seat's clock. */
export function SeatFigure({ figures: { accuracy, error_rate, luck } }: { figures: SeatFigures }) {
  // A seat that never had a choice has no figure.
  const figure =
    accuracy != null ? words.percent(accuracy) : error_rate != null ? words.rate(error_rate) : "—";
  return (
    <p class="clock figure">
      {figure} <small>{luck == null ? words.accuracy : words.errorRate}</small>
    </p>
  );
}

export function Figures({ room, game, review }: { room: Room; game: Game; review: DoneReview }) {
  const { engine, seats } = review;
  const lucky = seats.some(({ luck }) => luck != null);
  return (
    <section class="figures card" aria-label={words.summary}>
      <table>
        {seats.map((figures, seat) => (
          <tbody key={seat}>
            <tr>
              <th scope="rowgroup" colSpan={2}>
                <bdi>{nameAt(room, seat)}</bdi>
              </th>
            </tr>
            {MARKS.map((mark) => (
              <tr key={mark}>
                <th scope="row">
                  {words.counts[mark]}{" "}
                  <span class={`glyph ${mark}`} aria-hidden="true">
                    {GLYPHS[mark]}
                  </span>
                </th>
                <td>{figures[COUNTS[mark]]}</td>
              </tr>
            ))}
            {figures.luck != null && (
              <tr>
                <th scope="row">{words.luck}</th>
                <td>{words.signed(figures.luck)}</td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      <p class="muted">
        {(engine === OWN_ENGINE ? wordFor(words.ownEngine, room.game) : wordFor(words.engines, engine)) ??
          words.judgedBy(engine)}{" "}
        {lucky && words.rateAndLuck}
      </p>
      {game.exportsMarks && (
        <a class="link" href={addressOf(`/api/rooms/${room.room}/export?review=1`)} download>
          {words.download}
        </a>
      )}
    </section>
  );
}
