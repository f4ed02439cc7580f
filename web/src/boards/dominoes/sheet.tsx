// The score sheet of kozel, as it is kept at the table: a column for each side, and a line for each hand.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "../base/game";
import { isGoat, sidesOf, written } from "./kozel";
import type { DominoesView } from "./tiles";
import { words } from "./words";

export function Sheet({ progress }: { progress: Progress<DominoesView> }) {
  const { view, plays, options, variant } = progress;
  const rounds = plays.filter((play) => play.kind === "round");
  const paper = useRef<HTMLElement>(null);
  useLayoutEffect(() => paper.current?.scrollTo(0, paper.current.scrollHeight), [rounds.length]);
  if (variant !== "kozel") return null;
  const sides = sidesOf(progress);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long sheet is scrolled by the keys too
    <section ref={paper} class="kozel-sheet card" aria-label={words.kozel.sheet} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.kozel.hand}</th>
            {sides.map(({ seat, names }) => (
              <th key={seat} scope="col">
                {names.map((name, place) => (
                  <bdi key={place}>{name}</bdi>
                ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round, index) => {
            const added = written(progress, round);
            return (
              <tr key={round.seq}>
                <th scope="row">
                  {index + 1} {round.reason === "blocked" && <small>{words.kozel.fish}</small>}
                </th>
                {round.winners.length === 0 ? (
                  <td colSpan={sides.length}>
                    <small>{words.kozel.carried(round.view.carried ?? 0)}</small>
                  </td>
                ) : (
                  sides.map(({ seat }) => (
                    <td key={seat}>
                      {added[seat] ? (
                        <>
                          <small>+{added[seat]}</small> {round.view.score[seat]}
                        </>
                      ) : (
                        !round.winners.includes(seat) && "–"
                      )}
                    </td>
                  ))
                )}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words.kozel.total}</th>
            {sides.map(({ seat }) => {
              const score = view.score[seat] ?? 0;
              return (
                <td key={seat}>
                  {score || !options.entry ? score : <small>{words.kozel.unopened}</small>}
                  {isGoat(score, options) && <span class="goat"> {words.kozel.goat}</span>}
                </td>
              );
            })}
          </tr>
          {Boolean(view.carried) && (
            <tr>
              <td colSpan={sides.length + 1}>{words.kozel.carried(view.carried ?? 0)}</td>
            </tr>
          )}
        </tfoot>
      </table>
    </section>
  );
}
