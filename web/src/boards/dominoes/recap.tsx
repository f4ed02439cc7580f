// How a hand ended: the cause, the points, and the tiles that each seat was left with.

import type { Options } from "../../net/protocol";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import type { Progress } from "../base/game";
import { Upright } from "./bone";
import { roundWords } from "./record";
import { type DominoesView, type Round, tileOf } from "./tiles";
import { words } from "./words";

const pipsIn = (hand: string[], { blank }: Options) =>
  hand.join() === "0-0" ? Number(blank ?? 0) : hand.flatMap(tileOf).reduce((sum, pips) => sum + pips, 0);

interface Props {
  progress: Progress<DominoesView>;
  round: Round;
  resting?: boolean;
  close?(): void;
}

export function Recap({ progress, round, resting, close }: Props) {
  return (
    <section class="recap" aria-label={words.lastHand}>
      <header>
        <p role="status">{roundWords(progress, round)}</p>
        {close && (
          <button type="button" class="button" aria-disabled={resting} onClick={close}>
            {strings.page.close}
          </button>
        )}
      </header>
      <ul>
        {round.view.hands?.map(
          (hand, seat) =>
            hand.length > 0 && (
              <li key={seat}>
                <bdi>{nameAt(progress, seat)}</bdi>
                {hand.map((name) => (
                  <Upright key={name} name={name} />
                ))}
                <span>{words.pips(pipsIn(hand, progress.options))}</span>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
