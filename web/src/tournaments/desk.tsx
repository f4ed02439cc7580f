// The organiser's buttons: start the tournament or its next round, or cancel it.

import type { TournamentFrame } from "../net/protocol";
import { Problem } from "../page/notice";
import { Once } from "../page/once";
import { strings } from "../strings";
import { useAsking } from "./asking";
import { Confirmed } from "./confirmed";

const words = strings.organising;

export function Desk({ tournament }: { tournament: TournamentFrame }) {
  const { id, round, awaited, warnings, status } = tournament;
  const { ask, problem } = useAsking();
  const mayBegin = awaited === "organiser" || awaited === "start" || awaited === "rest";
  return (
    <section class="desk card" aria-label={words.desk}>
      <h2>{words.desk}</h2>
      {warnings.map((warning) => (
        <p key={warning}>{words.warnings[warning]}</p>
      ))}
      <div class="choices">
        {mayBegin && (
          <Once
            key={round}
            class="button primary"
            sudden
            act={() => ask({ t: "begin", tournament: id, round: round + 1 })}
          >
            {status === "waiting" ? words.begin : words.beginRound(round + 1)}
          </Once>
        )}
        <Confirmed
          label={words.cancel}
          question={words.reallyCancel}
          act={() => ask({ t: "cancel", tournament: id })}
        />
      </div>
      <Problem message={problem} />
      <small class="muted">{words.hint}</small>
    </section>
  );
}
