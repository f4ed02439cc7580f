// The organiser's buttons: start the tournament or its next round, or cancel it.

import { useState } from "preact/hooks";
import type { TournamentFrame } from "../../net/protocol";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { Choice } from "../../ui/fields";
import { Once } from "../../ui/once";
import type { Ask } from "../../ui/use-request";
import { Arrivals } from "./arrivals";
import { useTournamentRequest } from "./attendance";
import { MOST_ROUNDS } from "./describe";
import { words as organiserWords } from "./organiser-words";
import { words as woodenWords } from "./wooden-words";
import { words } from "./words";

function WoodenButtons({ tournament, ask }: { tournament: TournamentFrame; ask: Ask }) {
  const { id, round, awaited, system, rated, on_profiles } = tournament;
  const between = round > 0 && system === "swiss" && (awaited === "organiser" || awaited === "rest");
  return (
    <>
      {(awaited === "finish" || between) && (
        <div class={between ? undefined : "finishing"}>
          <ConfirmButton
            label={woodenWords.finish}
            question={
              !on_profiles ? woodenWords.unofficial : rated ? woodenWords.finalRated : woodenWords.final
            }
            act={() => ask({ t: "begin", tournament: id, round: round + 1, rounds: round })}
          />
        </div>
      )}
      {(tournament.open || tournament.status === "waiting") && <Arrivals tournament={tournament} />}
    </>
  );
}

export function OrganiserPanel({ tournament }: { tournament: TournamentFrame }) {
  const { id, round, awaited, warnings, status, system, entrants, wooden } = tournament;
  const { ask, problem } = useTournamentRequest();
  const mayBegin = awaited === "organiser" || awaited === "start" || awaited === "rest";
  // Only now does the organiser know how many have come.
  const mayShorten = system === "swiss" && status === "waiting";
  const [wished, setRounds] = useState(tournament.rounds ?? 1);
  const most = entrants < 2 ? MOST_ROUNDS : Math.min(MOST_ROUNDS, entrants - 1 + (entrants % 2));
  const rounds = Math.min(wished, most);
  const begin = () =>
    ask({ t: "begin", tournament: id, round: round + 1, rounds: mayShorten ? rounds : null });
  const fewRounds = mayShorten && rounds <= entrants - 2;
  const warning = warnings.find((each) => each === "few_entrants") ?? (fewRounds ? null : warnings[0]);
  return (
    <section class="organiser-panel setup card" aria-label={organiserWords.title}>
      <h2>{organiserWords.title}</h2>
      <div class="choices">
        {mayBegin && (
          <Once key={round} class={wooden && entrants < 2 ? "button" : "button primary"} sudden act={begin}>
            {status === "waiting" ? organiserWords.begin : organiserWords.beginRound(round + 1)}
          </Once>
        )}
        {mayShorten && (
          <Choice
            label={organiserWords.rounds}
            names={Array.from({ length: most }, (_, index) => words.rounds(index + 1))}
            chosen={rounds - 1}
            choose={(index) => setRounds(index + 1)}
          />
        )}
        {wooden && <WoodenButtons {...{ tournament, ask }} />}
        <ConfirmButton
          label={organiserWords.cancel}
          question={wooden ? woodenWords.reallyCancel : organiserWords.reallyCancel}
          act={() => ask({ t: "cancel", tournament: id })}
        />
      </div>
      <Problem message={problem} />
      {mayShorten && wished > most && <p>{organiserWords.shortened(most)}</p>}
      {warning && mayBegin && <p>{organiserWords.warnings[warning]}</p>}
      <small class="muted">
        {!wooden ? organiserWords.hint : round ? woodenWords.hint : woodenWords.firstHint}
      </small>
    </section>
  );
}
